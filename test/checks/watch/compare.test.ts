// The stops here come from a solution that shares no code with Mino, kept in arrays of many kinds.
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../engine/checks/shared/random';
import { Comparer } from '../../../engine/checks/watch/compare/comparer';
import type { Game } from '../../../engine/checks/watch/compare/course';
import { gameToWatch } from '../../../engine/editor/panel/watch-tab';
import { guideline } from '../../../engine/game/rules/tetromino/presets';
import { botGame } from '../../bench/games';
import { documentOf } from '../../support/games';
import { fieldPrints } from '../prints/fields';
import { BUGS, firstDifference, inputOf, randomBlocks, solve, type Point, type Snapshot } from '../prints/student';

type Grid<Cell = number> = Cell[][];

const transposed = <Cell>(grid: Grid<Cell>) => grid[0].map((_, column) => grid.map((row) => row[column]));
const inside = (size: number, ...parts: [Grid, number, number][]) =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) =>
      parts.reduce((id, [grid, top, left]) => grid[row - top]?.[column - left] ?? id, 0),
    ),
  );

const LAYOUTS: Record<string, (snapshot: Snapshot) => Record<string, Grid>> = {
  'two lists': ({ green, blue }) => ({ blue, green }),
  'blue as in the picture': ({ green, blue }) => ({ a: green, b: transposed(blue) }),
  'blue turned': ({ green, blue }) => ({ 'bd[0]': green, 'bd[1]': blue.map((line) => line.toReversed()) }),
  'floors first': ({ green, blue }) => ({ g: green.toReversed(), b: blue.toReversed() }),
  'the whole 10×10': ({ green, blue }) => ({ map: inside(10, [green, 4, 0], [transposed(blue), 0, 4]) }),
  'counted from 1': ({ green, blue }) => ({ g: inside(8, [green, 1, 1]), b: inside(8, [transposed(blue), 1, 1]) }),
  'beside a constant table': ({ green, blue }) => ({ green, blue, shapes: inside(6, [[[1, 1]], 5, 0]) }),
};
const VALUES = [(id) => String(id), (id) => String(id > 0), (id) => String(id - 1), (id) => (id ? '#' : '.')];

const gameOf = (text: string) => gameToWatch('game', documentOf(text)) as Game;
const judgeGame = (drops, hasGravity) => gameOf(`rules boj-${hasGravity ? 19235 : 20061}\n${inputOf(drops)}`);
const heldOf = (grids: Record<string, Grid<unknown>>, show: (cell) => string = String) =>
  Object.entries(grids).map(([name, grid]) => ({
    name,
    form: 'rows' as const,
    table: grid.map((row) => ({ cells: row.map(show) })),
  }));

/** What is said at each stop, up to the first difference. */
function watch(game: Game, snapshots: Snapshot[], layout, show?) {
  const comparer = new Comparer(game);
  const said = [];
  for (const snapshot of snapshots) {
    comparer.see({ place: snapshot.point, isStep: false, held: heldOf(layout(snapshot), show) });
    const faults = comparer.standings.filter(({ fault }) => fault);
    const board = faults.length > 1 ? 'both' : faults[0]?.reading.course.shape.grid.name;
    if (board) return { said, verdict: `${faults[0].fault.drop} ${board}` };
    said.push(comparer.standings.map(({ moment }) => `${moment.drop} ${moment.phase}`).join());
  }
  return { said, verdict: 'same' };
}

const at = (snapshots: Snapshot[], ...points: Point[]) => snapshots.filter(({ point }) => points.includes(point));

describe.each(Object.entries(LAYOUTS))('%s', (name, layout) => {
  test('a right program is never blamed, and its drop is told', () => {
    const random = seededRandom(name.length);
    for (const points of [['end'], ['start'], ['landed'], ['cleared'], ['landed', 'cleared', 'end']] as Point[][])
      for (const hasGravity of [false, true]) {
        const drops = randomBlocks(random, 25);
        const stops = at(solve(drops, hasGravity).snapshots, ...points);
        const { said, verdict } = watch(judgeGame(drops, hasGravity), stops, layout, VALUES[random(4)]);
        expect(verdict).toBe('same');
        if (String(points) === 'end')
          expect(said.slice(3)).toEqual(stops.slice(3).map(({ drop }) => `${drop} done,${drop} done`));
      }
  });

  test('a wrong one is caught at its first wrong drop', () => {
    const random = seededRandom(name.length);
    const outcomes = BUGS.flatMap((bug) =>
      (['green', 'blue'] as const).flatMap((side) => {
        const [drops, hasGravity] = [randomBlocks(random, 30), random(2) === 1];
        const [ours, theirs] = [solve(drops, hasGravity, { [side]: bug }), solve(drops, hasGravity)];
        const due = firstDifference(ours.snapshots, theirs.snapshots, ['green', 'blue']);
        const { said, verdict } = watch(
          judgeGame(drops, hasGravity),
          at(ours.snapshots, 'end'),
          layout,
          VALUES[random(4)],
        );
        // So early, another orientation may explain it. And a drop that is left unfinished is only said to be so.
        const isLeftAtPhase = /landed|fallen/.test(said[parseInt(due) - 1] ?? '');
        return parseInt(due) < 4 || isLeftAtPhase ? [] : [{ bug, due, verdict }];
      }),
    );
    expect(outcomes.filter(({ due }) => due !== 'same').length).toBeGreaterThan(6);
    expect(outcomes.filter(({ due, verdict }) => due !== verdict)).toEqual([]);
  });
});

describe('in a long game, where small boards recur', () => {
  const drops = randomBlocks(seededRandom(7), 3000);
  const game = judgeGame(drops, false);
  const ends = at(solve(drops, false).snapshots, 'end');
  const layout = LAYOUTS['blue as in the picture'];

  test('it can start in the middle, and follow a breakpoint that is seldom hit', () => {
    const stops = ends.filter(({ drop }) => drop >= 1500 && (drop < 1506 || drop % 97 === 0));
    const { said, verdict } = watch(game, stops, layout);
    expect(verdict).toBe('same');
    expect(said.slice(2)).toEqual(stops.slice(2).map(({ drop }) => `${drop} done,${drop} done`));
  });

  test('a wrong board is not taken for a right one of later on', () => {
    const ours = solve(drops, false, { blue: 'wrongLine' }).snapshots;
    expect(watch(game, at(ours, 'end'), layout).verdict).toBe(firstDifference(ours, ends, ['green', 'blue']));
  });
});

test('phases are told apart, and a difference in the midst of a change goes when it is over', () => {
  const drops = [
    [2, 0, 0],
    [1, 1, 0],
    [2, 2, 2],
  ];
  const comparer = new Comparer(judgeGame(drops, false));
  const stepTo = (...lines: string[]) => {
    const green = [...Array(6 - lines.length).fill('0000'), ...lines].map((line) => [...line]);
    comparer.see({ place: String(lines), isStep: true, held: heldOf({ green }) });
    const [{ moment, fault }] = comparer.standings;
    return `${moment.drop} ${moment.phase}${fault ? ' differs' : ''}`;
  };
  expect([
    stepTo('1100'),
    stepTo('1000', '1100'),
    stepTo('1000', '1110'),
    stepTo('1000', '1111'),
    stepTo('1000', '0000'),
    stepTo('1000', '1000'),
    stepTo('1000'),
  ]).toEqual(['1 done', '2 done', '3 landed differs', '3 landed', '3 emptied', '3 done differs', '3 done']);
});

test.each([
  ['at once, where that line has shown a finished one', 3, 8],
  ['when the next block lands on it', 0, 5],
])('an overflow that is not made is blamed on its drop %s', (_, made, drop) => {
  const drops = Array.from({ length: 9 }, (_, index) => [1, index % 4, 0]);
  const comparer = new Comparer(judgeGame(drops, false));
  for (let height = 1; !comparer.standings[0]?.fault && height < 10; height++) {
    const tall = height <= 4 ? height : 4 + Math.max(0, height - 4 - made);
    const green = Array.from({ length: 6 }, (_, row) => [Number(row >= 6 - tall), 0, 0, 0]);
    comparer.see({ place: 'loop', isStep: false, held: heldOf({ green }) });
  }
  expect(comparer.standings[0].fault?.drop).toBe(drop);
});

test('a board that repeats itself is counted by the stops', () => {
  const drops = Array.from({ length: 9 }, () => [1, 0, 1]);
  const { said } = watch(judgeGame(drops, false), at(solve(drops, false).snapshots, 'end'), LAYOUTS['two lists']);
  expect(said).toEqual(drops.map((_, index) => `${index + 1} done,${index + 1} done`));
});

describe('a Tetris', () => {
  const text = ['rules guideline', ...botGame(guideline, 30).map(guideline.vocabulary.write)].join('\n');
  const FIELDS = {
    'top row first': [{}, (rows) => rows],
    'by columns, floor first': [{ rows: 24, isUpsideDown: true }, transposed],
    'between walls': [{}, (rows) => [...rows, Array(10).fill('9')].map((row) => ['9', ...row, '9'])],
    'with the active piece, at every key': [{ everyStep: true, hasActive: true, rows: 22 }, (rows) => rows],
  } as const;

  test.each(Object.entries(FIELDS))('%s', (_, [style, keep]) => {
    const firstFault = (spoil?) => {
      const comparer = new Comparer(gameOf(text));
      for (const print of fieldPrints(text, { empty: '0', tile: (letter) => letter, ...style }, spoil)
        .trim()
        .split('\n\n')) {
        comparer.see({
          place: 'loop',
          isStep: false,
          held: heldOf({ field: keep(print.split('\n').map((row) => [...row])) }),
        });
        if (comparer.standings[0]?.fault) return comparer.standings[0].fault.drop;
      }
      return comparer.standings[0].moment.drop >= comparer.game.drops && 'followed to the end';
    };
    expect(firstFault()).toBe('followed to the end');
    expect(firstFault((cells, locks) => void (locks >= 9 && (cells[12][0] = 'T')))).toBe(9);
  });
});
