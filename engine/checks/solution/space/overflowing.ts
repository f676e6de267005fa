// Mistakes in when the light zone pushes lines out, and in how many.
import { msg } from '../../../core';
import { LANES, type Phases, type SettlingBoard } from '../../../game';
import { ALL_LINES, laneBits, LANES_LEFT_OUT, lineCells, mistake, type Change, type Mistake } from './mistake';
import { countCells, ENDLESS, keepCells, LIGHT, onEveryLine } from './program';

/** Counts first, and then pushes. */
export function pushes(count: (isUsed: (line: number) => boolean, tiles: number) => number): Change {
  return () => ({
    overflow(turn, phases) {
      const { tiles } = turn.board;
      for (let left = count((line) => phases.isUsed(tiles, line), tiles); left > 0; left -= 2)
        phases.push(turn, Math.min(left, 2));
    },
  });
}

/** Looks at each of the lines in turn, and pushes at once if it is used. */
export function pushesForEach(lines: readonly number[]): Change {
  return () => ({
    overflow(turn, phases) {
      for (const line of lines) if (phases.isUsed(turn.board.tiles, line)) phases.push(turn, 1);
    },
  });
}

export function pushesWhile(lines: readonly number[]): Change {
  return () => ({
    overflow(turn, phases) {
      while (turn.events.length < ENDLESS && lines.some((line) => phases.isUsed(turn.board.tiles, line))) {
        // An empty event, so that a loop that never ends is noticed.
        turn.events.push({ type: 'overflowed', board: turn.common.side, lines: [] });
        phases.push(turn, 1);
      }
    },
  });
}

const usedAmong = (lines: readonly number[]): Change => pushes((isUsed) => lines.filter(isUsed).length);

function usedWhen(test: (tiles: number) => boolean): Change {
  return () => ({ isUsed: (tiles, line) => test(countCells((tiles >> (line * LANES)) & 0b1111)) });
}

const MOMENTS = ['landing', 'clears', 'drop'] as const;

function wipedAfter(moment: (typeof MOMENTS)[number], line: number): Change {
  const kept = ~lineCells([line]);
  const wipeAt = (now: typeof moment, turn: SettlingBoard): void =>
    now === moment ? keepCells(turn.board, kept) : undefined;
  return () => ({
    settle(turn: SettlingBoard, phases: Phases) {
      wipeAt('landing', turn);
      phases.scan(turn, phases);
      wipeAt('clears', turn);
      phases.overflow(turn, phases);
      wipeAt('drop', turn);
    },
  });
}

export const OVERFLOWING: readonly Mistake[] = [
  ...[false, true].map((isRepeated) =>
    mistake(
      'light-zone-first',
      () => msg('light.zoneFirst'),
      () => ({
        settle(turn, phases) {
          phases.overflow(turn, phases);
          phases.scan(turn, phases);
          if (isRepeated) phases.overflow(turn, phases);
        },
      }),
    ),
  ),
  ...[pushes((isUsed) => Number(isUsed(0) || isUsed(1))), usedAmong([1])].map((change) =>
    mistake('one-line-dropped', () => msg('light.overflowsOne'), change),
  ),
  mistake(
    'never-settles',
    () => msg('light.neverSettles'),
    () => ({ settle: () => undefined }),
  ),
  mistake(
    'never-overflows',
    () => msg('light.neverOverflows'),
    pushes(() => 0),
  ),
  ...[[0], [2], [1, 2], [0, 2], [0, 1, 2]].flatMap((lines) =>
    [usedAmong(lines), pushesForEach(lines), pushesWhile(lines), pushesForEach([...lines, ...lines])].map((change) =>
      mistake('wrong-light-lines', (on) => msg('light.watches', { on, lines }), change),
    ),
  ),
  mistake('light-order', () => msg('light.innerFirst'), pushesForEach([1, 0])),
  ...[0, 1, 2, 3].flatMap((one) =>
    [0, 1, 2, 3, 4]
      .filter((two) => (one !== 1 || two > 2 || two === 0) && one + two > 0)
      .map((two) =>
        mistake(
          'overflow-count',
          () => msg('light.overflowCount', { one, two }),
          pushes((isUsed) => (isUsed(0) ? two : isUsed(1) ? one : 0)),
        ),
      ),
  ),
  mistake(
    'overflow-count',
    () => msg('light.perTile'),
    pushes((_, tiles) => countCells(tiles & LIGHT)),
  ),
  mistake(
    'overflow-count',
    () => msg('light.oneMore'),
    pushes((isUsed) => 1 + [0, 1].filter(isUsed).length),
  ),
  ...LANES_LEFT_OUT.map((lanes) => {
    const seen = ~onEveryLine(laneBits(lanes));
    return mistake(
      'light-tile-missed',
      (on) => msg('light.lightLanes', { on, lanes }),
      ({ isUsed }) => ({ isUsed: (tiles, line) => isUsed(tiles & seen, line) }),
    );
  }),
  mistake(
    'light-tile-missed',
    () => msg('light.lightNeeds', { count: 2 }),
    usedWhen((tiles) => tiles >= 2),
  ),
  mistake(
    'light-tile-missed',
    () => msg('light.lightExactlyOne'),
    usedWhen((tiles) => tiles === 1),
  ),
  mistake(
    'always-overflows',
    () => msg('light.lightInverted'),
    usedWhen((tiles) => tiles === 0),
  ),
  mistake(
    'always-overflows',
    () => msg('light.lightAlways'),
    usedWhen(() => true),
  ),
  ...MOMENTS.flatMap((moment) =>
    ALL_LINES.map((line) =>
      mistake('line-wiped', (on) => msg('light.wiped', { on, line, moment }), wipedAfter(moment, line)),
    ),
  ),
];
