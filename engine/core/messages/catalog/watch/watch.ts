// Messages of Watch My Program.
import { listOf } from '../../english';
import { entry, fixed } from '../../entry';

export const WATCH = {
  'watch.tab': fixed('My Program', '내 프로그램'),
  'watch.waiting': fixed('Waiting for your program to pause.', '프로그램이 멈추기를 기다리고 있습니다.'),
  'watch.howToStart': fixed(
    "Put a breakpoint in your program's main loop, and start its debugger. Its boards will be drawn here at each stop.",
    '반복문 안에 중단점을 걸고, 아무 디버거로나 실행하세요. 멈출 때마다 보드를 여기에 그립니다.',
  ),
  'watch.untracked': fixed(
    'This debugger started before Mino did. Restart it, so that Mino can follow its steps.',
    '이 디버거는 Mino보다 먼저 시작되었습니다. Mino가 따라갈 수 있도록 디버거를 다시 시작하세요.',
  ),
  'watch.running': fixed('The program is running.', '프로그램이 실행 중입니다.'),
  'watch.reading': fixed('Reading the variables…', '변수를 읽는 중…'),
  'watch.ended': fixed('The program has ended.', '프로그램이 끝났습니다.'),
  'watch.neverPaused': fixed(
    'The program never paused, so no board was seen. Put a breakpoint in its loop, and start it again.',
    '한 번도 멈추지 않아서 보드를 보지 못했습니다. 반복문 안에 중단점을 걸고 다시 실행하세요.',
  ),
  'watch.noBoard': fixed('No board was found here.', '여기서는 보드를 찾지 못했습니다.'),
  'watch.lookedFor': fixed(
    'Mino looks for a list of 4 or more rows, with 4 or more cells in each, among the locals, the globals and their fields. Continue until the program has made its board.',
    '지역 변수, 전역 변수와 그 필드에서 4행 4열 이상인 배열을 찾습니다. 프로그램이 보드를 만든 뒤까지 진행하세요.',
  ),
  'watch.yours': entry<{ count: number }>(
    ({ count }) => (count === 1 ? "Your program's board" : "Your program's boards"),
    () => '내 프로그램의 보드',
  ),
  'watch.several': fixed('Several variables could be boards.', '보드일 수 있는 변수가 여러 개입니다.'),
  'watch.place': entry<{ file: string; line: number; isPast: boolean }>(
    ({ file, line, isPast }) => `${isPast ? 'Last paused' : 'Paused'} in ${file}, line ${line}`,
    ({ file, line, isPast }) => `${isPast ? '마지막으로 멈춘 곳' : '멈춘 곳'}: ${file} ${line}번째 줄`,
  ),
  'watch.unopened': entry<{ classes: readonly string[] }>(
    ({ classes }) =>
      `Mino did not look inside objects of type ${listOf(classes)}, because the debugger might run your code to open them.`,
    ({ classes }) =>
      `디버거가 내 코드를 실행할 수 있어서 다음 타입의 객체 안은 보지 않았습니다: ${classes.join(', ')}.`,
  ),
  'watch.cutShort': fixed(
    'There are too many variables to read them all. Choose the ones that hold your boards, and Mino will read only those.',
    '변수가 너무 많아서 다 읽지 못했습니다. 변수를 고르면 그것만 읽습니다.',
  ),
  'watch.choose': fixed('Choose Variables', '변수 고르기'),
  'watch.lookInside': fixed('Look Inside Objects', '객체 안 살펴보기'),
  'watch.which': fixed(
    'Choose the variables that hold your boards, or none to let Mino choose.',
    '보드가 든 변수를 고르세요. 하나도 고르지 않으면 Mino가 정합니다.',
  ),
  'watch.pauseFirst': fixed(
    'Pause the program where it has a board, and then choose.',
    '보드가 있는 곳에서 프로그램을 멈춘 뒤에 고르세요.',
  ),
};
