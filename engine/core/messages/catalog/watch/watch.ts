// A program's own boards, read from its debugger.
import { boardName } from '../../boards';
import { listOf } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { josa } from '../../korean';
import { grouped } from '../../notation';
import { FALLING_TOWARDS, subject, type Floor } from '../prints/prints';

const PHASES = {
  start: ['the start', '시작'],
  moving: ['in play', '움직이는 중'],
  landed: ['landed', '놓임'],
  emptied: ['full lines emptied', '가득 찬 줄을 지움'],
  fallen: ['blocks fallen', '블록이 내려옴'],
  chained: ['clearing again', '연쇄로 지우는 중'],
  overflowed: ['lines pushed out', '줄이 밀려남'],
  settled: ['shifted', '이동함'],
  done: ['done', '완료'],
} as const;

export interface When {
  drop: number;
  phase: keyof typeof PHASES;
}

const koreanBoards = (boards: readonly string[]): string =>
  boards.length > 1 || boards[0] === 'both' ? '두 보드가 모두' : josa(boardName(boards[0] ?? ''), '이');

export const WATCH = {
  'watch.tab': fixed('My Program', '내 프로그램'),
  'watch.waiting': fixed('Waiting for your program to pause.', '프로그램이 멈추기를 기다리고 있습니다.'),
  'watch.howToStart': fixed(
    'Put a breakpoint in its loop, and start it in any debugger. Its boards will be drawn here at each stop.',
    '반복문 안에 중단점을 걸고, 아무 디버거로나 실행하세요. 멈출 때마다 보드를 여기에 그립니다.',
  ),
  'watch.untracked': fixed(
    'This debugger started before Mino did. Restart it, so that Mino can follow its steps.',
    '이 디버거는 Mino보다 먼저 시작되었습니다. Mino가 따라갈 수 있도록 디버거를 다시 시작하세요.',
  ),
  'watch.running': fixed('The program is running.', '프로그램이 실행 중입니다.'),
  'watch.looking': fixed('Reading the variables…', '변수를 읽는 중…'),
  'watch.seeking': fixed('Running to the first wrong board…', '처음 틀리는 보드까지 실행하는 중…'),
  'watch.ended': fixed('The program has ended.', '프로그램이 끝났습니다.'),
  'watch.neverPaused': fixed(
    'It never paused, so no board was seen. Put a breakpoint in its loop, and start it again.',
    '한 번도 멈추지 않아서 보드를 보지 못했습니다. 반복문 안에 중단점을 걸고 다시 실행하세요.',
  ),
  'watch.notCompared': fixed(
    'No board of the game was in it when it last paused. Put a breakpoint in its loop, and start it again.',
    '마지막으로 멈췄을 때 이 게임의 보드를 찾지 못했습니다. 반복문 안에 중단점을 걸고 다시 실행하세요.',
  ),
  'watch.unseen': entry<{ unseen: readonly Nested[]; drops: number }>(
    ({ unseen, drops }, say) =>
      `Nothing differed when it last paused, but the end of drop ${drops} was not seen (${unseen.map(say).join('; ')}). Put a breakpoint after the loop too. If it paused there, that drop was left unfinished.`,
    ({ unseen, drops }, say) =>
      `마지막으로 멈췄을 때는 다른 칸이 없었지만, ${drops}번째 블록이 끝난 모습은 보지 못했습니다(${unseen.map(say).join('; ')}). 반복문 뒤에도 중단점을 거세요. 이미 거기서 멈춘 것이라면 그 블록의 처리가 덜 끝난 것입니다.`,
  ),
  'watch.rightAtEnd': fixed(
    'What was compared is right at the end of the game. The score was not checked.',
    '비교한 보드는 게임이 끝났을 때의 모습과 같습니다. 점수는 확인하지 않았습니다.',
  ),
  'watch.noBoard': fixed('No board was found here.', '여기서는 보드를 찾지 못했습니다.'),
  'watch.lookedFor': fixed(
    'Mino looks for a list of 4 or more rows, with 4 or more cells in each, among the locals, the globals and their fields. Go on until the program has made its board.',
    '지역 변수, 전역 변수와 그 필드에서 4행 4열 이상인 배열을 찾습니다. 프로그램이 보드를 만든 뒤까지 진행하세요.',
  ),
  'watch.yours': entry<{ count: number }>(
    ({ count }) => (count === 1 ? "Your program's board" : "Your program's boards"),
    () => '내 프로그램의 보드',
  ),
  'watch.several': fixed('Several variables could be boards.', '보드일 수 있는 변수가 여러 개입니다.'),
  'watch.openGame': fixed(
    'To see the right boards beside yours, open the game that the program is playing.',
    '정답 보드를 나란히 보려면, 프로그램이 실행 중인 게임의 파일을 여세요.',
  ),
  'watch.notFollowing': entry<{ game: string }>(
    ({ game }) =>
      `Nothing here has matched a board of ${game} yet, so nothing is checked. That takes a block that has landed, and the same input.`,
    ({ game }) =>
      `아직 ${game} 파일의 보드와 맞는 변수가 없어서 확인한 것이 없습니다. 같은 입력으로 블록을 하나 이상 놓아야 비교할 수 있습니다.`,
  ),
  'watch.matches': entry<When & { boards: readonly string[]; drops: number }>(
    ({ boards, drop, drops, phase }) => {
      const matches = boards.length > 1 ? 'Both boards match' : `${subject(boards[0] ?? '')} matches`;
      if (phase === 'start') return `${matches} the start.`;
      return `${matches} drop ${drop}${drop > drops ? '' : ` of ${drops}`}, ${PHASES[phase][0]}.`;
    },
    ({ boards, drop, drops, phase }) =>
      phase === 'start'
        ? `${koreanBoards(boards)} 시작할 때와 같습니다.`
        : `${koreanBoards(boards)} 맞습니다: ${drop > drops ? '' : `${drops}개 중 `}${drop}번째 블록, ${PHASES[phase][1]}.`,
  ),
  'watch.matchesApart': entry<{ board: string; when: Nested }>(
    ({ board, when }, say) => `Both match. ${subject(board)} is at ${say(when)}.`,
    ({ board, when }, say) => `두 보드가 모두 맞습니다. ${boardName(board)}: ${say(when)}.`,
  ),
  'watch.moreToCome': entry<{ board: string; drop: number }>(
    ({ board, drop }) => `${subject(board)} has more to do in drop ${drop}.`,
    ({ board, drop }) => `${josa(boardName(board), '은')} ${drop}번째 블록에서 할 일이 더 남았습니다.`,
  ),
  'watch.differs': entry<{ board: string; drop: number }>(
    ({ board, drop }) => `${board === 'both' ? 'Both boards differ' : `${subject(board)} differs`} at drop ${drop}.`,
    ({ board, drop }) => `${drop}번째 블록에서 ${koreanBoards([board])} 정답과 다릅니다.`,
  ),
  'watch.mayBePartWay': fixed(
    'If the program is in the midst of changing the board, step on. If it has finished the drop, this is a mistake.',
    '보드를 바꾸는 도중이라면 더 진행해 보세요. 이 블록의 처리를 끝낸 뒤라면 여기가 실수입니다.',
  ),
  'watch.mayBeEarlier': entry<{ lastRight?: Nested }>(
    ({ lastRight }, say) =>
      `${lastRight ? `It was last seen right at ${say(lastRight)}` : 'It has not been seen right'}, so the mistake may lie earlier. The program may also be in the midst of changing the board.`,
    ({ lastRight }, say) =>
      `${lastRight ? `마지막으로 맞았던 때는 ${say(lastRight)}입니다` : '맞았던 때를 보지 못했습니다'}. 실수는 더 앞에 있을 수도 있고, 보드를 바꾸는 도중일 수도 있습니다.`,
  ),
  'watch.unfinished': entry<{ drop: number }>(
    ({ drop }) => `Drop ${drop} was left unfinished, and the next block has landed on it.`,
    ({ drop }) => `${drop}번째 블록의 처리가 끝나지 않은 채로 다음 블록이 놓였습니다.`,
  ),
  'watch.moment': entry<When>(
    ({ drop, phase }) => (phase === 'start' ? PHASES.start[0] : `drop ${drop}, ${PHASES[phase][0]}`),
    ({ drop, phase }) => (phase === 'start' ? PHASES.start[1] : `${drop}번째 블록, ${PHASES[phase][1]}`),
  ),
  'watch.boardAt': entry<{ board: string; when: Nested }>(
    ({ board, when }, say) => `${board} at ${say(when)}`,
    ({ board, when }, say) => `${boardName(board)} ${say(when)}`,
  ),
  'watch.right': entry<{ moments: readonly Nested[] }>(
    ({ moments }, say) => ['right', ...moments.map(say)].join(' · '),
    ({ moments }, say) => ['정답', ...moments.map(say)].join(' · '),
  ),
  'watch.place': entry<{ file: string; line: number; isPast: boolean }>(
    ({ file, line, isPast }) => `${isPast ? 'Last paused' : 'Paused'} in ${file}, line ${line}`,
    ({ file, line, isPast }) => `${isPast ? '마지막으로 멈춘 곳' : '멈춘 곳'}: ${file} ${line}번째 줄`,
  ),
  'watch.comparedWith': entry<{ game: string }>(
    ({ game }) => `Compared with ${game}.`,
    ({ game }) => `${game} 파일과 비교했습니다.`,
  ),
  'watch.reading': entry<{ board: string; name: string; floor: Floor; values: Nested }>(
    ({ board, name, floor, values }, say) =>
      `${subject(board)} is in the variable ${name}, where blocks fall ${FALLING_TOWARDS[floor][0]}. ${say(values)}`,
    ({ board, name, floor, values }, say) =>
      `${josa(boardName(board), '은')} ${name} 변수에 있고, 블록은 ${FALLING_TOWARDS[floor][1]} 떨어집니다. ${say(values)}`,
  ),
  'watch.notFound': entry<{ board: string }>(
    ({ board }) => `${subject(board)} has not been found, so it is not checked.`,
    ({ board }) => `${josa(boardName(board), '은')} 아직 찾지 못해 확인하지 않았습니다.`,
  ),
  'watch.unopened': entry<{ names: readonly string[] }>(
    ({ names }) => `Mino did not look inside ${listOf(names)}, since the debugger would run any properties there.`,
    ({ names }) => `디버거가 프로퍼티를 실행할 수 있어서 다음 객체의 안은 보지 않았습니다: ${names.join(', ')}.`,
  ),
  'watch.cutShort': fixed(
    'There is too much here to read it all. Choose the variables, and Mino reads only those.',
    '변수가 너무 많아서 다 읽지 못했습니다. 변수를 고르면 그것만 읽습니다.',
  ),
  'watch.badGame': entry<{ name: string; cause: Nested }>(
    ({ name, cause }, say) => `Nothing is compared until ${name} is mended. ${say(cause)}`,
    ({ name, cause }, say) => `${name} 파일을 고치기 전에는 비교하지 않습니다. ${say(cause)}`,
  ),
  'watch.longGame': entry<{ most: number }>(
    ({ most }) => `A program can be compared with a game of up to ${grouped(most)} steps. Use a shorter input.`,
    ({ most }) => `${grouped(most)}단계까지의 게임만 프로그램과 비교할 수 있습니다. 더 짧은 입력을 쓰세요.`,
  ),
  'watch.seek': fixed('Run to the First Wrong Board', '처음 틀리는 보드까지 실행'),
  'watch.stopSeeking': fixed('Stay at the Next Stop', '다음 중단점에서 멈추기'),
  'watch.choose': fixed('Choose Variables', '변수 고르기'),
  'watch.lookInside': fixed('Look Inside Objects', '객체 안 살펴보기'),
  'watch.which': fixed(
    'Which hold the boards? Choose none, and Mino decides.',
    '보드가 든 변수를 고르세요. 하나도 고르지 않으면 Mino가 정합니다.',
  ),
  'watch.pauseFirst': fixed(
    'Pause the program where it has a board, and then choose.',
    '보드가 있는 곳에서 프로그램을 멈춘 뒤에 고르세요.',
  ),
};
