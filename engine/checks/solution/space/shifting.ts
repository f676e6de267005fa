// Mistakes in the loop that shifts lines towards the far end, after a clear or for the light zone.
import { msg, type Message } from '../../../core';
import { LANES, LINES, type Board } from '../../../game';
import type { Boards } from '../judge';
import {
  ALL_LANES,
  ALL_LINES,
  laneBits,
  LANES_LEFT_OUT,
  lineCells,
  mistake,
  type Change,
  type Mistake,
} from './mistake';
import { keepCells, onEveryLine, type Simulation } from './program';

/** `for (line = start; line >= end; line--) board[line] = board[line - distance]`, and then `board[0] = empty`. */
interface Loop {
  readonly start: (removed: number) => number;
  readonly end: number;
  readonly distance: (by: number) => number;
  readonly step: number;
  /** Whether an index of −1 is the last line, as in Python. */
  readonly wraps: boolean;
  readonly lanes: number;
  readonly isForwards: boolean;
  /** The cells that are emptied afterwards, and those that are filled. */
  readonly wipes: (by: number) => number;
  readonly fills: number;
  /** Right programs differ in these three. */
  readonly emptiesFirst: boolean;
  readonly emptiesSource: boolean;
  readonly isAtOnce: boolean;
}

/** Many programs have one function for both uses, and many a branch of its own for two lines. */
type Use = 'clear' | 'overflow' | 'both' | 'double clear' | 'double overflow';

interface Slip {
  readonly id: string;
  readonly says: (on: Boards, use: Use) => Message;
  readonly loop: Partial<Loop>;
}

const nearest = (by: number): number => (1 << (by * LANES)) - 1;

const RIGHT: Loop = {
  start: (removed) => removed,
  end: 1,
  distance: (by) => by,
  step: 1,
  wraps: false,
  lanes: 0b1111,
  isForwards: false,
  wipes: nearest,
  fills: 0,
  emptiesFirst: false,
  emptiesSource: false,
  isAtOnce: false,
};

const copied = (cells: number, from: number, to: number, lanes: number): number =>
  (cells & ~(lanes << (to * LANES))) | (from < 0 ? 0 : ((cells >> (from * LANES)) & lanes) << (to * LANES));

function shift(board: Board, loop: Loop, removed: number, by: number): void {
  if (loop.emptiesFirst) keepCells(board, ~(nearest(by) << ((removed - by + 1) * LANES)));
  const [start, end] = [Math.min(loop.start(removed), LINES - 1), loop.end + by - 1];
  for (let count = 0; count <= start - end; count += loop.step) {
    const to = loop.isForwards ? end + count : start - count;
    const source = to - loop.distance(by);
    const from = source < 0 && loop.wraps ? source + LINES : source;
    board.tiles = copied(board.tiles, from, to, loop.lanes);
    board.sideways = copied(board.sideways, from, to, loop.lanes);
    board.lengthways = copied(board.lengthways, from, to, loop.lanes);
    if (loop.emptiesSource && from >= 0) board.tiles &= ~(loop.lanes << (from * LANES));
  }
  keepCells(board, ~loop.wipes(by));
  board.tiles |= loop.fills;
}

function shiftsBy(loop: Loop, use: Use): Change {
  const clear: Simulation['clear'] = (turn, lines, phases) => {
    turn.events.push({ type: 'cleared', board: turn.common.side, lines: [], points: phases.points(lines) });
    if (loop.isAtOnce) shift(turn.board, loop, lines.at(-1) ?? 0, lines.length);
    else for (const line of lines) shift(turn.board, loop, line, 1);
    return true;
  };
  const push: Simulation['push'] = (turn, count) => {
    if (loop.isAtOnce) shift(turn.board, loop, LINES - 1, count);
    else for (let done = 0; done < count; done++) shift(turn.board, loop, LINES - 1, 1);
  };
  return (program) => {
    if (use === 'double clear')
      return { clear: (turn, lines, phases) => (lines.length > 1 ? clear : program.clear)(turn, lines, phases) };
    if (use === 'double overflow') return { push: (turn, count) => (count > 1 ? push : program.push)(turn, count) };
    return use === 'clear' ? { clear } : use === 'overflow' ? { push } : { clear, push };
  };
}

function endsAt(end: number): Slip[] {
  const lines = ALL_LINES.slice(0, end - 1);
  const says: Slip['says'] = (on, use) => msg('shifting.shiftLeavesLines', { on, use, lines });
  return [nearest, () => 0, () => nearest(2), () => lineCells([end - 1])].map((wipes) => ({
    id: 'shift-ends-early',
    says,
    loop: { end, wipes },
  }));
}

const SLIPS: readonly Slip[] = [
  { id: 'no-shift', says: (_, use) => msg('shifting.noShift', { use }), loop: { end: LINES, wipes: () => 0 } },
  { id: 'no-shift', says: (_, use) => msg('shifting.noShift', { use }), loop: { end: LINES } },
  ...[2, 3, 4, 5].flatMap(endsAt),
  ...[-1, 1, -2].map((by): Slip => ({
    id: 'shift-starts-off',
    says: (_, use) => msg('shifting.shiftStartsOff', { use, by }),
    loop: { start: (removed) => removed + by },
  })),
  ...[5, 4, 3, 2, 1].map((line): Slip => ({
    id: 'shift-starts-off',
    says: (on, use) => msg('shifting.shiftStartsAt', { on, use, line }),
    loop: { start: () => line },
  })),
  ...[1, 2, 3].map((distance): Slip => ({
    id: 'shift-distance',
    says: (_, use) => msg('shifting.shiftDistance', { use, distance }),
    loop: { distance: () => distance },
  })),
  {
    id: 'shift-distance',
    says: (_, use) => msg('shifting.shiftDistance', { use, distance: 2 }),
    loop: { distance: () => 2, wraps: true },
  },
  { id: 'shift-step', says: (_, use) => msg('shifting.step', { use }), loop: { step: 2 } },
  { id: 'shift-distance', says: (_, use) => msg('shifting.shiftInPlace', { use }), loop: { distance: () => 0 } },
  { id: 'shift-backwards', says: (_, use) => msg('shifting.shiftBackwards', { use }), loop: { distance: (by) => -by } },
  { id: 'shift-order', says: (_, use) => msg('shifting.shiftOrder', { use }), loop: { isForwards: true } },
  ...LANES_LEFT_OUT.flatMap((lanes): Slip[] => {
    const kept = 0b1111 & ~laneBits(lanes);
    const wipes = (by: number): number => nearest(by) & onEveryLine(kept);
    const says: Slip['says'] = (on, use) => msg('shifting.shiftLeavesLanes', { on, use, lanes });
    return [
      { id: 'shift-skips-lane', says, loop: { lanes: kept } },
      { id: 'shift-skips-lane', says, loop: { lanes: kept, wipes } },
      { id: 'not-emptied', says: (on, use) => msg('shifting.laneNotEmptied', { on, use, lanes }), loop: { wipes } },
    ];
  }),
  ...[0, 1].map((line): Slip => ({
    id: 'not-emptied',
    says: (on, use) => msg('shifting.notEmptied', { on, use, line }),
    loop: { wipes: (by) => nearest(by) & ~lineCells([line]) },
  })),
  { id: 'not-emptied', says: (on, use) => msg('shifting.notEmptied', { on, use, line: 0 }), loop: { wipes: () => 0 } },
  ...ALL_LINES.slice(1).flatMap((line): Slip[] => [
    {
      id: 'wrong-line-emptied',
      says: (on, use) => msg('shifting.emptiesToo', { on, use, line }),
      loop: { wipes: (by) => nearest(by) | lineCells([line]) },
    },
    {
      id: 'wrong-line-emptied',
      says: (on, use) => msg('shifting.emptiesInstead', { on, use, line }),
      loop: { wipes: () => lineCells([line]) },
    },
  ]),
  ...[ALL_LANES, ...ALL_LANES.map((lane) => [lane])].map((lanes): Slip => ({
    id: 'new-line-filled',
    says: (on, use) => msg('shifting.filled', { on, use, lanes }),
    loop: { fills: laneBits(lanes) },
  })),
];

const STYLES: readonly Partial<Loop>[] = [
  {},
  { emptiesFirst: true },
  { emptiesFirst: true, emptiesSource: true },
].flatMap((style) => [style, { ...style, isAtOnce: true }]);

export const LIGHT_STAYS: readonly Mistake[] = [3, 2].flatMap((end) =>
  [() => lineCells([end - 1]), () => 0].map((wipes) =>
    mistake('light-not-shifted', () => msg('shifting.lightStays'), shiftsBy({ ...RIGHT, end, wipes }, 'clear')),
  ),
);

export function shifting(uses: readonly Use[]): Mistake[] {
  return STYLES.flatMap((style) => {
    const possible = uses.filter((use) => style.isAtOnce === true || !use.startsWith('double'));
    return SLIPS.flatMap(({ id, says, loop }) =>
      possible.map((use) => mistake(id, (on) => says(on, use), shiftsBy({ ...RIGHT, ...style, ...loop }, use))),
    );
  });
}
