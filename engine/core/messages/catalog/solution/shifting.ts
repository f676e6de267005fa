// Mistakes in the loop that shifts lines.
import { plural } from '../../english';
import { entry, fixed } from '../../entry';
import { ahead, EN, KO, 앞뒤, type On } from '../../places';

type Lines = { on: On; lines: readonly number[] };
type Line = { on: On; line: number };
type Lanes = { on: On; lanes: readonly number[] };
type By = { by: number };
type Shift = { use: 'clear' | 'overflow' | 'both' | 'double clear' | 'double overflow' };

const shift = ({ use }: Shift): string =>
  ({
    clear: 'the shift after a clear',
    overflow: 'the shift for the light zone',
    both: 'every shift',
    'double clear': 'the shift after two lines clear at once',
    'double overflow': 'the shift for two used light lines',
  })[use];
const 밀기 = ({ use }: Shift): string =>
  ({
    clear: '줄을 지우고 밀 때',
    overflow: '연한 칸 때문에 밀 때',
    both: '줄을 밀 때마다',
    'double clear': '두 줄을 한꺼번에 지우고 밀 때',
    'double overflow': '연한 칸 때문에 두 줄을 밀 때',
  })[use];

export const SHIFTING = {
  'shifting.lightStays': fixed(
    'The light lines are not shifted after a clear, but they move along with the rest',
    '줄을 지운 뒤 연한 칸의 블록을 밀지 않습니다. 연한 칸의 블록도 함께 움직여야 합니다',
  ),
  'shifting.noShift': entry<Shift>(
    (a) => `${shift(a)} moves nothing`,
    (a) => `${밀기(a)} 아무것도 움직이지 않습니다`,
  ),
  'shifting.shiftLeavesLines': entry<Shift & Lines>(
    (a) => `${shift(a)} does not move ${EN.lines(a.on, a.lines)}`,
    (a) => `${밀기(a)} ${KO.lines(a.on, a.lines)}을 옮기지 않습니다`,
  ),
  'shifting.shiftStartsOff': entry<Shift & By>(
    (a) => `${shift(a)} starts ${ahead(a.by)}`,
    (a) => `${밀기(a)} ${앞뒤(a.by)} 줄에서 시작합니다`,
  ),
  'shifting.shiftStartsAt': entry<Shift & Line>(
    (a) => `${shift(a)} always starts at ${EN.lines(a.on, [a.line])}`,
    (a) => `${밀기(a)} 항상 ${KO.lines(a.on, [a.line])}에서 시작합니다`,
  ),
  'shifting.shiftDistance': entry<Shift & { distance: number }>(
    (a) => `${shift(a)} moves tiles by ${plural(a.distance, 'line')}, however many have gone`,
    (a) => `${밀기(a)} 사라진 줄의 수와 상관없이 ${a.distance}칸씩 옮깁니다`,
  ),
  'shifting.shiftInPlace': entry<Shift>(
    (a) => `${shift(a)} leaves each line where it is`,
    (a) => `${밀기(a)} 각 줄을 제자리에 그대로 둡니다`,
  ),
  'shifting.shiftBackwards': entry<Shift>(
    (a) => `${shift(a)} moves tiles the wrong way`,
    (a) => `${밀기(a)} 타일을 반대 방향으로 옮깁니다`,
  ),
  'shifting.shiftOrder': entry<Shift>(
    (a) => `${shift(a)} makes every line that it moves the same as the nearest one`,
    (a) => `${밀기(a)} 옮기는 줄을 모두 가장 가까운 줄과 똑같이 만듭니다`,
  ),
  'shifting.shiftLeavesLanes': entry<Shift & Lanes>(
    (a) => `${shift(a)} leaves out ${EN.lanes(a.on, a.lanes)}`,
    (a) => `${밀기(a)} ${KO.lanes(a.on, a.lanes)}을 빠뜨립니다`,
  ),
  'shifting.laneNotEmptied': entry<Shift & Lanes>(
    (a) => `${shift(a)} does not empty ${EN.lanes(a.on, a.lanes)} of the line that it frees`,
    (a) => `${밀기(a)} 새로 생긴 줄의 ${KO.lanes(a.on, a.lanes)}을 비우지 않습니다`,
  ),
  'shifting.notEmptied': entry<Shift & Line>(
    (a) => `${shift(a)} does not empty ${EN.lines(a.on, [a.line])}`,
    (a) => `${밀기(a)} ${KO.lines(a.on, [a.line])}을 비우지 않습니다`,
  ),
  'shifting.emptiesToo': entry<Shift & Line>(
    (a) => `${shift(a)} also empties ${EN.lines(a.on, [a.line])}`,
    (a) => `${밀기(a)} ${KO.lines(a.on, [a.line])}까지 비웁니다`,
  ),
  'shifting.emptiesInstead': entry<Shift & Line>(
    (a) => `${shift(a)} empties ${EN.lines(a.on, [a.line])} in place of the line that it frees`,
    (a) => `${밀기(a)} 새로 생긴 줄 대신 ${KO.lines(a.on, [a.line])}을 비웁니다`,
  ),
  'shifting.filled': entry<Shift & Lanes>(
    (a) => `${shift(a)} puts tiles in ${EN.lanes(a.on, a.lanes)} of the line that it frees`,
    (a) => `${밀기(a)} 새로 생긴 줄의 ${KO.lanes(a.on, a.lanes)}에 타일을 채웁니다`,
  ),
  'shifting.step': entry<Shift>(
    (a) => `${shift(a)} moves only every other line`,
    (a) => `${밀기(a)} 한 줄씩 건너뛰며 옮깁니다`,
  ),
};
