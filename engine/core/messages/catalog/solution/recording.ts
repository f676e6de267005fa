// What a recording of a solution shows.
import { entry, fixed } from '../../entry';

const cells = (all: readonly string[]): string => (all.length > 6 ? `${all.slice(0, 6).join(' ')} …` : all.join(' '));

export const RECORDING = {
  'recording.progress': fixed('Recording the program', '프로그램을 기록하는 중'),
  'recording.failed': fixed(
    'Mino could not see the boards inside this program.',
    '이 프로그램 안에서 보드를 찾지 못했습니다.',
  ),
  'recording.yours': entry<{ name: string }>(
    ({ name }) => `your ${name}`,
    ({ name }) => `내 ${name}`,
  ),
  'recording.right': entry<{ drop: number }>(
    ({ drop }) => `right, after drop ${drop}`,
    ({ drop }) => `정답 (${drop}번째 블록 뒤)`,
  ),
  'recording.heading': entry<{ drop: number; block: string; line: number }>(
    ({ drop, block, line }) => `Drop ${drop} (${block}), after line ${line}`,
    ({ drop, block, line }) => `${drop}번째 블록 (${block}), ${line}번째 줄을 실행한 뒤`,
  ),
  'recording.line': entry<{ line: number }>(
    ({ line }) => `line ${line}`,
    ({ line }) => `${line}번째 줄`,
  ),
  'recording.effect': entry<{ name: string; filled: readonly string[]; emptied: readonly string[] }>(
    ({ name, filled, emptied }) =>
      `${name}: ${[filled.length > 0 && `fills ${cells(filled)}`, emptied.length > 0 && `empties ${cells(emptied)}`].filter(Boolean).join(', ') || 'ends as it began'}`,
    ({ name, filled, emptied }) =>
      `${name}: ${[filled.length > 0 && `${cells(filled)} 채움`, emptied.length > 0 && `${cells(emptied)} 비움`].filter(Boolean).join(', ') || '원래대로 돌아옴'}`,
  ),
  'recording.changes': fixed(
    'In that drop, your code made these changes:',
    '그 블록에서 코드가 보드를 이렇게 바꿨습니다.',
  ),
  'recording.noChanges': fixed(
    'In that drop, your code did not change this board at all.',
    '그 블록에서 코드가 이 보드를 전혀 바꾸지 않았습니다.',
  ),
  'recording.moreChanges': entry<{ count: number }>(
    ({ count }) => `Changes that are not listed: ${count}.`,
    ({ count }) => `변경 ${count}개는 생략했습니다.`,
  ),
  'recording.lastRight': entry<{ line?: number; drop: number }>(
    ({ line, drop }) => `The board last agreed with the rules ${line ? `after line ${line}` : `before drop ${drop}`}.`,
    ({ line, drop }) =>
      `보드가 마지막으로 규칙과 맞았던 때는 ${line ? `${line}번째 줄을 실행한 뒤` : `${drop}번째 블록을 놓기 전`}입니다.`,
  ),
  'recording.allRight': entry<{ first: number; last: number }>(
    ({ first, last }) => `Both boards and the answer are right after each drop from ${first} to ${last}.`,
    ({ first, last }) => `${first}번째부터 ${last}번째 블록까지 두 보드와 답이 모두 맞습니다.`,
  ),
  'recording.onlyAnswer': entry<{ drop: number; isScore: boolean; isCount: boolean }>(
    ({ drop, isScore, isCount }) =>
      `Both boards are right, but after drop ${drop} ${isScore && isCount ? 'the score and the count of tiles are' : isScore ? 'the score is' : 'the count of tiles is'} wrong.`,
    ({ drop, isScore, isCount }) =>
      `두 보드는 맞지만, ${drop}번째 블록을 놓은 뒤 ${isScore && isCount ? '점수와 타일 수가' : isScore ? '점수가' : '타일 수가'} 틀립니다.`,
  ),
  'recording.window': entry<{ first: number }>(
    ({ first }) => `The input is long, so the recording starts at drop ${first}.`,
    ({ first }) => `입력이 길어서 ${first}번째 블록부터 기록했습니다.`,
  ),
  'recording.needsSource': fixed(
    'A recording needs a source file in C, C++, Java, Python or JavaScript, on the disk, in desktop VS Code.',
    '기록하려면 데스크톱 VS Code에서 디스크에 저장된 C, C++, Java, Python, JavaScript 소스 파일이 필요합니다.',
  ),
  'recording.needsInput': entry<{ file: string }>(
    ({ file }) => `${file} is not a whole input of a judge's problem.`,
    ({ file }) => `${file} 파일은 채점 문제의 온전한 입력이 아닙니다.`,
  ),
  'recording.noInput': fixed(
    'There is no input beside this solution. Save one as a .mino or .txt file in its folder.',
    '풀이와 같은 폴더에 입력이 없습니다. .mino 파일이나 .txt 파일로 저장하세요.',
  ),
  'recording.whichInput': fixed('The input to record the solution on', '풀이를 기록할 입력'),
  'recording.debug': fixed('Step Through My Code', '내 코드 따라가기'),
  'recording.clickTile': fixed(
    'Click a tile to go to the line that wrote it.',
    '타일을 누르면 그 타일을 쓴 줄로 갑니다.',
  ),
  'recording.nextDrop': fixed('Next Drop', '다음 블록'),
  'recording.previousDrop': fixed('Previous Drop', '이전 블록'),
  'recording.tab': fixed('Your Code', '내 코드'),
  'recording.neverRan': fixed('This line did not run in the recording.', '이 줄은 기록에서 실행되지 않았습니다.'),
  'recording.globals': fixed('Globals', '전역 변수'),
  'recording.frame': entry<{ scope: string; drop: number; drops: number }>(
    ({ scope, drop, drops }) => `${scope || 'top level'} (drop ${drop} of ${drops})`,
    ({ scope, drop, drops }) => `${scope || '최상위'} (블록 ${drops}개 중 ${drop}번째)`,
  ),
};
