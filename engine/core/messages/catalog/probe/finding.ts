// What a probe finds in a game.
import { listOf, plural } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { pairs, type Pair } from '../../notation';
import type { Action, Both } from './law';

const TOPICS = {
  spawn: () => [
    'A piece spawns in another place or state, or at another time, than in the rules.',
    '조각이 나오는 자리나 때가 규칙과 다릅니다.',
  ],
  move: ({ key, piece }) => [
    `"${key}" does not move ${piece} as the rules do.`,
    `"${key}" 키에 ${piece} 조각이 규칙과 다르게 움직입니다.`,
  ],
  turn: ({ key, piece }) => [
    `"${key}" does not rotate or kick ${piece} as the rules do.`,
    `"${key}" 키에 ${piece} 조각의 회전이나 킥이 규칙과 다릅니다.`,
  ],
  lock: ({ key, piece }) => [
    `"${key}" does not lower or lock ${piece} as the rules do.`,
    `"${key}" 키에 ${piece} 조각이 내려가거나 고정되는 방식이 규칙과 다릅니다.`,
  ],
  clear: () => ['A clear does not leave the stack as the rules do.', '줄을 지운 뒤의 모습이 규칙과 다릅니다.'],
  hold: () => ['"hold" does not do what it does in the rules.', '"hold" 키의 동작이 규칙과 다릅니다.'],
  ceiling: () => [
    'Above the picture, a piece does not behave as in the rules.',
    '그림 위쪽에서 조각의 움직임이 규칙과 다릅니다.',
  ],
  end: () => ['The game does not end when the rules do.', '게임이 끝나는 때가 규칙과 다릅니다.'],
} satisfies Record<string, (action: Action) => Both>;

const SLIPS = {
  'y-flipped': [
    'y is upside down. The published tables have y up, so negate it where rows count down',
    'y 방향이 뒤집혀 있습니다. 공개된 표는 y가 위쪽이므로, 행을 아래로 세면 부호를 바꿔야 합니다',
  ],
  'x-flipped': ['x has the wrong sign', 'x의 부호가 반대입니다'],
  negated: [
    'x and y both have the wrong sign, as if for the opposite rotation',
    'x와 y의 부호가 모두 반대여서, 거꾸로 도는 회전의 킥과 같습니다',
  ],
  'wrong-row': [
    'they are looked up by the state after the rotation, instead of the state before it',
    '돌기 전이 아니라 돈 뒤의 상태로 표를 찾습니다',
  ],
  'wrong-turn': ['"ccw" uses those of "cw"', '"ccw" 회전에 "cw" 회전의 표를 씁니다'],
  'shared-table': ['they come from the table of the other pieces', '자기 표가 아니라 다른 조각들의 표를 씁니다'],
} satisfies Record<string, Both>;

const quotedKeys = (keys: readonly string[]): string[] => keys.map((key) => `"${key}"`);
const signed = (x: number): string => (x > 0 ? `+${x}` : String(x));
const sentences = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export const FINDING = {
  'finding.topic': entry<Action & { topic: keyof typeof TOPICS }>(
    (args) => TOPICS[args.topic](args)[0],
    (args) => TOPICS[args.topic](args)[1],
  ),
  'finding.points': entry<{ key: string; yours: number; right: number }>(
    ({ key, yours, right }) => `This "${key}" scores ${yours}, where the rules give ${right}.`,
    ({ key, yours, right }) => `이 "${key}" 키의 점수가 ${yours}점인데, 규칙대로는 ${right}점입니다.`,
  ),
  'finding.rotatesThroughWall': entry<Action & { push: Pair }>(
    ({ key, piece, push: [x, y] }) =>
      `"${key}" rotates ${piece} through ${x > 0 ? 'the left wall' : x < 0 ? 'the right wall' : 'the floor'} by ${plural(Math.abs(x || y), 'cell')}. Either refuse the rotation, or push the piece ${plural(Math.abs(x || y), 'cell')} ${x > 0 ? 'to the right' : x < 0 ? 'to the left' : 'up'}.`,
    ({ key, piece, push: [x, y] }) =>
      `"${key}" 키로 돌린 ${piece} 조각이 ${x > 0 ? '왼쪽 벽' : x < 0 ? '오른쪽 벽' : '바닥'}을 ${Math.abs(x || y)}칸 뚫고 나갑니다. 회전을 취소하거나, 조각을 ${x > 0 ? '오른쪽으로' : x < 0 ? '왼쪽으로' : '위로'} ${Math.abs(x || y)}칸 미세요.`,
  ),
  'finding.beyond': entry<{ what: Nested }>(
    ({ what }, say) =>
      `${say(what)} These are the closest rules that Mino could learn. The difference may be intended, so it is not counted as a fault.`,
    ({ what }, say) =>
      `${say(what)} 여기서 규칙은 Mino가 알아낸 가장 가까운 규칙입니다. 의도한 차이일 수 있으므로 결함으로 세지 않았습니다.`,
  ),
  'finding.crash': entry<{ key: string; how?: Nested; error?: string; place?: string }>(
    ({ key, how, error, place }, say) =>
      sentences(`The game crashes on "${key}":`, error ?? (how && say(how)), place && `(${place})`).replace(
        /[^.!?]$/,
        '$&.',
      ),
    ({ key, how, error, place }, say) =>
      sentences(`"${key}" 명령에 게임이 비정상 종료됩니다:`, error ?? (how && say(how)), place && `(${place})`).replace(
        /[^.!?]$/,
        '$&.',
      ),
  ),
  'finding.hang': entry<{ key: string }>(
    ({ key }) => `The game hangs on "${key}", and gives no reply.`,
    ({ key }) => `"${key}" 명령에 게임이 멈춰 답하지 않습니다.`,
  ),
  'finding.resized': entry<{ key: string }>(
    ({ key }) => `After "${key}", the field has another number of rows, or a row of another length.`,
    ({ key }) => `"${key}" 키를 누르면 필드의 행 수나 어떤 행의 길이가 달라집니다.`,
  ),
  'finding.once': fixed(
    'It did not happen again in a new process, so there is no example.',
    '새 프로세스에서는 다시 일어나지 않아 예제가 없습니다.',
  ),
  'finding.slow': fixed(
    'One reply was too slow, and that did not happen again.',
    '답이 한 번 늦었지만, 다시 그러지는 않았습니다.',
  ),
  'finding.wallAbove': entry<Action>(
    ({ piece }) =>
      `Above the field, ${piece} passes through the wall: one more press, which the wall should block, changes what comes down.`,
    ({ piece }) =>
      `필드 위쪽에서 ${piece} 조각이 벽을 뚫고 나갑니다. 벽에 막혀야 할 키를 한 번 더 누르면 내려오는 모습이 달라집니다.`,
  ),
  'finding.spawnBeforeClear': fixed(
    'The game ends although a clear makes room for the next piece. It tests the spawn before it removes full rows.',
    '가득 찬 행을 지우기 전에 새 조각의 자리를 검사해서, 지우면 자리가 나는데도 게임이 끝납니다.',
  ),
  'finding.topRowNotCleared': fixed(
    'When the top row is full, the game ends although its clear would make room. The loop over the rows may leave that one out.',
    '맨 윗행이 가득 차면, 지우면 자리가 나는데도 게임이 끝납니다. 행을 도는 반복문이 이 행을 빠뜨리는 것일 수 있습니다.',
  ),
  'finding.spinLost': entry<{ yours: number; right: number }>(
    ({ yours, right }) => `A hard drop of no distance loses the spin: this T-spin scores ${yours}, and not ${right}.`,
    ({ yours, right }) =>
      `한 칸도 내려가지 않는 하드 드롭에 스핀이 사라집니다. 이 T-스핀은 ${right}점이어야 하는데 ${yours}점입니다.`,
  ),
  'finding.unscored': entry<{ rows: number; fewer: number }>(
    ({ rows, fewer }) => `A clear of ${rows} rows scores 0, although one of ${rows - 1} scores ${fewer}.`,
    ({ rows, fewer }) => `${rows - 1}줄을 지우면 ${fewer}점인데, ${rows}줄을 지우면 0점입니다.`,
  ),
  'finding.shapeTable': entry<{ piece: string }>(
    ({ piece }) =>
      `After ${piece} is rotated, the next ${piece} spawns already rotated, even in a new game. Other pieces do not change, so the game probably rotates the shape in its shared table. Rotate a copy.`,
    ({ piece }) =>
      `${piece} 조각을 돌리고 나면 새 게임에서도 다음 ${piece} 조각이 돌아간 채로 나옵니다. 다른 조각은 그대로이므로, 게임이 함께 쓰는 모양 표를 직접 돌리는 것 같습니다. 복사본을 돌리세요.`,
  ),
  'finding.flatScore': entry<{ points: number }>(
    ({ points }) => `Every clear scores ${points}, however many rows it removes. Most games give more for more rows.`,
    ({ points }) => `몇 줄을 지우든 ${points}점입니다. 대부분의 게임은 많이 지울수록 점수를 더 줍니다.`,
  ),
  'finding.badScore': entry<{ key: string; rows: number; text: string }>(
    ({ key, rows, text }) =>
      `After ${rows > 0 ? `a clear of ${plural(rows, 'row')}` : `"${key}"`}, the score is ${text}, which is not a number.`,
    ({ key, rows, text }) =>
      `${rows > 0 ? `${rows}줄을 지우면` : `"${key}" 키를 누르면`} 점수가 숫자가 아닌 ${text} 값이 됩니다.`,
  ),
  'finding.rotation': entry<{
    letters: string;
    rotation: string;
    from: string;
    yours: readonly Pair[];
    right: readonly Pair[];
  }>(
    ({ letters, rotation, from, yours, right }) =>
      `${letters} ${rotation} from ${from} takes ${pairs(yours) || 'no kick'}, instead of ${pairs(right)}`,
    ({ letters, rotation, from, yours, right }) =>
      `${letters} ${from}에서 ${rotation}: ${pairs(right)} 대신 ${pairs(yours) || '킥 없음'}`,
  ),
  'finding.nearly': entry<{ system: string; rotations: readonly Nested[] }>(
    ({ system, rotations }, say) =>
      `The kicks are ${system} except in ${plural(rotations.length, 'rotation')} (y is up): ${rotations.map(say).join('; ')}.`,
    ({ system, rotations }, say) =>
      `킥이 회전 ${rotations.length}개만 빼고 ${system} 방식과 같습니다(y는 위쪽). ${rotations.map(say).join('; ')}.`,
  ),
  'finding.slip': entry<{ system: string; letters: string; slip: keyof typeof SLIPS }>(
    ({ system, letters, slip }) => `The kicks of ${listOf([...letters])} are ${system}, but ${SLIPS[slip][0]}.`,
    ({ system, letters, slip }) => `${[...letters].join(', ')} 조각의 킥은 ${system} 방식이지만, ${SLIPS[slip][1]}.`,
  ),
  'finding.oneWall': entry<{ x: number }>(
    ({ x }) =>
      `An upright I can rotate at the ${x > 0 ? 'left' : 'right'} wall, and not at the ${x > 0 ? 'right' : 'left'}: the kicks try ${signed(x)}, and never ${signed(-x)}. If that is not intended, the loop over the kicks ends one step early.`,
    ({ x }) =>
      `세운 I 조각이 ${x > 0 ? '왼쪽' : '오른쪽'} 벽에서는 도는데 ${x > 0 ? '오른쪽' : '왼쪽'} 벽에서는 돌지 못합니다. 킥이 ${signed(x)}칸은 시도하고 ${signed(-x)}칸은 시도하지 않습니다. 의도한 것이 아니라면 반복문이 한 번 일찍 끝나는 것입니다.`,
  ),
  'finding.drifts': entry<Action>(
    ({ piece }) => `Rotating ${piece} through a full circle in mid-air does not bring it back to where it was.`,
    ({ piece }) => `${piece} 조각을 공중에서 한 바퀴 돌려도 제자리로 돌아오지 않습니다.`,
  ),
  'finding.notUndone': entry<Action>(
    ({ piece }) => `In mid-air, "ccw" does not undo "cw" for ${piece}.`,
    ({ piece }) => `공중에서 ${piece} 조각의 "ccw" 회전이 "cw" 회전을 되돌리지 않습니다.`,
  ),
  'finding.backwards': entry<{ letters: readonly string[] }>(
    ({ letters }) => `The rotation of ${listOf(letters)} goes in the opposite direction to that of the other pieces.`,
    ({ letters }) => `${letters.join(', ')} 조각이 다른 조각들과 반대 방향으로 돕니다.`,
  ),
  'finding.otherField': entry<{ yours: string; right: string }>(
    ({ yours, right }) => `The field is ${yours}, and the rules have ${right}. No move was compared with them.`,
    ({ yours, right }) => `필드가 ${yours}인데 규칙은 ${right}입니다. 움직임은 규칙과 비교하지 않았습니다.`,
  ),
  'finding.otherPieces': entry<{ strange: readonly string[]; absent: readonly string[] }>(
    ({ strange, absent }) =>
      sentences(
        absent.length > 0 && `The game never deals ${listOf(absent, 'or')}.`,
        strange.length > 0 &&
          `The rules have no piece like ${listOf(strange, 'or')}, so no move was compared with them.`,
      ),
    ({ strange, absent }) =>
      sentences(
        absent.length > 0 && `게임에 ${absent.join(', ')} 조각이 나오지 않습니다.`,
        strange.length > 0 && `규칙에 ${strange.join(', ')} 같은 조각이 없어, 움직임은 규칙과 비교하지 않았습니다.`,
      ),
  ),
  'finding.otherKeys': entry<{ lacking: readonly string[]; extra: readonly string[] }>(
    ({ lacking, extra }) =>
      sentences(
        lacking.length > 0 && `The game lacks ${listOf(quotedKeys(lacking))}, which the rules have.`,
        extra.length > 0 && `The game has ${listOf(quotedKeys(extra))}, which the rules lack.`,
      ),
    ({ lacking, extra }) =>
      sentences(
        lacking.length > 0 && `규칙에 있는 ${quotedKeys(lacking).join(', ')} 키가 게임에 없습니다.`,
        extra.length > 0 && `규칙에 없는 ${quotedKeys(extra).join(', ')} 키가 게임에 있습니다.`,
      ),
  ),
  'finding.lacksClears': fixed(
    'No full row is ever cleared, and in the rules they are.',
    '규칙에서는 가득 찬 행이 지워지는데, 게임에서는 지워지지 않습니다.',
  ),
  'finding.lacksLocking': fixed(
    'No piece ever locks, and in the rules they do.',
    '규칙에서는 조각이 고정되는데, 게임에서는 고정되지 않습니다.',
  ),
  'finding.oddKeys': entry<{ keys: readonly string[] }>(
    ({ keys }) =>
      `A rules file cannot describe what ${listOf(quotedKeys(keys))} does in this game, so it got only the checks that hold for every Tetris.`,
    ({ keys }) =>
      `${quotedKeys(keys).join(', ')} 키의 동작은 규칙 파일로 나타낼 수 없습니다. 어떤 규칙에서나 지켜야 하는 것만 검사했습니다.`,
  ),
  'finding.wraps': fixed(
    'A piece that leaves by one wall comes in by the other. A rules file cannot describe that, and moves near the walls were not checked.',
    '한쪽 벽으로 나간 조각이 반대쪽 벽으로 들어옵니다. 규칙 파일로는 나타낼 수 없고, 벽 근처의 움직임은 검사하지 않았습니다.',
  ),
  'finding.steersLate': entry<{ rows: number }>(
    ({ rows }) =>
      `A new piece cannot move sideways until it has fallen up to ${plural(rows, 'row')}. Mino took that as a design choice.`,
    ({ rows }) => `새 조각은 최대 ${rows}행 떨어진 뒤에야 옆으로 움직일 수 있습니다. 의도한 것으로 보았습니다.`,
  ),
};
