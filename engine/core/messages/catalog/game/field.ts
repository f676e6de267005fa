// What happens in a tetromino game.
import { listOf, numbered, pieceAsSubject, plural } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { pair, pairs, type Pair } from '../../notation';

const EDGES = { floor: '바닥', ceiling: '천장', wall: '벽' };

const REASONS = {
  lines: ['the lines', '줄 지우기'],
  lock: ['the lock', '블록 고정'],
  spin: ['the spin', '티스핀'],
  'back-to-back': ['back-to-back', '백투백'],
  combo: ['the combo', '콤보'],
  'perfect-clear': ['a perfect clear', '퍼펙트 클리어'],
} as const;

const MAX_SPELT = 14;

export const FIELD = {
  'field.queued': entry<{ type: 'queued' | 'dealt'; pieces: string }>(
    ({ type, pieces }) => `${type} ${pieces.length > MAX_SPELT ? plural(pieces.length, 'piece') : pieces}`,
    ({ type, pieces }) =>
      `넥스트에 ${pieces.length > MAX_SPELT ? `블록 ${pieces.length}개` : pieces} ${type === 'dealt' ? '뽑음' : '추가'}`,
  ),
  'field.seeded': entry<{ seed: number }>(
    ({ seed }) => `seeded with ${seed}`,
    ({ seed }) => `시드 ${seed} 설정`,
  ),
  'field.stacked': entry<{ rows: number }>(
    ({ rows }) => `stack set to ${plural(rows, 'row')}`,
    ({ rows }) => `보드를 ${rows}줄로 설정`,
  ),
  'field.spawned': entry<{ piece: string; from: 'queue' | 'hold' }>(
    ({ piece, from }) => `${pieceAsSubject(piece)} spawned${from === 'hold' ? ' from the hold' : ''}`,
    ({ piece, from }) => `${from === 'hold' ? '홀드에서 ' : ''}${piece} 블록 등장`,
  ),
  'field.moved': entry<{ dx: number; dy: number; points: number }>(
    ({ dx, dy, points }) =>
      `moved ${Math.abs(dx + dy)} ${dx < 0 ? 'left' : dx > 0 ? 'right' : 'down'}${points > 0 ? `, +${points}` : ''}`,
    ({ dx, dy, points }) =>
      `${dx < 0 ? '왼쪽으로' : dx > 0 ? '오른쪽으로' : '아래로'} ${Math.abs(dx + dy)}칸 이동${points > 0 ? `, +${points}점` : ''}`,
  ),
  'field.turned': entry<{ facing: string }>(
    ({ facing }) => `turned to face ${facing}`,
    ({ facing }) => `${facing} 방향으로 회전`,
  ),
  'field.turnedWithKick': entry<{ facing: string; how: Nested }>(
    ({ facing, how }, say) => `turned to face ${facing}, ${say(how)}`,
    ({ facing, how }, say) => `${facing} 방향으로 회전, ${say(how)}`,
  ),
  'field.kicked': entry<{ kick: Pair }>(
    ({ kick }) => `kicked by ${pair(kick)}`,
    ({ kick }) => `${pair(kick)}만큼 월킥`,
  ),
  'field.pushed': entry<{ dx: number }>(
    ({ dx }) => `pushed ${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'} by the wall`,
    ({ dx }) => `벽에 밀려 ${dx > 0 ? '오른쪽' : '왼쪽'}으로 ${Math.abs(dx)}칸 이동`,
  ),
  'field.kickHint': entry<{ kick: Pair }>(
    ({ kick }) => `kick ${pair(kick)}`,
    ({ kick }) => `월킥 ${pair(kick)}`,
  ),
  'field.obstacles': entry<{ edges: readonly (keyof typeof EDGES)[]; stack: readonly Pair[] }>(
    ({ edges, stack }) =>
      listOf([...edges.map((edge) => `the ${edge}`), ...(stack.length > 0 ? [`the stack at ${pairs(stack)}`] : [])]),
    ({ edges, stack }) =>
      [...edges.map((edge) => EDGES[edge]), ...(stack.length > 0 ? [`${pairs(stack)}의 타일`] : [])].join('과 '),
  ),
  'field.missed': entry<{ offset: Pair; obstacles: Nested }>(
    ({ offset, obstacles }, say) => `offset ${pair(offset)} hit ${say(obstacles)}`,
    ({ offset, obstacles }, say) => `오프셋 ${pair(offset)}: ${say(obstacles)}에 걸림`,
  ),
  'field.fitted': entry<{ offset: Pair }>(
    ({ offset }) => `offset ${pair(offset)} fitted`,
    ({ offset }) => `오프셋 ${pair(offset)}: 들어감`,
  ),
  'field.holdUsed': fixed('hold blocked: it can be used once a piece', 'hold 막힘: 홀드는 블록마다 한 번만 쓸 수 있음'),
  'field.neverTurns': entry<{ action: string }>(
    ({ action }) => `${action} blocked: this piece never turns`,
    ({ action }) => `${action} 막힘: 이 블록은 돌지 않음`,
  ),
  'field.blockedBy': entry<{ action: string; obstacles: Nested }>(
    ({ action, obstacles }, say) => `${action} blocked by ${say(obstacles)}`,
    ({ action, obstacles }, say) => `${action} 막힘: ${say(obstacles)}에 걸림`,
  ),
  'field.nothingFitted': entry<{ action: string }>(
    ({ action }) => `${action} blocked: no offset fitted`,
    ({ action }) => `${action} 막힘: 들어가는 오프셋이 없음`,
  ),
  'field.held': entry<{ piece: string }>(
    ({ piece }) => `${piece} held`,
    ({ piece }) => `${piece} 블록 홀드`,
  ),
  'field.locked': entry<{ piece: string }>(
    ({ piece }) => `${pieceAsSubject(piece)} locked`,
    ({ piece }) => `${piece} 블록 고정`,
  ),
  'field.lockedAbove': entry<{ piece: string; lost: number }>(
    ({ piece, lost }) => `${pieceAsSubject(piece)} locked, and lost ${plural(lost, 'tile')} above the field`,
    ({ piece, lost }) => `${piece} 블록 고정, 필드 위의 타일 ${lost}개는 사라짐`,
  ),
  'field.raised': entry<{ rows: number; hole: number; lift: number }>(
    ({ rows, hole, lift }) =>
      `${plural(rows, 'row')} of garbage rose, open at x ${hole}${lift > 0 ? `, and pushed the piece up ${lift}` : ''}`,
    ({ rows, hole, lift }) =>
      `${hole}열이 빈 방해 줄 ${rows}개가 올라옴${lift > 0 ? `, 블록이 ${lift}칸 밀려 올라감` : ''}`,
  ),
  'field.spin': fixed('T-spin', '티스핀'),
  'field.miniSpin': fixed('mini T-spin', '티스핀 미니'),
  'field.corners': entry<{ corners: readonly Pair[]; why: Nested }>(
    ({ corners, why }, say) => `the T had ${corners.length} corners filled, ${pairs(corners)}: ${say(why)}`,
    ({ corners, why }, say) => `T의 모서리 ${corners.length}곳이 막힘, ${pairs(corners)}: ${say(why)}`,
  ),
  'field.bothCorners': fixed('both front corners', '앞쪽 모서리 둘 다'),
  'field.lastOffset': fixed(
    'one front corner, but the turn used the last offset',
    '앞쪽 모서리는 하나지만 마지막 오프셋으로 회전함',
  ),
  'field.oneCorner': fixed('only one front corner', '앞쪽 모서리는 하나뿐'),
  'field.full': entry<{ rows: readonly number[] }>(
    ({ rows }) => `${numbered('row', rows)} ${rows.length === 1 ? 'is' : 'are'} full`,
    ({ rows }) => `${rows.join(', ')}행이 가득 참`,
  ),
  'field.cleared': entry<{ rows: readonly number[] }>(
    ({ rows }) => `${numbered('row', rows)} cleared`,
    ({ rows }) => `${rows.join(', ')}행이 지워짐`,
  ),
  'field.scored': entry<{ reason: keyof typeof REASONS; points: number; level: number; firstLevel: number }>(
    ({ reason, points, level, firstLevel }) =>
      `+${points} for ${REASONS[reason][0]}${level > 1 ? ` (${points / level} × ${firstLevel === 1 ? 'level ' : ''}${level})` : ''}`,
    ({ reason, points, level, firstLevel }) =>
      `${REASONS[reason][1]} +${points}점${level > 1 ? ` (${points / level} × ${firstLevel === 1 ? '레벨 ' : ''}${level})` : ''}`,
  ),
  'field.combo': entry<{ count: number }>(
    ({ count }) => `combo ${count}`,
    ({ count }) => `${count} 콤보`,
  ),
  'field.comboEnded': fixed('combo ended', '콤보 끊김'),
  'field.ended': entry<{ reason: string }>(
    ({ reason }) => `game over by ${reason}`,
    ({ reason }) => `게임 오버(${reason})`,
  ),
};
