// The help of the command.
import { listOf } from '../../english';
import { entry, fixed, neutral, type Nested } from '../../entry';

export const HELP = {
  'help.usage': fixed('Usage:', '사용법:'),
  'help.arguments': fixed('Arguments:', '인자:'),
  'help.options': fixed('Options:', '옵션:'),
  'help.commands': fixed('Commands:', '명령:'),
  'help.help': fixed('display help for command', '도움말을 보여 줍니다'),
  'help.version': fixed('output the version number', '버전을 보여 줍니다'),
  'help.lang': fixed('the language of messages', '메시지의 언어'),
  'help.rules': fixed('the rules of a file that names none', '규칙을 적지 않은 파일에 쓸 규칙'),
  'help.exitStatus': fixed(
    'Exit status: 0 fine, 1 a check failed, 2 bad input or usage.',
    '종료 코드: 0 정상, 1 검사 실패, 2 잘못된 입력이나 사용법.',
  ),
  'help.reporter': fixed('the form of the report', '보고서 형식'),
  'help.shard': fixed('replay only the i-th of n equal parts', 'n등분한 것 중 i번째만 검사합니다'),
  'help.problem': fixed(
    'the problem: boj-20061 (the default), boj-19235 or tetris-2d',
    '문제: boj-20061(기본값), boj-19235, tetris-2d 중 하나',
  ),
  'help.jobs': fixed('how many to run at once; by default, one for each core', '동시에 실행할 개수. 기본값은 코어 수'),
  'help.seed': fixed('the same seed gives the same run', '시드가 같으면 결과도 같습니다'),
  'help.timeout': fixed('how long one run may take', '한 번 실행할 때의 시간 제한'),
  'help.output': fixed('write it here, and not to standard output', '표준 출력 대신 이 파일에 씁니다'),
  'help.file': fixed('a .mino file or a log; - is standard input', '.mino 파일이나 로그. 표준 입력은 -'),
  'help.mino': fixed('A time-travel debugger for falling-block games.', '블록 쌓기 게임을 위한 시간 여행 디버거.'),
  'help.run': fixed(
    "print the score and the tiles, as a judge's answer",
    '문제의 출력 형식대로 점수와 타일 수를 출력합니다',
  ),
  'help.runJson': fixed('print the whole state as JSON', '전체 상태를 JSON으로 출력합니다'),
  'help.show': fixed('draw the board at a line, or at the end', '지정한 줄이나 마지막의 보드를 그립니다'),
  'help.showJson': fixed('print the state as JSON', '상태를 JSON으로 출력합니다'),
  'help.svg': fixed('draw it as SVG', 'SVG로 그립니다'),
  'help.html': fixed(
    'print a web page that holds the game, to open in a browser',
    '게임이 담긴, 브라우저에서 여는 웹 페이지를 출력합니다',
  ),
  'help.record': fixed('write event logs', '이벤트 로그를 기록합니다'),
  'help.recordPaths': fixed(
    'one file, to standard output; or several files, folders and globs, each log beside its source',
    '파일 하나면 표준 출력에, 여러 파일·폴더·글롭이면 각 소스 옆에 기록합니다',
  ),
  'help.recordOutput': fixed("write the one file's log here", '파일 하나의 로그를 여기에 씁니다'),
  'help.update': fixed('write the log beside its source, even for one file', '파일이 하나여도 로그를 소스 옆에 씁니다'),
  'help.replay': fixed(
    'check every expect, and every step of every log',
    '모든 expect와 모든 로그의 단계를 검사합니다',
  ),
  'help.replayPaths': fixed('files, folders and globs; - is standard input', '파일, 폴더, 글롭. 표준 입력은 -'),
  'help.replayJson': fixed('short for --reporter json', '--reporter json의 줄임'),
  'help.bail': fixed('stop at the first file that fails', '처음 실패한 파일에서 멈춥니다'),
  'help.listRules': fixed(
    'list the built-in rule sets, or print one as a complete rules file',
    '내장 규칙을 나열하거나, 규칙 하나를 온전한 규칙 파일로 출력합니다',
  ),
  'help.whichRules': fixed(
    'a built-in name, or a .rules.json file to check',
    '내장 규칙의 이름, 또는 검사할 .rules.json 파일',
  ),
  'help.watch': fixed('replay again whenever a file changes', '파일이 바뀔 때마다 다시 검사합니다'),
  'help.stress': fixed(
    'find an input on which a judge solution goes wrong, and shrink it',
    '백준 풀이의 반례를 찾아서 짧게 줄입니다',
  ),
  'help.input': fixed('shrink this failing input instead of searching', '새로 찾지 않고 이 반례를 줄입니다'),
  'help.first': fixed(
    'try this input first, and then go on to a whole hunt',
    '이 입력을 먼저 시험한 뒤 전체 시험을 계속합니다',
  ),
  'help.noFix': fixed('do not look for a fix', '고치는 방법은 찾지 않습니다'),
  'help.resultJson': fixed('print the result as JSON', '결과를 JSON으로 출력합니다'),
  'help.diff': fixed(
    'find the first wrong board in what a program prints',
    '프로그램이 출력한 보드에서 처음 틀린 곳을 찾습니다',
  ),
  'help.diffInput': fixed("the program's input, or a .mino file", '프로그램에 넣은 입력 또는 .mino 파일'),
  'help.diffPrints': fixed(
    'a file of its output (- is standard input), its source, or -- and a command',
    '출력을 담은 파일(-는 표준 입력), 소스 파일, 또는 -- 뒤에 실행할 명령',
  ),
  'help.encoding': fixed('the encoding of the prints, if it is not UTF-8', '출력이 UTF-8이 아닐 때 그 인코딩'),
  'help.fmt': fixed('format .mino files in place', '.mino 파일의 서식을 맞춥니다'),
  'help.fmtPaths': fixed(
    'files, folders and globs; without any, standard input to standard output',
    '파일, 폴더, 글롭. 없으면 표준 입력을 읽어 표준 출력에 씁니다',
  ),
  'help.check': fixed(
    'change nothing, and fail if a file is not formatted',
    '파일은 그대로 두고, 서식이 맞지 않으면 실패합니다',
  ),
  'help.import': fixed('turn a fumen into a .mino file', 'fumen을 .mino 파일로 바꿉니다'),
  'help.fumen': fixed(
    'a fumen string, or a URL or file that holds one; - is standard input',
    'fumen 문자열, 또는 fumen이 든 URL이나 파일. 표준 입력은 -',
  ),
  'help.reach': fixed(
    'play each piece to its place by legal moves, and warn of pages that cannot be played',
    '블록마다 규칙에 맞는 조작으로 놓아 보고, 플레이할 수 없는 페이지를 경고합니다',
  ),
  'help.importRules': fixed(
    'the rules to write the game under: a tetromino rule set, or FILE.rules.json',
    '게임에 쓸 규칙: 테트로미노 규칙의 이름이나 FILE.rules.json',
  ),
  'help.export': fixed('turn a tetromino game into a fumen', '테트로미노 게임을 fumen으로 바꿉니다'),
  'help.solution': entry<{ examples: readonly string[] }>(
    ({ examples }) => `the solution, such as ${listOf(examples, 'or')}`,
    ({ examples }) => `풀이의 소스 파일이나 실행 명령. 예: ${examples.join(', ')}`,
  ),
  'help.withDefault': entry<{ description: string; value: string }>(
    ({ description, value }) => `${description} (default: ${value})`,
    ({ description, value }) => `${description} (기본값: ${value})`,
  ),
  'help.withChoices': neutral<{ description: Nested; choices: readonly string[] }>(
    ({ description, choices }, say) => `${say(description)}: ${choices.join(', ')}`,
  ),
};
