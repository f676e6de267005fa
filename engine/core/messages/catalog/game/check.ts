// The outcome of an `expect`.
import { boardName } from '../../boards';
import { plural } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { josa } from '../../korean';

type Value = number | string;

export const CHECK = {
  'check.holds': fixed('as expected', '기대한 대로임'),
  'check.value': entry<{ word: string; expected: Value; actual: Value }>(
    ({ word, expected, actual }) => `The file expects ${word} ${expected}, but the rules give ${actual}.`,
    ({ word, expected, actual }) => `파일에 적힌 ${word} 값은 ${expected}인데 규칙대로라면 ${actual}입니다.`,
  ),
  'check.board': entry<{ grid: string; cells: number; column: number; row: number; upward: boolean }>(
    ({ grid, cells, column, row, upward }) =>
      `Expected another ${grid}: it differs in ${plural(cells, 'cell')}, first at ${upward ? `x ${column}, y ${row}` : `row ${row}, column ${column}`}.`,
    ({ grid, cells, column, row, upward }) =>
      `${josa(boardName(grid), '이')} 기대한 것과 ${cells}칸 다릅니다. 처음 다른 곳은 ${upward ? `x ${column}, y ${row}` : `${row}행 ${column}열`}입니다.`,
  ),
  'check.expectValue': entry<{ word: string; actual: Value }>(
    ({ word, actual }) => `Expect ${word} ${actual}`,
    ({ word, actual }) => `실제 값으로 바꾸기: expect ${word} ${actual}`,
  ),
  'check.expectBoard': entry<{ grid: string }>(
    ({ grid }) => `Expect ${grid} as it is`,
    ({ grid }) => `실제 ${josa(boardName(grid), '으로')} 바꾸기`,
  ),
  'check.expected': fixed('expected (the file)', '기대 (파일)'),
  'check.actual': fixed('actual (the rules)', '실제 (규칙)'),
  'check.after': entry<{ step: number; title: string; line: number; happened?: Nested }>(
    ({ step, title, line, happened }, say) =>
      `after step ${step}, "${title}" on line ${line}${happened ? `: ${say(happened)}` : ''}`,
    ({ step, title, line, happened }, say) =>
      `${step}단계(${line}번째 줄의 "${title}") 뒤${happened ? `: ${say(happened)}` : ''}`,
  ),
  'check.cascade': entry<{ count: number; isCut: boolean; from: number; to: number }>(
    ({ count, isCut, from, to }) =>
      `${isCut ? 'At least ' : ''}${count} later statements fail too, from line ${from} to line ${to}. They may follow from the first, so fix that one first. --json lists them.`,
    ({ count, isCut, from, to }) =>
      `뒤의 구문 ${count}개${isCut ? ' 이상' : ''}도 실패합니다(${from}~${to}번째 줄). 첫 실패 때문일 수 있으니 그것부터 고치세요. 목록은 --json으로 볼 수 있습니다.`,
  ),
  'check.bailed': entry<{ files: number }>(
    ({ files }) => `--bail left ${plural(files, 'file')} unchecked.`,
    ({ files }) => `--bail 때문에 파일 ${files}개는 검사하지 않았습니다.`,
  ),
};
