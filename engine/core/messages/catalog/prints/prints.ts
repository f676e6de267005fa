// Messages about the boards that a program printed.
import { boardName } from '../../boards';
import { listOf, plural } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { josa } from '../../korean';
import { quoted } from '../../printable';

type Floor = 'bottom' | 'right' | 'top' | 'left';

export interface Layout {
  board: string;
  line: number;
  rows: number;
  columns: number;
  floor: Floor;
  /** The floor in Mino's own drawing. */
  usual: Floor;
  isMirrored: boolean;
}

export interface Spot {
  board: string;
  drop: number;
  line: number;
}

const FALLING_TOWARDS = {
  bottom: ['down', '아래로'],
  right: ['to the right', '오른쪽으로'],
  top: ['up', '위로'],
  left: ['to the left', '왼쪽으로'],
} as const;

function subject(board: string): string {
  return board === 'board' ? 'The field' : board.charAt(0).toUpperCase() + board.slice(1);
}

function named(board: string): string {
  return board === 'board' ? 'the field' : board;
}

/** The name of an orientation, where it has one. */
function orientation({ floor, usual, isMirrored }: Layout): readonly [en: string, ko: string] | undefined {
  const isSideways = floor === 'left' || floor === 'right';
  if (floor === usual && !isMirrored) return undefined;
  if (floor === usual) return isSideways ? ['upside down', '위아래가 뒤집힌'] : ['mirrored', '좌우가 뒤집힌'];
  if (isSideways === (usual === 'right')) {
    if (isMirrored) return ['turned half round', '180도 돌린'];
    return isSideways ? ['mirrored', '좌우가 뒤집힌'] : ['upside down', '위아래가 뒤집힌'];
  }
  const isReflected = (floor === 'top' || floor === 'left') === isMirrored;
  if (!isReflected) return ['turned a quarter', '90도 돌린'];
  return isMirrored ? ['turned and mirrored', '돌리고 뒤집은'] : ['transposed', '행과 열을 바꾼'];
}

export const PRINTS = {
  'prints.yours': fixed('yours', '내 보드'),
  'prints.right': fixed('right', '정답'),
  'prints.howRead': fixed('How the prints were read:', '출력을 이렇게 읽었습니다.'),
  'prints.noVerdict': fixed('There is no verdict.', '판정할 수 없습니다.'),
  'prints.same': entry<{ boards: number }>(
    ({ boards }) =>
      boards === 1 ? 'The one printed board is right.' : `All ${boards} boards that were compared are right.`,
    ({ boards }) => `비교한 보드 ${boards}개가 모두 맞습니다.`,
  ),
  'prints.differs': entry<{ drop: number; board: string }>(
    ({ drop, board }) =>
      `${board === 'both' ? 'Both boards first go' : `${subject(board)} first goes`} wrong at drop ${drop}.`,
    ({ drop, board }) =>
      `${drop}번째 블록에서 ${board === 'both' ? '두 보드가 모두' : josa(boardName(board), '이')} 처음으로 틀립니다.`,
  ),
  'prints.differsBy': entry<{ drop: number; board: string }>(
    ({ drop, board }) =>
      `${board === 'both' ? 'Both boards are' : `${subject(board)} is`} wrong at drop ${drop}, and may have gone wrong earlier.`,
    ({ drop, board }) =>
      `${drop}번째 블록에서 ${board === 'both' ? '두 보드가 모두' : josa(boardName(board), '이')} 틀립니다. 그 전에 틀렸을 수도 있습니다.`,
  ),
  'prints.differsYetRight': entry<{ drop: number; board: string }>(
    ({ drop, board }) =>
      `${board === 'both' ? 'Both printed boards first differ' : `${subject(board)}, as printed, first differs`} from the rules at drop ${drop}, but the answer is right. The program may keep its board in another form, or go wrong in a way that this input does not show.`,
    ({ drop, board }) =>
      `${drop}번째 블록에서 출력된 ${board === 'both' ? '두 보드가 모두' : josa(boardName(board), '이')} 처음으로 규칙과 달라지지만, 답은 맞습니다. 보드를 다른 형태로 저장하는 프로그램일 수도 있고, 이 입력에서는 드러나지 않는 잘못일 수도 있습니다.`,
  ),
  'prints.pair': entry<Spot>(
    ({ board, drop, line }) => `${subject(board)} at drop ${drop}, from line ${line} of the prints`,
    ({ board, drop, line }) => `${drop}번째 블록의 ${boardName(board)} (출력의 ${line}번째 줄부터)`,
  ),
  'prints.layout': entry<Layout>(
    (layout) => {
      const { board, rows, columns, line, floor } = layout;
      const how = orientation(layout)?.[0];
      return `${subject(board)} is ${rows} rows of ${columns}, first at line ${line}${how ? `, ${how}` : ''}: blocks fall ${FALLING_TOWARDS[floor][0]}.`;
    },
    (layout) => {
      const { board, rows, columns, line, floor } = layout;
      const how = orientation(layout)?.[1];
      return `${josa(boardName(board), '은')} ${line}번째 줄에 처음 나오는 ${how ? `${how} ` : ''}${rows}행 ${columns}열이고, 블록은 ${FALLING_TOWARDS[floor][1]} 떨어집니다.`;
    },
  ),
  'prints.darkOnly': fixed('Only its dark lines were read.', '연한 칸은 빼고 읽었습니다.'),
  'prints.masks': fixed(
    'Each number is a row, with a bit for each cell.',
    '수 하나가 한 행이고, 비트 하나가 한 칸입니다.',
  ),
  'prints.values': entry<{ listed: readonly string[]; are: 'empty' | 'tiles' }>(
    ({ listed, are }) => {
      const values = listOf(
        listed.map((value) => (value === '' ? 'A blank' : quoted(value))),
        'or',
      );
      return are === 'empty'
        ? `${values} is empty, and anything else a tile.`
        : `${values} is a tile, and anything else empty.`;
    },
    ({ listed, are }) => {
      const values = listed.map((value) => (value === '' ? '공백' : quoted(value))).join(', ');
      return are === 'empty'
        ? `빈칸은 ${values}이고, 나머지는 타일입니다.`
        : `타일은 ${values}이고, 나머지는 빈칸입니다.`;
    },
  ),
  'prints.drawn': entry<{ hasGhost: boolean }>(
    ({ hasGhost }) =>
      hasGhost ? 'The active piece and its ghost are drawn in it.' : 'The active piece is drawn in it.',
    ({ hasGhost }) => (hasGhost ? '움직이는 블록과 그 그림자도 그려져 있습니다.' : '움직이는 블록도 그려져 있습니다.'),
  ),
  'prints.steady': entry<{ times: number; every: 'drop' | 'step'; isEarly: boolean }>(
    ({ times, every, isEarly }) =>
      `It is printed ${['once', 'twice'][times - 1] ?? `${times} times`} a ${every}${isEarly ? ', before all lines are cleared' : ''}.`,
    ({ times, every, isEarly }) =>
      `${every === 'drop' ? '블록' : '구문'}마다 ${times}번${isEarly ? ', 줄이 다 지워지기 전에' : ''} 출력됩니다.`,
  ),
  'prints.uneven': fixed(
    'It is printed more often in some drops than in others, so each print was matched to a drop by its content.',
    '블록마다 출력 횟수가 달라서, 각 출력이 언제의 것인지는 내용으로 알아냈습니다.',
  ),
  'prints.passedOver': entry<{ count: number }>(
    ({ count }) =>
      `Mino skipped ${plural(count, 'print')} that matched no stage of a drop, since a later print is right.`,
    ({ count }) => `규칙의 어느 순간과도 맞지 않는 출력 ${count}개는, 뒤의 출력이 맞아서 비교하지 않았습니다.`,
  ),
  'prints.partly': entry<{ seen: number; drops: number }>(
    ({ seen, drops }) => `The prints show ${seen} of the ${drops} drops, and the others were not checked.`,
    ({ seen, drops }) => `출력에는 블록 ${drops}개 중 ${seen}개만 나와 있어서, 나머지는 확인하지 못했습니다.`,
  ),
  'prints.endUnseen': entry<{ drop: number }>(
    ({ drop }) =>
      `Where the whole board is not printed at a drop's end, first at drop ${drop}, that end was not checked.`,
    ({ drop }) => `블록이 끝난 뒤의 보드 전체가 출력에 없는 곳(처음은 ${drop}번째 블록)은 확인하지 못했습니다.`,
  ),
  'prints.notFound': entry<{ board: string }>(
    ({ board }) => `${subject(board)} was not found in the prints, so it was not checked.`,
    ({ board }) => `${josa(boardName(board), '은')} 출력에서 찾지 못해 확인하지 못했습니다.`,
  ),
  'prints.wrongAnswer': entry<{ given: string; due: string }>(
    ({ given, due }) =>
      `Yet the prints end with ${given}, where the answer is ${due}. Check how the score and tiles are counted, and anything that is not printed.`,
    ({ given, due }) =>
      `그런데 출력의 마지막은 ${given}이고, 정답은 ${due}입니다. 점수와 타일을 세는 부분, 그리고 출력하지 않은 부분을 살펴보세요.`,
  ),
  'prints.showsLater': entry<{ drop: number }>(
    ({ drop }) => `Drop ${drop} is printed before its lines are cleared, so its mistake shows in the next print.`,
    ({ drop }) => `${drop}번째 블록은 줄이 지워지기 전에 출력되어서, 그 실수는 다음 출력에 나타납니다.`,
  ),
  'prints.mayBeEarlier': entry<{ drop: number }>(
    ({ drop }) => `The whole board was not seen at the end of drop ${drop}, so the mistake may lie there.`,
    ({ drop }) => `${drop}번째 블록이 끝난 뒤의 보드 전체는 확인하지 못해서, 실수가 거기에 있을 수도 있습니다.`,
  ),
  'prints.doubt': entry<Spot>(
    ({ board, drop, line }) =>
      `What looks like ${named(board)} stops following the game at drop ${drop}, near line ${line}. Mino cannot tell whether the board is wrong there, or is only printed in another format or at another moment.`,
    ({ board, drop, line }) =>
      `${josa(boardName(board), '으로')} 보이는 출력이 ${drop}번째 블록(${line}번째 줄 근처)부터 게임과 맞지 않습니다. 보드가 틀린 것인지, 출력하는 방식이나 시점이 다를 뿐인지는 이 출력만으로 알 수 없습니다.`,
  ),
  'prints.leftOut': entry<{ boards: number; line: number }>(
    ({ boards, line }) =>
      `The prints from line ${line} on look like boards, but could not be matched with the game, so there is no verdict. Boards that were compared and are right: ${boards}.`,
    ({ boards, line }) =>
      `${line}번째 줄부터의 출력은 보드처럼 보이지만 게임과 맞춰 볼 수 없어서 판정하지 않습니다. 비교한 보드 ${boards}개는 맞습니다.`,
  ),
  'prints.lookedFor': entry<{ sizes: readonly { board: string; lines: number; lanes: number }[] }>(
    ({ sizes }) =>
      `No boards of this game were found in the prints. Mino looked for ${listOf(sizes.map(({ board, lines, lanes }) => `${named(board)} (${lines} lines of ${lanes} cells)`))}, in any orientation, following the game from its first drop.`,
    ({ sizes }) =>
      `출력에서 이 게임의 보드를 찾지 못했습니다. 첫 블록부터 게임을 따라가는 ${sizes.map(({ board, lines, lanes }) => `${boardName(board)}(${lanes}칸씩 ${lines}줄)`).join(', ')}를 모든 방향으로 찾아보았습니다.`,
  ),
  'prints.advice': entry<{ boards: readonly string[] }>(
    ({ boards }) =>
      `This would work: at the end of every drop, print ${listOf(boards.map(named))}, one row per line, with 0 for an empty cell and spaces between the cells. In Python: for row in ${boards[0]}: print(*row)`,
    ({ boards }) =>
      `이렇게 출력하면 읽을 수 있습니다. 블록 하나를 다 처리할 때마다 ${josa(boards.map(boardName).join('와 '), '을')} 한 줄에 한 행씩, 빈칸은 0으로, 칸 사이는 공백으로 출력하세요. Python이라면: for row in ${boards[0]}: print(*row)`,
  ),
  'prints.noDrops': fixed(
    'The game has no drops, so there is no board to look for. Give the input that the program was run on.',
    '게임에 블록이 하나도 없어서 찾을 보드가 없습니다. 프로그램에 넣었던 입력을 지정하세요.',
  ),
  'prints.tooLarge': entry<{ most: number }>(
    ({ most }) =>
      `The prints are longer than ${most.toLocaleString('en')} characters. Use a shorter input, or print less at each drop.`,
    ({ most }) =>
      `출력이 ${most.toLocaleString('en')}자를 넘습니다. 더 짧은 입력을 쓰거나 블록마다 출력하는 양을 줄이세요.`,
  ),
  'prints.tooLong': entry<{ most: number }>(
    ({ most }) => `Prints can be compared for a game of up to ${most.toLocaleString('en')} steps. Use a shorter input.`,
    ({ most }) => `출력은 ${most.toLocaleString('en')}단계까지의 게임만 비교할 수 있습니다. 더 짧은 입력을 쓰세요.`,
  ),
  'prints.whichProblem': entry<{ assumed: string; other: string }>(
    ({ assumed, other }) =>
      `The boards are right for ${other} and wrong for ${assumed}, and the input does not say which problem it is for. Name yours in its first line, as "rules ${other}" or "rules ${assumed}".`,
    ({ assumed, other }) =>
      `보드가 ${other} 규칙에는 맞고 ${assumed} 규칙에는 틀리는데, 입력에는 어느 문제인지 적혀 있지 않습니다. 첫 줄에 "rules ${other}" 또는 "rules ${assumed}"처럼 적으세요.`,
  ),
  'prints.orRulesFlag': entry<{ other: string }>(
    ({ other }) => `Or add a flag, such as --rules ${other}.`,
    ({ other }) => `--rules ${other} 같은 옵션을 붙여도 됩니다.`,
  ),
  'prints.isProgram': fixed(
    'This is not a file of prints. To run a program, put -- before it: mino diff INPUT -- COMMAND',
    '출력을 담은 파일이 아닙니다. 프로그램을 실행하려면 앞에 --를 붙이세요: mino diff INPUT -- COMMAND',
  ),
  'prints.oneStdin': fixed(
    'The input and the prints cannot both be standard input. Put one of them in a file.',
    '입력과 출력을 둘 다 표준 입력에서 읽을 수는 없습니다. 하나는 파일로 지정하세요.',
  ),
  'prints.crashed': entry<{ how: Nested; text?: string; place?: string }>(
    ({ how, text, place }, say) =>
      `The program crashed (${[say(how), place, text].filter(Boolean).join(', ')}). What it printed until then was read.`,
    ({ how, text, place }, say) =>
      `프로그램이 비정상 종료했습니다(${[say(how), place, text].filter(Boolean).join(', ')}). 그때까지 출력한 내용을 읽었습니다.`,
  ),
};
