// Mistakes in handling the light zone.
import { plural } from '../../english';
import { entry, fixed } from '../../entry';
import { EN, KO, type On } from '../../places';

type Lines = { on: On; lines: readonly number[] };
type Line = { on: On; line: number };
type Lanes = { on: On; lanes: readonly number[] };

const MOMENTS = {
  landing: ['before the clears', '줄을 지우기 전에'],
  clears: ['before the light zone is handled', '연한 칸을 처리하기 전에'],
  drop: ['at the end', '마지막에'],
} as const;

export const LIGHT = {
  'light.zoneFirst': fixed(
    'The light zone is handled before the clears, but it must come after them',
    '줄을 지우기 전에 연한 칸을 처리합니다. 줄을 먼저 지워야 합니다',
  ),
  'light.overflowsOne': fixed(
    'Only one line is dropped when both light lines are used, but two must go',
    '연한 칸 두 줄에 모두 블록이 있어도 한 줄만 밀어냅니다. 두 줄을 밀어내야 합니다',
  ),
  'light.neverOverflows': fixed(
    'Tiles in the light zone never push a line out',
    '연한 칸에 블록이 있어도 줄을 밀어내지 않습니다',
  ),
  'light.watches': entry<Lines>(
    ({ on, lines }) => `the light zone is taken to be ${EN.lines(on, lines)}, but it is 0 and 1`,
    ({ on, lines }) => `${KO.lines(on, lines)}을 연한 칸으로 봅니다. 연한 칸은 0번과 1번 줄입니다`,
  ),
  'light.innerFirst': fixed(
    'When both light lines are used, one line is pushed out, and a tile stays in the light zone',
    '연한 칸의 두 줄에 모두 타일이 있으면 한 줄만 밀려나고, 타일 하나가 연한 칸에 남습니다',
  ),
  'light.overflowCount': entry<{ one: number; two: number }>(
    ({ one, two }) =>
      `one used light line pushes out ${plural(one, 'line')} and two push out ${two}, but it must be 1 and 2`,
    ({ one, two }) =>
      `블록이 있는 연한 줄이 하나면 ${one}줄, 둘이면 ${two}줄을 밀어냅니다. 각각 1줄과 2줄이어야 합니다`,
  ),
  'light.perTile': fixed(
    'A line is pushed out for each tile in the light zone, but it must be one for each light line that is used',
    '연한 칸의 타일 수만큼 줄을 밀어냅니다. 블록이 있는 줄의 수만큼 밀어내야 합니다',
  ),
  'light.oneMore': fixed(
    'One line too many is pushed out at every drop, even with an empty light zone',
    '연한 칸이 비어 있어도, 블록을 놓을 때마다 한 줄을 더 밀어냅니다',
  ),
  'light.lightLanes': entry<Lanes>(
    ({ on, lanes }) => `the search for tiles in the light zone leaves out ${EN.lanes(on, lanes)}`,
    ({ on, lanes }) => `연한 칸에서 타일을 찾을 때 ${KO.lanes(on, lanes)}을 빠뜨립니다`,
  ),
  'light.lightNeeds': entry<{ count: number }>(
    ({ count }) => `a light line counts as used only with ${count} tiles, but one is enough`,
    ({ count }) => `연한 줄에 타일이 ${count}개는 있어야 밀어냅니다. 하나만 있어도 밀어내야 합니다`,
  ),
  'light.lightExactlyOne': fixed(
    'A light line counts as used only with exactly one tile, but a domino can put two there',
    '연한 줄에 타일이 정확히 하나일 때만 밀어냅니다. 두 칸짜리 블록은 타일 두 개를 놓을 수 있습니다',
  ),
  'light.lightInverted': fixed(
    'A light line pushes a line out when it is empty, and not when it is used',
    '연한 줄에 블록이 있을 때가 아니라 비어 있을 때 줄을 밀어냅니다',
  ),
  'light.lightAlways': fixed(
    'A light line pushes a line out even when it is empty',
    '연한 줄이 비어 있어도 줄을 밀어냅니다',
  ),
  'light.wiped': entry<Line & { moment: keyof typeof MOMENTS }>(
    ({ on, line, moment }) => `${EN.lines(on, [line])} is wiped at every drop, ${MOMENTS[moment][0]}`,
    ({ on, line, moment }) => `블록을 놓을 때마다 ${MOMENTS[moment][1]} ${KO.lines(on, [line])}을 비웁니다`,
  ),
  'light.neverSettles': fixed(
    'Neither full lines nor the light zone are ever handled',
    '가득 찬 줄도 연한 칸도 처리하지 않습니다',
  ),
};
