import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../engine/checks/shared/random';
import { isRefusal } from '../../../engine/core/decider';
import { checkRules, isMistake } from '../../../engine/game/rules-file/check';
import { PRESETS } from '../../../engine/game/rules/tetromino/presets';
import { Ways } from '../../../engine/game/rules/tetromino/reach/ways';
import { fits } from '../../../engine/game/rules/tetromino/stack';
import { cellsAt, placingOn } from '../../../engine/game/rules/tetromino/variant';
import { playOn } from '../../support/games';
import { PERFT } from '../../support/perft';
import { quickPerft } from '../../support/quick-perft';
import { slowSearch } from '../../support/slow-search';

const ROUNDS = Number(process.env.MINO_REACH_ROUNDS ?? 1);
const FACINGS = ['north', 'east', 'south', 'west'];

test.each([1, 2, 3, 4, 5])('perft to depth %i is the published count', (depth) => {
  expect(quickPerft(depth)).toBe(PERFT[depth - 1]);
});

function dice(seed: number) {
  const random = seededRandom(seed);
  const between = (least: number, most: number) => least + random(most - least + 1);
  const pick = <Item>(...items: Item[]) => items[random(items.length)];
  const many = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, i) => make(i));
  return { between, pick, many };
}
type Dice = ReturnType<typeof dice>;

/** Any keys, kicks and shapes that a file may have. A field is wide or high, since both at once take the oracle too long. */
function randomRules({ between, pick, many }: Dice) {
  const [width, height] = pick(
    [between(4, 10), between(6, 14)],
    [between(4, 7), between(22, 64)],
    [between(30, 40), 7],
  );
  const [box, far] = [pick(2, 3, 3, 4, 8), pick(1, 2, 2, 8)];
  const cells = between(1, 4);
  const drawing = () => {
    const filled = new Set<number>();
    while (filled.size < cells) filled.add(between(0, box * box - 1));
    return many(box, (row) => many(box, (column) => (filled.has(row * box + column) ? 'X' : '.')).join(''));
  };
  const offsets = () => many(between(0, 6), () => [between(-far, far), between(-far, far)]);
  const byFacing = () => Object.fromEntries(FACINGS.map((facing) => [facing, offsets()]));
  const table = () => ({ cw: byFacing(), ccw: byFacing(), flip: byFacing() });
  const origin = [between(0, box - 1), between(0, box - 1)];
  const T = pick<object>(
    { rows: ['.X.', 'XXX', '...'], states: pick(4, 4, 2) },
    { rows: drawing(), states: pick(1, 2, 4), origin },
    { states: many(between(1, 4), drawing), origin },
  );
  return checkRules('random', {
    field: { width, height, visible: height, ceiling: pick('solid', 'open') },
    pieces: { T },
    spawn: { facing: pick(...FACINGS) },
    kicks: { T: pick<unknown>('wall-push', table(), table(), table()) },
    keys: ['left', 'right', 'down', 'cw', 'ccw', 'flip', 'drop'].filter(() => between(0, 4) > 0),
    locks: pick([], ['down'], ['fall'], ['down', 'fall']),
    spins: 'origin' in T ? 'none' : 't-spin',
  });
}

/** A ragged stack with caves, and a piece that may have moved since it spawned. */
function randomState(rules, piece: string, { between, pick, many }: Dice) {
  const { field, pieces } = rules.variant;
  const [height, density] = pick(
    [between(3, 7), 45],
    [between(3, 7), 35],
    [between(0, field.height), between(15, 45)],
    [field.height, between(3, 20)],
  );
  const row = () => many(field.width, () => (between(1, 100) <= density ? 'X' : '.'));
  const rows = many(Math.min(height, field.height), row);
  for (const [x, y] of cellsAt(rules.variant, pieces.get(piece).spawn)) if (rows[y]) rows[y][x] = '.';
  const state = rules.copy(rules.initial);
  const move = () => pick<object>({ type: 'fall', cells: 'max' }, { type: 'left', cells: 2 }, { type: 'cw' });
  const board = { type: 'board', rows: rows.map((cells) => cells.join('')).reverse() };
  playOn(rules, state, [board, { type: 'queue', pieces: piece }, ...many(pick(0, 0, 1, 3), move)]);
  return state;
}

/** Holds the places, their spins and the lengths of their ways to the slow search's, and says what it met. */
function compare(rules, state, met: Set<string>) {
  if (!state.active) return;
  const { variant } = rules;
  const expected = slowSearch(rules, state);
  const ways = new Ways(variant, state, state.active);
  const rests = ways.flood.rests();
  expect(rests.map((cells) => cells.join(' ')).sort()).toEqual([...expected.keys()].sort());

  for (const cells of rests) {
    const { moves, spin } = ways.to(cells)!;
    const events = rules.decide(state, { type: 'reach', ...placingOn(variant, state.active, cells) });
    expect({ spin, moves: moves.length }).toEqual(expected.get(cells.join(' ')));
    expect(events).toEqual(playOn(rules, rules.copy(state), moves).flat());
    expect(events.find(({ type }) => type === 'locked').cells).toEqual(cells);
    expect(events.find(({ type }) => type === 'spun')?.spin).toBe(spin);
    met.add(spin ?? 'plain').add(moves.at(-1)!.type);
    if (events.some(({ kick }) => kick?.[1] > 0)) met.add('climbed');
  }
  for (let y = 0; y < variant.field.top; y += 3) {
    for (let x = 0; x < variant.field.width; x += 2) {
      const cells = cellsAt(variant, { ...state.active, x, y });
      if (!fits(variant.field, state.stack, cells, 0, 0) || expected.has(cells.join(' '))) continue;
      const refusal = rules.decide(state, { type: 'reach', ...placingOn(variant, state.active, cells) });
      expect([refusal.code, isRefusal(rules.decide(state, refusal.instead))]).toEqual(['unreachable', false]);
      met.add(refusal.message.id);
      break;
    }
  }
}

describe('the quick search agrees with the slow one', { timeout: 60_000 * ROUNDS }, () => {
  test.each(PRESETS)('under $name', (rules) => {
    const met = new Set<string>();
    for (let seed = 1; seed <= 8 * ROUNDS; seed++)
      compare(rules, randomState(rules, 'TITJTLTOTSTZ'[seed % 12], dice(seed)), met);
    expect([...met]).toContain(rules.variant.spec.spins === 'none' ? 'plain' : 'full');
  });

  test('under random rules', () => {
    const met = new Set<string>();
    for (let seed = 1; seed <= 100 * ROUNDS; seed++) {
      const rolls = dice(seed);
      const rules = randomRules(rolls);
      if (!isMistake(rules)) compare(rules, randomState(rules, 'T', rolls), met);
    }
    expect([...met].sort()).toEqual(
      ['climbed', 'down', 'drop', 'fall', 'full', 'mini', 'plain', 'reach.midAir', 'reach.noWay'].sort(),
    );
  });
});
