// What the commands report.
import { plural } from '../../english';
import { entry, fixed } from '../../entry';
import { either } from '../../korean';

export const CLI = {
  'cli.fmtLog': fixed('This is a log, which is never reformatted.', '로그는 서식을 바꾸지 않습니다.'),
  'cli.fmtNotUtf8': fixed(
    'A comment is not UTF-8, and formatting would destroy it. Save the file as UTF-8 first.',
    'UTF-8이 아닌 주석이 있어서 서식을 맞추면 깨집니다. 먼저 파일을 UTF-8로 저장하세요.',
  ),
  'cli.oneOutput': fixed(
    '-o takes one file. Without it, each log is written beside its source.',
    '-o 옵션은 파일 하나에만 쓸 수 있습니다. 이 옵션이 없으면 로그를 각 소스 옆에 기록합니다.',
  ),
  'cli.pipeHasNoPlace': fixed(
    'A log cannot be saved beside a pipe. Name files or folders.',
    '파이프 옆에는 로그를 둘 수 없습니다. 파일이나 폴더를 지정하세요.',
  ),
  'cli.logAlready': fixed(
    'This is a log already. Record its .mino file, or check it with "mino replay".',
    '이미 로그입니다. 원래의 .mino 파일을 기록하거나 "mino replay"로 검사하세요.',
  ),
  'cli.watchPipe': fixed(
    '--watch needs files or folders, not a pipe.',
    '--watch 옵션에는 파이프가 아니라 파일이나 폴더가 필요합니다.',
  ),
  'cli.threadDied': entry<{ cause: string }>(
    ({ cause }) => `The thread that was replaying it stopped (${cause}). Try again with --jobs 1.`,
    ({ cause }) => `이 파일을 재생하던 스레드가 멈췄습니다(${cause}). --jobs 1로 다시 실행해 보세요.`,
  ),
  'cli.lineZero': fixed('Lines count from 1.', '줄 번호는 1부터 셉니다.'),
  'cli.emptyStdin': fixed('There is no game on standard input.', '표준 입력에 게임이 없습니다.'),
  'cli.emptyPipe': fixed('There is no game in this pipe.', '이 파이프에는 게임이 없습니다.'),
  'cli.emptyFile': fixed('This file is empty: it holds no game.', '빈 파일입니다. 게임이 들어 있지 않습니다.'),
  'cli.folder': fixed(
    'This is a folder. Name a file in it, or use "mino replay".',
    '폴더입니다. 그 안의 파일을 지정하거나 "mino replay"를 쓰세요.',
  ),
  'cli.ownSource': fixed(
    'The result would overwrite its own source. Give it another name.',
    '결과가 원본을 덮어쓰게 됩니다. 다른 이름을 지정하세요.',
  ),
  'cli.pipeOnce': fixed(
    'A pipe can be read only once, so it cannot be compared.',
    '파이프는 한 번만 읽을 수 있어서 비교할 수 없습니다.',
  ),
  'cli.watching': fixed('Watching for changes. Ctrl-C stops.', '변경을 지켜보는 중입니다. 멈추려면 Ctrl-C를 누르세요.'),
  'cli.passed': fixed('ok  ', '통과'),
  'cli.failed': fixed('FAIL', '실패'),
  'cli.notFormatted': entry<{ file: string }>(
    ({ file }) => `not formatted: ${file}`,
    ({ file }) => `서식이 맞지 않음: ${file}`,
  ),
  'cli.formatted': entry<{ file: string }>(
    ({ file }) => `formatted ${file}`,
    ({ file }) => `서식을 맞춤: ${file}`,
  ),
  'cli.recorded': entry<{ file: string }>(
    ({ file }) => `recorded ${file}`,
    ({ file }) => `기록함: ${file}`,
  ),
  'cli.emptyShard': entry<{ index: number; count: number; files: number }>(
    ({ index, count, files }) =>
      `Shard ${index}/${count} is empty, since the paths hold only ${plural(files, 'file')}. Nothing was checked.`,
    ({ index, count, files }) =>
      `파일이 ${files}개뿐이라 샤드 ${index}/${count}에는 아무것도 없습니다. 검사한 것이 없습니다.`,
  ),
  'cli.reading': entry<{ number: number; count: number; megabytes: number; file: string }>(
    ({ number, count, megabytes, file }) => `[${number}/${count}] ${megabytes} MB of ${file}`,
    ({ number, count, megabytes, file }) => `[${number}/${count}] ${file}: ${megabytes} MB 읽음`,
  ),
  'cli.noFiles': entry<{ suffixes: readonly string[] }>(
    ({ suffixes }) => `There is no ${suffixes.join(' or ')} file here.`,
    ({ suffixes }) => `여기에는 ${either(suffixes)} 파일이 없습니다.`,
  ),
  'cli.wrongSuffix': entry<{ isLink: boolean; suffix: string }>(
    ({ isLink, suffix }) =>
      `This is ${isLink ? 'a link to' : 'the name of'} a ${suffix} file, which this command does not write. Give the result another name.`,
    ({ isLink, suffix }) =>
      `${suffix} 파일${isLink ? '을 가리키는 링크' : '의 이름'}인데, 이 명령은 그런 파일을 쓰지 않습니다. 다른 이름을 지정하세요.`,
  ),
  'cli.summary': entry<{ passed: number; files: number; steps: number; checks: number }>(
    ({ passed, files, steps, checks }) =>
      `${passed} passed, ${files - passed} failed (${plural(files, 'file')}, ${plural(steps, 'step')}, ${plural(checks, 'expectation')})`,
    ({ passed, files, steps, checks }) =>
      `${passed}개 통과, ${files - passed}개 실패 (파일 ${files}개, 단계 ${steps}개, 검사 ${checks}개)`,
  ),
};
