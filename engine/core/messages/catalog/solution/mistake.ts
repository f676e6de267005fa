// How a named mistake is told, and mistakes in the final count. `mistake.on` ends each sentence.
import { boardName } from '../../boards';
import { entry, fixed, type Nested } from '../../entry';
import { EN, KO, signed, type On } from '../../places';

type Lines = { on: On; lines: readonly number[] };
type Lanes = { on: On; lanes: readonly number[] };
type By = { by: number };

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const MISTAKE = {
  'mistake.on': entry<{ what: Nested; on: On }>(
    ({ what, on }, say) => `${capital(say(what))}${on === 'both' ? '' : ` (on ${on} only)`}.`,
    ({ what, on }, say) => `${say(what)}${on === 'both' ? '' : `(${boardName(on)}에서만)`}.`,
  ),
  'mistake.several': entry<{ sentences: readonly Nested[] }>(
    ({ sentences }, say) => `Two at once. ${sentences.map(say).join(' ')}`,
    ({ sentences }, say) => `두 가지가 겹쳐 있습니다. ${sentences.map(say).join(' ')}`,
  ),

  'mistake.notCounted': fixed('The final count leaves out all the tiles', '마지막에 타일을 하나도 세지 않습니다'),
  'mistake.linesNotCounted': entry<Lines>(
    ({ on, lines }) => `the final count of tiles leaves out ${EN.lines(on, lines)}`,
    ({ on, lines }) => `마지막에 타일을 셀 때 ${KO.lines(on, lines)}을 빠뜨립니다`,
  ),
  'mistake.lanesNotCounted': entry<Lanes>(
    ({ on, lanes }) => `the final count of tiles leaves out ${EN.lanes(on, lanes)}`,
    ({ on, lanes }) => `마지막에 타일을 셀 때 ${KO.lanes(on, lanes)}을 빠뜨립니다`,
  ),
  'mistake.countedAs': entry<{ times: number }>(
    ({ times }) => `the final count takes each tile as ${times}`,
    ({ times }) => `마지막에 타일 하나를 ${times}개로 셉니다`,
  ),
  'mistake.countsEmpty': fixed(
    'The final count is of the empty cells, not of the tiles',
    '마지막에 타일이 아니라 빈칸을 셉니다',
  ),
  'mistake.countOff': entry<By>(
    ({ by }) => `the final count of tiles is always off by ${signed(by)}`,
    ({ by }) => `마지막에 센 타일 수가 항상 ${signed(by)}만큼 어긋납니다`,
  ),
  'mistake.countsAll': fixed('The final count takes every cell for a tile', '마지막에 모든 칸을 타일로 셉니다'),
  'mistake.countedTwice': entry<{ side: 'green' | 'blue' }>(
    ({ side }) => `the final count takes ${side}'s tiles twice, and leaves out the other board`,
    ({ side }) => `마지막에 ${boardName(side)}의 타일만 두 번 세고, 다른 보드는 세지 않습니다`,
  ),
  'mistake.scoreOff': entry<By>(
    ({ by }) => `the score is always off by ${signed(by)}`,
    ({ by }) => `점수가 항상 ${signed(by)}만큼 어긋납니다`,
  ),
};
