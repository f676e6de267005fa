import { msg, type Message } from '../../../core';
import { LANES, maskThrough, slideDistance } from '../../../game';
import type { Boards, JudgeProblem } from '../judge';
import { cellsIn, GROUPS, lineOf, shapeOf, SHAPES } from '../space/blocks';
import { ALL_LANES, ALL_LINES, lineCells } from '../space/mistake';
import { countCells, LIGHT, onEveryLine } from '../space/program';
import { supported, type Facts } from './facts';

/** One thing that can be true of a drop on one board. */
export interface Tag {
  readonly holds: (facts: Facts) => boolean;
  readonly says: (on: Boards) => Message;
}

const tag = (says: Tag['says'], holds: Tag['holds']): Tag => ({ says, holds });

const inLane = (cells: number, lane: number): boolean => (cells & onEveryLine(1 << lane)) !== 0;
const onLine = (cells: number, line: number): boolean => (cells & lineCells([line])) !== 0;
const hangs = ({ shape, block, before }: Facts, half: 'whole' | 'first' | 'second'): boolean =>
  shape === 'across' && (cellsIn(block, half) & ~supported(before)) !== 0;

function hasRoomBeyond({ block, before }: Facts): boolean {
  const room = slideDistance(0, block);
  return ALL_LINES.some((by) => by > 0 && by <= room && ((block << (by * LANES)) & before) === 0);
}

const LANDING: readonly Tag[] = [
  ...GROUPS.slice(1).map((blocks) =>
    tag(
      (on) => msg('situation.block', { on, blocks }),
      ({ shape }) => blocks.includes(shape),
    ),
  ),
  tag(
    () => msg('situation.atEdge'),
    ({ block }) => lineOf(block) === 5,
  ),
  tag(
    () => msg('situation.onTile'),
    ({ block }) => lineOf(block) < 5,
  ),
  tag(
    () => msg('situation.inLight'),
    ({ block }) => (block & LIGHT) !== 0,
  ),
  tag(
    () => msg('situation.hangs'),
    (facts) => hangs(facts, 'whole'),
  ),
  ...(['first', 'second'] as const).map((half) =>
    tag(
      (on) => msg('situation.halfHangs', { on, blocks: ['across'], half }),
      (facts) => hangs(facts, half),
    ),
  ),
  tag(() => msg('situation.hole'), hasRoomBeyond),
  tag(
    () => msg('situation.lanesDiffer'),
    ({ isDiagonal }) => !isDiagonal,
  ),
  ...[1, 2, 3, 4].map((line) =>
    tag(
      (on) => msg('situation.stopsAt', { on, line }),
      ({ block }) => lineOf(block) === line,
    ),
  ),
  ...[2, 3, 4].map((line) =>
    tag(
      (on) => msg('situation.reaches', { on, line }),
      ({ block }) => (block & maskThrough(line)) !== 0,
    ),
  ),
  ...ALL_LANES.flatMap((lane) => [
    tag(
      (on) => msg('situation.inLane', { on, lane }),
      ({ block }) => inLane(block, lane),
    ),
    tag(
      (on) => msg('situation.notInLane', { on, lane }),
      ({ block }) => !inLane(block, lane),
    ),
  ]),
  ...[1, -1].map((by) =>
    tag(
      (on) => msg('situation.beside', { on, by }),
      ({ block, before }) =>
        ALL_LANES.some(
          (lane) =>
            inLane(block, lane) &&
            ALL_LANES.includes(lane + by) &&
            !inLane(block, lane + by) &&
            inLane(before, lane + by),
        ),
    ),
  ),
  ...[2, 3].map((count) =>
    tag(
      () => msg('situation.lineHas', { count }),
      ({ block, before }) =>
        ALL_LINES.some((line) => onLine(block, line) && countCells((block | before) & lineCells([line])) >= count),
    ),
  ),
];

const CLEARING: readonly Tag[] = [
  tag(
    () => msg('situation.clears'),
    ({ waves }) => waves > 0,
  ),
  tag(
    () => msg('situation.clearsTwo'),
    ({ cleared }) => cleared.length > 1,
  ),
  tag(
    () => msg('situation.clearsOne'),
    ({ cleared }) => cleared.length === 1,
  ),
  tag(
    () => msg('situation.clearsNone'),
    ({ waves }) => waves === 0,
  ),
  tag(
    () => msg('situation.moves'),
    ({ moved }) => moved !== 0,
  ),
  tag(
    () => msg('situation.beyond'),
    ({ cleared }) => (cleared.at(-1) ?? 5) < 5,
  ),
  ...ALL_LINES.slice(2).map((line) =>
    tag(
      (on) => msg('situation.clearsLine', { on, line }),
      ({ cleared }) => cleared.includes(line),
    ),
  ),
  ...ALL_LINES.slice(0, 5).map((line) =>
    tag(
      (on) => msg('situation.movesLine', { on, line }),
      ({ moved }) => onLine(moved, line),
    ),
  ),
  ...ALL_LANES.map((lane) =>
    tag(
      (on) => msg('situation.movesLane', { on, lane }),
      ({ moved }) => inLane(moved, lane),
    ),
  ),
  tag(
    () => msg('situation.leavesGap'),
    ({ waves, settled }) => waves > 0 && (settled & ~supported(settled)) !== 0,
  ),
];

const FALLING: readonly Tag[] = [
  tag(
    () => msg('situation.furtherWave'),
    ({ waves }) => waves > 1,
  ),
  tag(
    () => msg('situation.fallsFar'),
    ({ falls }) => falls.some(({ by }) => by > 1),
  ),
  tag(
    () => msg('situation.fallsFurther'),
    ({ falls, cleared }) => falls.some(({ by }) => by > cleared.length),
  ),
  tag(
    () => msg('situation.leavesHanging'),
    ({ leavesHanging }) => leavesHanging,
  ),
  tag(
    () => msg('situation.cutsDomino'),
    ({ cutsDomino }) => cutsDomino,
  ),
  tag(
    () => msg('situation.severalFall'),
    ({ falls }) => falls.length > 1,
  ),
  tag(
    () => msg('situation.fallsToEdge'),
    ({ falls }) => falls.some(({ block, by }) => lineOf(block) + by === 5),
  ),
  tag(
    () => msg('situation.fallsOnTile'),
    ({ falls }) => falls.some(({ block, by }) => lineOf(block) + by < 5),
  ),
  ...SHAPES.map((shape) =>
    tag(
      (on) => msg('situation.falls', { on, blocks: [shape] }),
      ({ falls }) => falls.some(({ block }) => shapeOf(block) === shape),
    ),
  ),
];

const OVERFLOWING: readonly Tag[] = [
  tag(
    () => msg('situation.overflows'),
    ({ overflow }) => overflow > 0,
  ),
  tag(
    () => msg('situation.overflowsTwo'),
    ({ overflow }) => overflow > 1,
  ),
  tag(
    () => msg('situation.overflowsOne'),
    ({ overflow }) => overflow === 1,
  ),
  tag(
    () => msg('situation.overflowsNone'),
    ({ overflow }) => overflow === 0,
  ),
  ...ALL_LANES.map((lane) =>
    tag(
      (on) => msg('situation.holdsLane', { on, lane }),
      ({ settled }) => inLane(settled, lane),
    ),
  ),
];

export function tagsFor({ cascades }: JudgeProblem): Tag[] {
  return [...CLEARING, ...(cascades ? FALLING : []), ...OVERFLOWING, ...LANDING];
}
