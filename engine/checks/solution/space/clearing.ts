// Mistakes in which lines are cleared, and in what they score.
import { msg } from '../../../core';
import { fullLines, LANES, occupiedLines, type Phases } from '../../../game';
import { firstCell, lineOf } from './blocks';
import {
  ALL_LINES,
  laneBits,
  LANES_LEFT_OUT,
  lineCells,
  LINES_LEFT_OUT,
  mistake,
  type Change,
  type Mistake,
} from './mistake';
import { countCells, keepCells, onEveryLine } from './program';

const FAR_FIRST = ALL_LINES.toReversed();

/** Looks at each line once, and clears it there and then. */
export function scanning(order: readonly number[]): Phases['scan'] {
  return (turn, phases) => {
    for (const line of order)
      if ((phases.full(turn.board.tiles) >> (line * LANES)) & 1) phases.clear(turn, [line], phases);
  };
}

/** One wave, of those full lines that `choose` keeps, in its order. */
function once(choose: (lines: number[]) => readonly (readonly number[])[]): Change {
  return () => ({
    scan(turn, phases) {
      for (const lines of choose(occupiedLines(phases.full(turn.board.tiles))))
        if (lines.length > 0) phases.clear(turn, lines, phases);
    },
  });
}

/** Only the line of one end of the block is looked at. The end is remembered from where it was written. */
function onlyTheBlocks(end: (cells: number) => number): Change {
  return ({ place, full }) => {
    let line = 0;
    return {
      place(block, distance, otherLane) {
        const cells = place(block, distance, otherLane);
        line = cells ? lineOf(end(cells)) : 0;
        return cells;
      },
      scan(turn, phases) {
        if ((full(turn.board.tiles) >> (line * LANES)) & 1) phases.clear(turn, [line], phases);
      },
    };
  };
}

function fullWhen(test: (tiles: number) => boolean): Change {
  return () => ({
    full: (tiles) =>
      ALL_LINES.reduce(
        (full, line) => (test(countCells((tiles >> (line * LANES)) & 0b1111)) ? full | (1 << (line * LANES)) : full),
        0,
      ),
  });
}

export const ONE_WAVE = mistake(
  'one-wave',
  () => msg('clearing.oneWave'),
  once((lines) => [lines]),
);

export const SCANNING: readonly Mistake[] = [
  mistake(
    'second-line-missed',
    () => msg('clearing.secondMissed'),
    () => ({ scan: scanning(FAR_FIRST) }),
  ),
  ...[
    onlyTheBlocks((cells) => cells),
    onlyTheBlocks(firstCell),
    once((lines) => [lines.slice(-1)]),
    once((lines) => [lines.slice(0, 1)]),
  ].map((change) => mistake('one-line-checked', () => msg('clearing.oneLine'), change)),
  mistake(
    'never-clears',
    () => msg('clearing.neverClears'),
    () => ({ full: () => 0 }),
  ),
  ...LINES_LEFT_OUT.map((lines) => {
    const seen = ~lineCells(lines);
    return mistake(
      'line-unchecked',
      (on) => msg('clearing.lineUnchecked', { on, lines }),
      ({ full }) => ({ full: (tiles) => full(tiles) & seen }),
    );
  }),
  ...LANES_LEFT_OUT.map((lanes) => {
    const assumed = onEveryLine(laneBits(lanes));
    return mistake(
      'full-too-soon',
      (on) => msg('clearing.fullWithout', { on, lanes }),
      ({ full }) => ({ full: (tiles) => full(tiles | assumed) }),
    );
  }),
  ...[3, 2, 1].flatMap((count) => [
    mistake(
      'full-too-soon',
      () => msg('clearing.fullAtLeast', { count }),
      fullWhen((tiles) => tiles >= count),
    ),
    mistake(
      'full-too-soon',
      () => msg('clearing.fullExactly', { count }),
      fullWhen((tiles) => tiles === count),
    ),
  ]),
  ...[1, -1].map((by) =>
    mistake(
      'wrong-line-cleared',
      () => msg('clearing.wrongLine', { by }),
      () => ({
        scan(turn, phases) {
          for (const line of occupiedLines(fullLines(turn.board.tiles))) phases.clear(turn, [line + by], phases);
        },
      }),
    ),
  ),
];

/** Where lines shift as one. */
export const STALE_INDICES = [false, true].map((emptiesFirst) =>
  mistake(
    'stale-indices',
    () => msg('clearing.staleIndices'),
    () => ({
      scan(turn, phases) {
        const lines = occupiedLines(phases.full(turn.board.tiles));
        if (emptiesFirst) keepCells(turn.board, ~lineCells(lines));
        for (const line of lines.reverse()) phases.clear(turn, [line], phases);
      },
    }),
  ),
);

/** Where blocks fall by themselves. */
export const LINE_BY_LINE = [(full: number): number => full && 1 << (lineOf(full) * LANES), firstCell].map((choose) =>
  mistake(
    'line-by-line',
    () => msg('clearing.lineByLine'),
    () => ({
      scan(turn, phases) {
        for (
          let full = phases.full(turn.board.tiles), waves = 0;
          full !== 0 && waves < 6;
          full = phases.full(turn.board.tiles), waves++
        ) {
          phases.clear(turn, occupiedLines(choose(full)), phases);
        }
      },
    }),
  ),
);

export const SCORING: readonly Mistake[] = [
  ...[0, 2, -1].map((points) =>
    mistake(
      'wrong-points',
      () => msg('clearing.points', { points }),
      () => ({ points: (lines) => points * lines.length }),
    ),
  ),
  ...[1, 0, 3, 4].map((points) =>
    mistake(
      'wrong-points',
      () => msg('clearing.doublePoints', { points }),
      () => ({ points: (lines) => (lines.length > 1 ? points : 1) }),
    ),
  ),
  mistake(
    'overflow-scores',
    () => msg('clearing.overflowScores'),
    ({ push }) => ({
      push(turn, count) {
        turn.events.push({ type: 'cleared', board: turn.common.side, lines: [], points: count });
        push(turn, count);
      },
    }),
  ),
];
