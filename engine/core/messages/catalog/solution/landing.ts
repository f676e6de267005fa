// Mistakes in where a block comes in and lands.
import { entry, fixed } from '../../entry';
import { ahead, EN, KO, part, signed, 부분, 앞뒤, type Blocks, type On, type Part, type Shape } from '../../places';

type Lines = { on: On; lines: readonly number[] };
type Line = { on: On; line: number };
type Kind = { on: On; blocks: Blocks };
type By = { by: number };

const axis = (on: On): string => ({ green: 'y', blue: 'x', both: 'y (on blue, x)' })[on];
const 축 = (on: On): string => ({ green: 'y', blue: 'x', both: 'y(파란색 보드는 x)' })[on];
const other = (on: On): string => ({ green: 'x in place of y', blue: 'y in place of x', both: 'x and y swapped' })[on];
const 반대 = (on: On): string =>
  ({ green: 'y 대신 x를 씁니다', blue: 'x 대신 y를 씁니다', both: 'x와 y를 바꿔 씁니다' })[on];

export const LANDING = {
  'landing.notTurned': fixed(
    'Blocks are not turned for blue: a domino that lies across green lies along blue, and the reverse',
    '파란색 보드에서 블록의 방향을 바꾸지 않습니다. 초록색 보드에서 옆으로 누워 움직이는 두 칸짜리 블록은 파란색 보드에서 길이 방향으로 움직이고, 그 반대도 마찬가지입니다',
  ),
  'landing.lost': entry<Part>(
    (a) => `${part(a)} is never put on the board`,
    (a) => `${부분(a)}을 보드에 놓지 않습니다`,
  ),
  'landing.wrongCoordinate': entry<Kind>(
    ({ on, blocks }) => `${EN.blocks(on, blocks)} is dropped with ${other(on)}`,
    ({ on, blocks }) => `${KO.blocks(on, blocks)}을 놓을 때 ${반대(on)}`,
  ),
  'landing.wrongShape': entry<Kind & { shape: Shape }>(
    ({ on, blocks, shape }) => `${EN.blocks(on, blocks)} is taken for ${EN.blocks(on, [shape])}`,
    ({ on, blocks, shape }) => `${KO.blocks(on, blocks)}을 ${KO.blocks(on, [shape])}으로 취급합니다`,
  ),
  'landing.wrongLane': entry<Kind & By>(
    ({ on, blocks, by }) => `${EN.blocks(on, blocks)} is dropped with its ${axis(on)} off by ${signed(by)}`,
    ({ on, blocks, by }) => `${KO.blocks(on, blocks)}을 놓을 때 ${축(on)} 좌표가 ${signed(by)}만큼 어긋납니다`,
  ),

  'landing.holes': fixed(
    'Blocks land in covered holes, past tiles that should stop them',
    '블록이 막고 있는 타일을 지나, 위가 막힌 빈칸에 놓입니다',
  ),
  'landing.holesFor': entry<Kind>(
    ({ on, blocks }) => `${EN.blocks(on, blocks)} lands in covered holes`,
    ({ on, blocks }) => `${KO.blocks(on, blocks)}이 위가 막힌 빈칸에 놓입니다`,
  ),
  'landing.stopsShort': entry<Kind & Line>(
    ({ on, blocks, line }) =>
      `${EN.blocks(on, blocks)} slides no further than ${EN.lines(on, [line])}, but it must go on to the edge`,
    ({ on, blocks, line }) => `${KO.blocks(on, blocks)}이 경계까지 가지 못하고 ${KO.lines(on, [line])}에서 멈춥니다`,
  ),
  'landing.passes': entry<Kind & Lines>(
    ({ on, blocks, lines }) => `${EN.blocks(on, blocks)} is not stopped by tiles in ${EN.lines(on, lines)}`,
    ({ on, blocks, lines }) => `${KO.blocks(on, blocks)}이 ${KO.lines(on, lines)}의 타일에 막히지 않습니다`,
  ),
  'landing.stopsOff': entry<Kind & By>(
    ({ on, blocks, by }) => `${EN.blocks(on, blocks)} that meets a tile stops ${ahead(-by)}`,
    ({ on, blocks, by }) => `${KO.blocks(on, blocks)}이 타일을 만나면 ${앞뒤(-by)} 곳에서 멈춥니다`,
  ),
  'landing.lostAtEdge': entry<Kind>(
    ({ on, blocks }) => `${EN.blocks(on, blocks)} that reaches the far edge is never put on the board`,
    ({ on, blocks }) => `경계까지 간 ${KO.blocks(on, blocks)}을 보드에 놓지 않습니다`,
  ),
  'landing.unchecked': entry<Part>(
    (a) => `nothing stops ${part(a)}: only the way of its other tile is checked`,
    (a) => `${부분(a)}이 막히는지 확인하지 않고, 다른 타일의 앞만 봅니다`,
  ),
  'landing.bothBlocked': entry<{ on: On }>(
    ({ on }) => `${EN.blocks(on, ['across'])} stops only when both its tiles are blocked, but one is enough`,
    ({ on }) => `${KO.blocks(on, ['across'])}이 두 타일이 모두 막혀야 멈춥니다. 하나만 막혀도 멈춰야 합니다`,
  ),
  'landing.deeperHalf': entry<{ on: On }>(
    ({ on }) => `${EN.blocks(on, ['across'])} goes as far as the freer of its tiles could, but the other must stop it`,
    ({ on }) =>
      `${KO.blocks(on, ['across'])}이 두 타일 중 더 멀리 갈 수 있는 쪽을 따라갑니다. 먼저 막히는 쪽에서 멈춰야 합니다`,
  ),
  'landing.looksAhead': entry<Part & By>(
    (a) => `the check for what stops ${part(a)} looks ${ahead(a.by)}`,
    (a) => `${부분(a)}이 막히는지 확인할 때 ${앞뒤(a.by)} 칸을 봅니다`,
  ),
  'landing.looksAside': entry<Part & By>(
    (a) => `the check for what stops ${part(a)} has its ${axis(a.on)} off by ${signed(a.by)}`,
    (a) => `${부분(a)}이 막히는지 확인할 때 ${축(a.on)} 좌표가 ${signed(a.by)}만큼 어긋납니다`,
  ),
  'landing.looksByOther': entry<Part>(
    (a) => `the check for what stops ${part(a)} has ${other(a.on)}`,
    (a) => `${부분(a)}이 막히는지 확인할 때 ${반대(a.on)}`,
  ),
  'landing.writtenAhead': entry<Part & By>(
    (a) => `${part(a)} is written ${ahead(a.by)}`,
    (a) => `${부분(a)}을 ${앞뒤(a.by)} 곳에 놓습니다`,
  ),
  'landing.writtenAside': entry<Part & By>(
    (a) => `${part(a)} is written with its ${axis(a.on)} off by ${signed(a.by)}`,
    (a) => `${부분(a)}을 보드에 쓸 때 ${축(a.on)} 좌표가 ${signed(a.by)}만큼 어긋납니다`,
  ),
  'landing.writtenByOther': entry<Part>(
    (a) => `${part(a)} is written with ${other(a.on)}`,
    (a) => `${부분(a)}을 보드에 쓸 때 ${반대(a.on)}`,
  ),
  'landing.writtenOnLine': entry<Part & Line>(
    (a) => `${part(a)} is always written in ${EN.lines(a.on, [a.line])}`,
    (a) => `${부분(a)}을 항상 ${KO.lines(a.on, [a.line])}에 놓습니다`,
  ),
  'landing.writtenInLane': entry<Part & { lane: number }>(
    (a) => `${part(a)} is always written in ${EN.lanes(a.on, [a.lane])}`,
    (a) => `${부분(a)}을 항상 ${KO.lanes(a.on, [a.lane])}에 놓습니다`,
  ),

  'landing.passesAll': entry<Kind>(
    ({ on, blocks }) => `no tile stops ${EN.blocks(on, blocks)}`,
    ({ on, blocks }) => `${KO.blocks(on, blocks)}이 타일에 막히지 않습니다`,
  ),
  'landing.twoNeeded': fixed(
    'A block stops only when two tiles side by side are in its way, but one is enough',
    '타일 두 개가 나란히 막고 있어야 블록이 멈춥니다. 하나만 막혀도 멈춰야 합니다',
  ),
  'landing.inverted': entry<Part>(
    (a) => `the check for what stops ${part(a)} is inverted: an empty cell stops it, and a tile does not`,
    (a) => `${부분(a)}이 막히는지 확인하는 조건이 반대입니다. 빈칸에서 멈추고 타일은 지나갑니다`,
  ),
  'landing.checksWide': entry<Kind>(
    ({ on, blocks }) =>
      `the check of the way for a second tile, which is meant for ${EN.blocks(on, ['across'])}, is made for ${blocks.length === 3 ? 'every block' : EN.blocks(on, blocks)}`,
    ({ on, blocks }) =>
      `${KO.blocks(on, ['across'])}에만 필요한 옆 칸 확인을 ${blocks.length === 3 ? '모든 ' : ''}${KO.blocks(on, blocks)}에 합니다`,
  ),
  'landing.secondFor': entry<Kind & { shape: Shape }>(
    ({ on, blocks, shape }) =>
      `the second tile of ${EN.blocks(on, [shape])} is written for ${blocks.length === 3 ? 'every block' : EN.blocks(on, blocks)}`,
    ({ on, blocks, shape }) =>
      `${KO.blocks(on, [shape])}의 두 번째 타일을 ${blocks.length === 3 ? '모든 ' : ''}${KO.blocks(on, blocks)}에 붙입니다`,
  ),
  'landing.mixedUp': entry<{ on: On; swaps: readonly { from: Shape; to: Shape | undefined }[] }>(
    ({ on, swaps }) =>
      swaps
        .map(({ from, to }) => `${EN.blocks(on, [from])} is ${to ? `taken for ${EN.blocks(on, [to])}` : 'left out'}`)
        .join(', and '),
    ({ on, swaps }) =>
      swaps
        .map(
          ({ from, to }) => `${KO.blocks(on, [from])}을 ${to ? `${KO.blocks(on, [to])}으로 취급합니다` : '빠뜨립니다'}`,
        )
        .join('. 또 '),
  ),
};
