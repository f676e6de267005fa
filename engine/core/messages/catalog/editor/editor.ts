// Commands and features of the editor.
import { entry, fixed, type Nested } from '../../entry';
import { grouped } from '../../notation';

export const EDITOR = {
  'editor.newGameOf': entry<{ rules: string }>(
    ({ rules }) => `new ${rules} game`,
    ({ rules }) => `new ${rules} (새 게임)`,
  ),
  'editor.mendFirst': entry<{ line: number; error: Nested }>(
    ({ line, error }, say) => `Mend line ${line} first. ${say(error)}`,
    ({ line, error }, say) => `먼저 ${line}번째 줄을 고치세요. ${say(error)}`,
  ),
  'editor.recorded': entry<{ file: string }>(
    ({ file }) => `Recorded ${file}.`,
    ({ file }) => `${file}에 기록했습니다.`,
  ),
  'editor.openFirst': fixed('Open a Mino file first.', '먼저 Mino 파일을 여세요.'),
  'editor.newGame': fixed('New Game', '새 게임'),
  'editor.chooseRules': fixed('Choose the rules', '규칙을 고르세요'),
  'editor.logAlready': fixed(
    'This is a log already. Record its .mino file.',
    '이미 로그입니다. 원래의 .mino 파일을 기록하세요.',
  ),
  'editor.open': fixed('Open', '열기'),
  'editor.importFumen': fixed('Import Fumen', 'fumen 가져오기'),
  'editor.whichFumen': fixed('A fumen string, or a link that holds one', 'fumen 문자열이나 fumen이 든 링크'),
  'editor.copiedFumen': fixed('Copied as fumen', 'fumen으로 복사했습니다'),
  'editor.pasteFumen': fixed('Insert the fumen as statements', 'fumen을 구문으로 바꿔 넣기'),
  'editor.insertExpect': fixed('Insert the board as an expect', '보드를 expect로 넣기'),
  'editor.tooLargeToTest': fixed(
    'This file is too large for the editor. Check it with "mino replay".',
    '이 파일은 편집기에서 다루기에 너무 큽니다. "mino replay"로 검사하세요.',
  ),
  'editor.replay': fixed('Replay', '리플레이'),
  'editor.testPassed': fixed('passed', '통과'),
  'editor.testFailed': fixed('failed', '실패'),
  'editor.expectInLog': fixed(
    'A log has no expect. Insert the board in its .mino file.',
    '로그에는 expect를 넣을 수 없습니다. 원래의 .mino 파일에 넣으세요.',
  ),
  'editor.notEdited': fixed('This file cannot be edited.', '이 파일은 편집할 수 없습니다.'),
  'editor.recordFailing': entry<{ file: string }>(
    ({ file }) => `An expect fails. Record ${file} all the same, in place of any log of that name?`,
    ({ file }) => `실패한 expect가 있습니다. 그래도 ${file}에 기록할까요? 같은 이름의 로그가 있으면 덮어씁니다.`,
  ),
  'editor.recordAnyway': fixed('Record Anyway', '그래도 기록'),
  'editor.notRecorded': entry<{ file: string }>(
    ({ file }) => `${file} could not be saved, so the log on disk is as it was.`,
    ({ file }) => `${file} 파일을 저장하지 못해서 디스크의 로그는 그대로입니다.`,
  ),
  'editor.recordedUnsaved': entry<{ file: string; isUntitled: boolean }>(
    ({ file, isUntitled }) =>
      `${file} ${isUntitled ? 'has no folder yet' : 'is in a read-only place'}, so its log is open here and is not saved.`,
    ({ file, isUntitled }) =>
      `${file} 파일이 ${isUntitled ? '아직 저장되지 않아서' : '읽기 전용 위치에 있어서'} 로그를 저장하지 않고 열기만 했습니다.`,
  ),
  'editor.copiedBadLog': entry<{ failure: Nested }>(
    ({ failure }, say) => `Copied, but the log has a fault. ${say(failure)}`,
    ({ failure }, say) => `복사했지만 로그에 문제가 있습니다. ${say(failure)}`,
  ),
  'editor.copiedInput': fixed('Copied as a judge’s input', '백준 입력으로 복사했습니다'),
  'editor.notJudged': entry<{ rules: string }>(
    ({ rules }) => `Only Baekjoon's problems have a judge's input, and this game has the ${rules} rules.`,
    ({ rules }) => `백준 문제의 게임만 백준 입력으로 복사할 수 있는데 이 게임은 ${rules} 규칙입니다.`,
  ),
  'editor.noDrops': fixed(
    "A judge's input has at least one drop, and this game has none.",
    '백준 입력에는 블록이 하나 이상 있어야 하는데 이 게임에는 없습니다.',
  ),
  'editor.tooManyDrops': entry<{ drops: number; most: number }>(
    ({ drops, most }) => `This input has ${grouped(drops)} drops, and the judge gives at most ${grouped(most)}.`,
    ({ drops, most }) => `이 입력의 블록은 ${grouped(drops)}개인데 백준의 입력은 ${grouped(most)}개까지입니다.`,
  ),
};
