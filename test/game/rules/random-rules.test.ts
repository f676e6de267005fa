import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, readLog, writeLog } from '../../../engine/index';
import { inEnglish } from '../../../engine/core/messages/say';
import { GameDocument, linesOf } from '../../../engine/game/play/document';
import { statementViewAt } from '../../../engine/game/play/statement-view';
import { sheetsOf } from '../../../engine/game/rules-file/pictures';
import { readRules } from '../../../engine/game/rules-file/read';
import { writeRules } from '../../../engine/game/rules-file/write';
import { sceneLines } from '../../../engine/game/view/text';

const RUNS = { numRuns: 60, seed: 16 };
const FACINGS = ['north', 'east', 'south', 'west'];
const between = (min: number, max: number) => fc.integer({ min, max });

const piece = between(1, 4).chain((box) =>
  between(1, Math.min(6, box * box)).chain((cells) => {
    const drawing = fc
      .shuffledSubarray([...Array(box * box).keys()], { minLength: cells, maxLength: cells })
      .map((filled) =>
        Array.from({ length: box }, (_, row) =>
          Array.from({ length: box }, (_, column) => (filled.includes(row * box + column) ? 'X' : '.')).join(''),
        ),
      );
    const origin = fc.tuple(fc.nat(box - 1), fc.nat(box - 1));
    return fc.oneof(
      fc.record({ rows: drawing, origin }),
      fc.record({ states: fc.constantFrom(1, 2, 4).chain((count) => fc.tuple(...Array(count).fill(drawing))), origin }),
    );
  }),
);
const offsets = fc.array(fc.tuple(between(-3, 3), between(-3, 3)), { maxLength: 4 });
const byFacing = fc.record({ north: offsets, east: offsets, south: offsets, west: offsets });
const kicks = fc.oneof(fc.constant('wall-push'), fc.record({ cw: byFacing, ccw: byFacing, flip: byFacing }));

const rulesFile = fc
  .record({
    field: fc.record({
      width: fc.oneof(between(4, 6), between(4, 40)),
      height: between(8, 64),
      ceiling: fc.constantFrom('solid', 'open'),
    }),
    pieces: fc.record({ A: piece, B: piece, T: piece }),
    spawn: fc.record({
      column: fc.constantFrom('centre-left', 'centre-right'),
      row: between(-3, 2),
      facing: fc.constantFrom(...FACINGS),
    }),
    kicks: fc.record({ A: kicks, B: kicks, T: kicks }),
    keys: fc.constant(['left', 'right', 'down', 'cw', 'ccw', 'flip', 'drop']),
    locks: fc.subarray(['down', 'fall']),
    hold: fc.constantFrom('once', 'unlimited'),
    randomizer: fc.constantFrom('uniform', 'bag', 'reroll'),
    ends: fc.record({ lockOut: fc.constantFrom('never', 'whole', 'part'), topRows: fc.nat(2) }),
    score: fc.record({ lines: fc.array(fc.nat(99), { minLength: 1 }), combo: fc.nat(9), linesPerLevel: fc.nat(2) }),
  })
  .map((rules) => (rules.field.ceiling === 'open' ? rules : { ...rules, spawn: { ...rules.spawn, row: 0 } }));

const MOVES = 'left,right,left max,right max,down 3,down max,fall 2,cw,ccw,flip,drop,drop,hold'.split(',');
const games = rulesFile.chain((rules) => {
  const garbage = fc.tuple(between(1, 3), fc.nat(rules.field.width - 1)).map((both) => `garbage ${both.join(' ')}`);
  const move = fc.oneof({ arbitrary: fc.constantFrom(...MOVES), weight: 12 }, garbage);
  const moves = fc.array(move, { minLength: 30, maxLength: 80 });
  return fc.record({ rules: fc.constant(rules), moves });
});

function gameOf(rules: object, moves: string[]) {
  const { game, problems } = play(['rules "r.rules.json"', 'seed 5', ...moves].join('\n'), {
    readFile: () => JSON.stringify(rules),
  });
  expect(problems.filter(({ code }) => code !== 'game-over')).toEqual([]);
  return game;
}

const count = (rows: readonly string[]) => rows.join('').replaceAll('.', '').length;

test('tiles are conserved, and nothing overlaps or leaves the field', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(games, ({ rules, moves }) => {
      const game = gameOf(rules, moves);
      const { width, height, ceiling } = rules.field;
      const sizeOf = (letter: string) => count(rules.pieces[letter].rows ?? rules.pieces[letter].states[0]);
      for (let step = 0; step < game.length; step++) {
        const [before, after] = [game.stateAt(step), game.stateAt(step + 1)];
        let tiles = count(before.board);
        for (const event of game.stepAt(step)!.events) {
          seen.add(event.type === 'ended' ? event.reason : event.type);
          if (event.type === 'cleared') tiles -= event.rows.length * width;
          if (event.type === 'locked') tiles += sizeOf(event.piece) - event.cells.filter(([, y]) => y >= height).length;
          if (event.type === 'raised')
            tiles += event.rows * (width - 1) - count(before.board.toReversed().slice(height - event.rows));
        }
        expect([count(after.board), after.tiles]).toEqual([tiles, tiles]);
        if (!after.active) continue;
        const isFree = ([x, y]: readonly number[]) =>
          x >= 0 &&
          x < width &&
          y >= 0 &&
          (y < height || ceiling === 'open') &&
          (after.board.at(-1 - y)?.[x] ?? '.') === '.';
        expect(new Set(after.active.cells.filter(isFree).map(String)).size).toBe(sizeOf(after.active.piece));
      }
    }),
    RUNS,
  );
  expect([...seen]).toEqual(expect.arrayContaining(['cleared', 'raised', 'held', 'top-out', 'block-out']));
});

const reversed = (row: string) => [...row].reverse().join('');
const SWAPS = { left: 'right', cw: 'ccw', east: 'west', 'centre-left': 'centre-right' };
const swapped = (word: string) => SWAPS[word] ?? Object.keys(SWAPS).find((key) => SWAPS[key] === word) ?? word;
const mapped = (object: object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => change(key, value)));

function mirrored(rules) {
  // With two states, east is the only other one, and its own mirror image.
  const facingOf = (letter: string, facing: string) =>
    rules.pieces[letter].states?.length === 2 ? facing : swapped(facing);
  const flipped = (list: number[][]) => list.map(([x, y]) => [-x, y]);
  return {
    ...rules,
    spawn: { ...rules.spawn, column: swapped(rules.spawn.column), facing: swapped(rules.spawn.facing) },
    pieces: mapped(rules.pieces, (letter, { rows, states, origin }) => [
      letter,
      rows
        ? { origin, rows: rows.map(reversed) }
        : { origin, states: states.map((_, index) => states.at(-index).map(reversed)) },
    ]),
    kicks: mapped(rules.kicks, (letter, table) => [
      letter,
      table === 'wall-push'
        ? table
        : mapped(table, (turn, lists) => [
            swapped(turn),
            mapped(lists, (from, list) => [facingOf(letter, from), flipped(list)]),
          ]),
    ]),
  };
}

test('mirrored rules give mirrored games', () => {
  fc.assert(
    fc.property(games, ({ rules, moves }) => {
      const last = rules.field.width - 1;
      const mirroredMoves = moves.map((move) =>
        move.replace(/^\w+/, swapped).replace(/(?<=garbage \d )\d+/, (hole) => String(last - Number(hole))),
      );
      const [game, twin] = [gameOf(rules, moves), gameOf(mirrored(rules), mirroredMoves)];
      expect(twin.length).toBe(game.length);
      for (let step = 0; step <= game.length; step++) {
        const [ours, theirs] = [game.stateAt(step), twin.stateAt(step)];
        expect({ ...theirs, board: theirs.board.map(reversed), active: null }).toEqual({ ...ours, active: null });
        expect(theirs.active?.cells.map(([x, y]) => `${last - x},${y}`).sort()).toEqual(
          ours.active?.cells.map(String).sort(),
        );
      }
    }),
    RUNS,
  );
});

test('a recorded game replays from its log alone, and from its rules written out whole', () => {
  fc.assert(
    fc.property(games, ({ rules, moves }) => {
      const game = gameOf(rules, moves);
      const log = writeLog(game);
      const read = readLog(log);
      expect([read.problems, read.game.stateAt(), writeLog(read.game)]).toEqual([[], game.stateAt(), log]);
      expect(writeLog(gameOf(JSON.parse(writeRules(game.rulesFile)), moves))).toBe(log);
    }),
    RUNS,
  );
});

test('every step, and every picture of the rules, has its tiles inside their grids', () => {
  fc.assert(
    fc.property(games, ({ rules: file, moves }) => {
      const rules = readRules('r.rules.json', JSON.stringify(file));
      const document = new GameDocument(linesOf(['seed 5', ...moves].join('\n')), 'source', rules).read();
      const scenes = [
        ...document.entries.map((_, index) => statementViewAt({ document, index }).scene),
        ...sheetsOf(rules.variant).flatMap(({ figures }) => figures.map(({ scene }) => scene)),
      ];
      for (const scene of scenes) {
        const isInside = ({ grid, column, row }) =>
          scene.grids.some(
            (each) => each.name === grid && column >= 0 && column < each.columns && row >= 0 && row < each.rows,
          );
        expect(scene.tiles.filter((tile) => !isInside(tile))).toEqual([]);
      }
      expect(sceneLines(scenes[0], inEnglish).join('')).toMatch(/[ABT]@/);
    }),
    { ...RUNS, numRuns: 10 },
  );
});
