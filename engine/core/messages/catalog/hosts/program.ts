// Building and starting a user's program.
import { entry, fixed } from '../../entry';

export interface Missing {
  tool: string;
  language: 'c' | 'cpp' | 'java' | 'python' | 'javascript';
  platform: string;
}

const GCC = {
  name: 'GCC',
  win32: 'winget install BrechtSanders.WinLibs.POSIX.UCRT',
  darwin: 'xcode-select --install',
  other: 'sudo apt install g++',
};

const PACKAGES = {
  c: GCC,
  cpp: GCC,
  java: {
    name: 'JDK',
    win32: 'winget install Microsoft.OpenJDK.21',
    darwin: 'brew install --cask temurin',
    other: 'sudo apt install default-jdk',
  },
  python: {
    name: 'Python 3',
    win32: 'winget install Python.Python.3.12',
    darwin: 'brew install python',
    other: 'sudo apt install python3',
  },
  javascript: {
    name: 'Node.js',
    win32: 'winget install OpenJS.NodeJS.LTS',
    darwin: 'brew install node',
    other: 'sudo apt install nodejs',
  },
};

const installer = ({ language, platform }: Missing): string =>
  PACKAGES[language][platform === 'win32' || platform === 'darwin' ? platform : 'other'];

export const PROGRAM = {
  'program.empty': fixed('The command is empty.', '명령이 비어 있습니다.'),
  'program.noShell': entry<{ operator: string }>(
    ({ operator }) => `No shell is used, so "${operator}" means nothing here.`,
    ({ operator }) => `셸을 거치지 않으므로 "${operator}" 기호는 쓸 수 없습니다.`,
  ),
  'program.compiler': fixed('This is a compiler, and not your solution.', '이것은 풀이가 아니라 컴파일러입니다.'),
  'program.giveSource': entry<{ source: string }>(
    ({ source }) => `Give only the source, and Mino builds it: ${source}`,
    ({ source }) => `소스 파일만 적으면 Mino가 빌드합니다: ${source}`,
  ),
  'program.neverStarted': entry<{ complaint: string }>(
    ({ complaint }) => `The command did not start a solution. ${complaint}`.trim(),
    ({ complaint }) => `이 명령으로는 풀이가 실행되지 않았습니다. ${complaint}`.trim(),
  ),
  'program.unquote': fixed(
    'If this is a command and its arguments, leave out the quotes.',
    '명령과 인자를 함께 적은 것이라면 따옴표를 빼세요.',
  ),
  'program.write': entry<{ command: string }>(
    ({ command }) => `Write: ${command}`,
    ({ command }) => `이렇게 쓰세요: ${command}`,
  ),
  'program.inThisFolder': entry<{ command: string }>(
    ({ command }) => `For the file in this folder, write: ${command}`,
    ({ command }) => `이 폴더에 있는 파일이라면 이렇게 쓰세요: ${command}`,
  ),
  'program.compileIt': fixed(
    'Mino builds only C, C++, Java, Python and JavaScript. Compile it, and give the resulting executable.',
    'Mino는 C, C++, Java, Python, JavaScript만 빌드합니다. 직접 컴파일한 뒤 만들어진 프로그램을 적으세요.',
  ),
  'program.doesNotCompile': fixed('It does not compile.', '컴파일되지 않습니다.'),
  'program.slowBuild': entry<{ seconds: number }>(
    ({ seconds }) => `The compiler did not finish in ${seconds} seconds.`,
    ({ seconds }) => `컴파일이 ${seconds}초 안에 끝나지 않았습니다.`,
  ),
  'program.noMain': fixed('No class in it has a main method.', 'main 메서드가 있는 클래스가 없습니다.'),
  'program.install': entry<Missing>(
    (args) =>
      `This needs ${args.tool}, which is not on PATH. Install ${args.language === 'java' ? 'a ' : ''}${PACKAGES[args.language].name}, for example with: ${installer(args)}`,
    (args) =>
      `${args.tool} 명령이 필요한데 PATH에 없습니다. ${PACKAGES[args.language].name} 설치가 필요합니다. 예: ${installer(args)}`,
  ),
};
