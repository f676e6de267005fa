import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boj20061 } from '../../../engine/game/rules/monomino/rules';
import { dropText, lastEvents, played, stateOf } from '../../support/games';

const green = (text: string) => lastEvents(text).filter((event) => 'board' in event && event.board === 'green');

test('a block lands on green and, mirrored, on blue', () => {
  expect(lastEvents('2 3 0')).toEqual([
    {
      type: 'landed',
      board: 'green',
      cells: [
        [5, 0],
        [5, 1],
      ],
    },
    {
      type: 'landed',
      board: 'blue',
      cells: [
        [3, 4],
        [3, 5],
      ],
    },
  ]);
});

test('a full line goes, and what is behind it shifts as one', () => {
  expect(green('1 1 1, 2 3 0, 3 2 2, 3 2 3')).toEqual([
    {
      type: 'landed',
      board: 'green',
      cells: [
        [4, 3],
        [5, 3],
      ],
    },
    { type: 'cleared', board: 'green', lines: [4], points: 1 },
  ]);
  expect(green('3 0 0, 2 0 1, 1 0 3').slice(1)).toEqual([
    { type: 'cleared', board: 'green', lines: [5], points: 1 },
    { type: 'shifted', board: 'green', through: 4, by: 1 },
  ]);
});

test('two light lines push out the two farthest', () => {
  expect(green('3 0 0, 3 2 0, 3 1 0').slice(1)).toEqual([
    { type: 'overflowed', board: 'green', lines: [4, 5] },
    { type: 'shifted', board: 'green', through: 3, by: 2 },
  ]);
});

test('a tile that a damaged log left in the light zone overflows, and no other game hears of it', () => {
  const stuck = { ...boj20061.initial, green: { tiles: 0b1000, sideways: 0, lengthways: 0 } };
  const counts = [stuck, boj20061.initial, stuck].map(
    (state) => boj20061.decide(state, { type: 'block', t: 1, x: 2, y: 0 }).length,
  );
  expect(counts).toEqual([4, 2, 4]);
});

test('in 19235 each wave has its own events', () => {
  const events = green('rules boj-19235 1 2 0, 2 0 0, 1 0 1, 2 1 0, 2 0 2, 3 2 2, 3 1 3');
  expect(events.map(({ type }) => type).join(' ')).toMatch(/^landed cleared fell cleared/);
});

test.each(['boj-20061', 'boj-19235'])('%s conserves tiles, and blue mirrors green', (rules) => {
  fc.assert(
    fc.property(fc.array(dropText, { maxLength: 80, size: 'max' }), (drops) => {
      const game = played(`rules ${rules}\n${drops.join('\n')}`);
      drops.forEach((drop, index) => {
        const [before, after] = [game.stateAt(index), game.stateAt(index + 1)];
        const lost = before.tiles + (drop[0] === '1' ? 2 : 4) - 4 * (after.score - before.score) - after.tiles;
        const pushedOut = game
          .stepAt(index)!
          .events.flatMap((event) => (event.type === 'overflowed' ? event.lines : [])).length;
        expect(lost).toBeGreaterThanOrEqual(pushedOut);
        expect(lost).toBeLessThanOrEqual(3 * pushedOut);
      });
      const mirrored = drops.map(([t, , x, , y]) => `${t === '1' ? 1 : 5 - Number(t)} ${y} ${x}`);
      const blue = stateOf(`rules ${rules}\n${mirrored.join('\n')}`).blue;
      expect(game.stateAt().green).toEqual([0, 1, 2, 3, 4, 5].map((line) => blue.map((row) => row[line]).join('')));
    }),
  );
});
