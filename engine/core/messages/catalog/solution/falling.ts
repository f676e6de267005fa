// Mistakes in what falls after a clear.
import { plural } from '../../english';
import { entry, fixed } from '../../entry';
import { EN, KO, part, 부분, type Blocks, type On, type Part } from '../../places';

type Lines = { on: On; lines: readonly number[] };
type Line = { on: On; line: number };
type Lanes = { on: On; lanes: readonly number[] };
type Kind = { on: On; blocks: Blocks };

export const FALLING = {
  'falling.solves19235': fixed(
    'This solves the other problem, 19235: in 20061 all behind a cleared line shifts as one, and nothing falls by itself',
    '다른 문제인 19235번의 풀이입니다. 20061번에서는 지운 줄 뒤쪽이 통째로 밀리고, 블록이 따로 떨어지지 않습니다',
  ),
  'falling.solves20061': fixed(
    'This solves the other problem, 20061: in 19235 every block falls by itself after a clear',
    '다른 문제인 20061번의 풀이입니다. 19235번에서는 줄을 지운 뒤 블록이 각각 떨어집니다',
  ),
  'falling.blocksFall': fixed(
    'Blocks behind a cleared line fall as far as they can, but they must shift as one',
    '지운 줄 뒤쪽의 블록이 끝까지 떨어집니다. 통째로 밀려야 합니다',
  ),
  'falling.tilesFall': fixed(
    'After a clear each tile falls as far as it can, but all behind the line must shift as one',
    '줄을 지운 뒤 타일이 하나씩 끝까지 떨어집니다. 지운 줄 뒤쪽이 통째로 밀려야 합니다',
  ),
  'falling.breaks': fixed(
    'Dominoes break apart as they fall, but they must stay rigid',
    '두 칸짜리 블록이 떨어지면서 쪼개집니다. 붙은 채로 움직여야 합니다',
  ),
  'falling.nothingFalls': fixed('Nothing falls after a clear', '줄을 지운 뒤 아무것도 떨어지지 않습니다'),
  'falling.sticks': fixed(
    'Tiles of different blocks that lie side by side fall as one domino',
    '나란히 놓인 서로 다른 블록의 타일이 두 칸짜리 블록처럼 함께 떨어집니다',
  ),
  'falling.fallOrder': fixed(
    'A falling block stops on another block that then falls away from under it',
    '떨어지는 블록이 다른 블록 위에 멈춘 뒤, 그 아래 블록이 더 떨어집니다',
  ),
  'falling.fallsByCleared': fixed(
    'A block falls by no more than the number of cleared lines, but it must fall as far as it can',
    '블록이 지운 줄의 수만큼만 떨어집니다. 막힐 때까지 떨어져야 합니다',
  ),
  'falling.blockStays': entry<Kind>(
    ({ on, blocks }) => `${EN.blocks(on, blocks)} does not fall after a clear`,
    ({ on, blocks }) => `줄을 지운 뒤 ${KO.blocks(on, blocks)}이 떨어지지 않습니다`,
  ),
  'falling.fallsAtMost': entry<Kind & { most: number }>(
    ({ on, blocks, most }) =>
      `${EN.blocks(on, blocks)} falls only ${plural(most, 'line')} after a clear, but it must fall as far as it can`,
    ({ on, blocks, most }) =>
      `줄을 지운 뒤 ${KO.blocks(on, blocks)}이 ${most}칸만 떨어집니다. 막힐 때까지 떨어져야 합니다`,
  ),
  'falling.fallsTo': entry<Kind & Line>(
    ({ on, blocks, line }) => `after a clear, ${EN.blocks(on, blocks)} falls no further than ${EN.lines(on, [line])}`,
    ({ on, blocks, line }) => `줄을 지운 뒤 ${KO.blocks(on, blocks)}이 ${KO.lines(on, [line])}까지만 떨어집니다`,
  ),
  'falling.fallUnchecked': entry<Part>(
    (a) => `in a fall, only the way of ${part(a)} is checked`,
    (a) => `블록을 떨어뜨릴 때 ${부분(a)}이 막히는지만 확인합니다`,
  ),
  'falling.linesStay': entry<Lines>(
    ({ on, lines }) => `blocks in ${EN.lines(on, lines)} do not fall after a clear`,
    ({ on, lines }) => `줄을 지운 뒤 ${KO.lines(on, lines)}의 블록이 떨어지지 않습니다`,
  ),
  'falling.lanesStay': entry<Lanes>(
    ({ on, lanes }) => `blocks in ${EN.lanes(on, lanes)} do not fall after a clear`,
    ({ on, lanes }) => `줄을 지운 뒤 ${KO.lanes(on, lanes)}의 블록이 떨어지지 않습니다`,
  ),
  'falling.clearLeaves': entry<Lanes>(
    ({ on, lanes }) => `a cleared line keeps its tiles in ${EN.lanes(on, lanes)}`,
    ({ on, lanes }) => `줄을 지울 때 ${KO.lanes(on, lanes)}의 타일을 남깁니다`,
  ),
  'falling.breaksIn': entry<Lanes>(
    ({ on, lanes }) => `a domino in ${EN.lanes(on, lanes)} breaks apart as it falls`,
    ({ on, lanes }) => `${KO.lanes(on, lanes)}에 걸친 블록이 떨어지면서 쪼개집니다`,
  ),
  'falling.lost': entry<Part>(
    (a) => `${part(a)} is lost when it falls`,
    (a) => `${부분(a)}이 떨어지면서 사라집니다`,
  ),
  'falling.copied': entry<Part>(
    (a) => `${part(a)} that falls is not erased where it was`,
    (a) => `${부분(a)}을 떨어뜨린 뒤 원래 자리를 비우지 않습니다`,
  ),
};
