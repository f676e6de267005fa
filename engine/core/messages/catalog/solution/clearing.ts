// Mistakes in which lines are cleared, and in what they score.
import { plural } from '../../english';
import { entry, fixed } from '../../entry';
import { ahead, EN, KO, 앞뒤, type On } from '../../places';

type Lines = { on: On; lines: readonly number[] };
type Lanes = { on: On; lanes: readonly number[] };
type By = { by: number };

export const CLEARING = {
  'clearing.secondMissed': fixed(
    'When two lines are full at once, only one of them is cleared',
    '두 줄이 한꺼번에 가득 차면 그중 한 줄만 사라집니다',
  ),
  'clearing.oneLine': fixed(
    'Only one line is cleared in a drop, but a domino can fill two at once',
    '블록 하나에 한 줄만 사라집니다. 두 칸짜리 블록은 두 줄을 한꺼번에 채울 수 있습니다',
  ),
  'clearing.oneWave': fixed(
    'Only one wave is cleared, but blocks that fall can fill lines again',
    '줄을 한 번만 지웁니다. 떨어진 블록이 줄을 다시 채울 수 있습니다',
  ),
  'clearing.neverClears': fixed('A full line is never cleared', '가득 찬 줄을 지우지 않습니다'),
  'clearing.lineUnchecked': entry<Lines>(
    ({ on, lines }) => `the search for full lines leaves out ${EN.lines(on, lines)}`,
    ({ on, lines }) => `가득 찬 줄을 찾을 때 ${KO.lines(on, lines)}을 빠뜨립니다`,
  ),
  'clearing.fullWithout': entry<Lanes>(
    ({ on, lanes }) => `the test for a full line leaves out ${EN.lanes(on, lanes)}`,
    ({ on, lanes }) => `줄이 가득 찼는지 확인할 때 ${KO.lanes(on, lanes)}을 빠뜨립니다`,
  ),
  'clearing.fullAtLeast': entry<{ count: number }>(
    ({ count }) => `a line is cleared once it has ${plural(count, 'tile')}, but it needs 4`,
    ({ count }) => `타일이 ${count}개만 있어도 줄을 지웁니다. 4개가 있어야 합니다`,
  ),
  'clearing.fullExactly': entry<{ count: number }>(
    ({ count }) => `a line is cleared when it has exactly ${plural(count, 'tile')}, but it needs 4`,
    ({ count }) => `타일이 정확히 ${count}개일 때 줄을 지웁니다. 4개가 있어야 합니다`,
  ),
  'clearing.wrongLine': entry<By>(
    ({ by }) => `when a line is full, the one that goes is ${ahead(by)}`,
    ({ by }) => `가득 찬 줄 대신 ${앞뒤(by)} 줄을 지웁니다`,
  ),
  'clearing.staleIndices': fixed(
    'When two lines are full at once, one of them stays, and the line behind it goes in its place',
    '두 줄이 한꺼번에 가득 차면 한 줄은 남고, 그 뒤의 줄이 대신 사라집니다',
  ),
  'clearing.lineByLine': fixed(
    'Blocks fall after each full line, but all full lines must go before anything falls',
    '줄을 하나 지울 때마다 블록을 떨어뜨립니다. 가득 찬 줄을 모두 지운 뒤에 떨어뜨려야 합니다',
  ),
  'clearing.points': entry<{ points: number }>(
    ({ points }) => `a cleared line scores ${points}, but it must score 1`,
    ({ points }) => `지운 줄 하나에 1점이 아니라 ${points}점을 줍니다`,
  ),
  'clearing.doublePoints': entry<{ points: number }>(
    ({ points }) => `two lines that clear at once score ${points}, but they must score 2`,
    ({ points }) => `두 줄을 한꺼번에 지우면 2점이 아니라 ${points}점을 줍니다`,
  ),
  'clearing.overflowScores': fixed(
    'A line that the light zone pushes out scores a point, but only full lines do',
    '연한 칸 때문에 밀려난 줄에도 점수를 줍니다. 가득 찬 줄만 점수가 됩니다',
  ),
};
