import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from '../../../engine/index';
import { gameText, lastEvents, played, stateOf } from '../../support/games';

const pivot = (text: string) => stateOf(`rules pivot\n${text}`);
const codes = (text: string) => play(`rules pivot\n${text}`).problems.map(({ code }) => code);

test.each([...'JLSTZ'])('cw is three ccw for %s', (piece) => {
  expect(pivot(`queue ${piece} cw`).active).toEqual(pivot(`queue ${piece} ccw ccw ccw`).active);
});

test('I has two positions, and O never turns', () => {
  expect(pivot('queue I cw').active.cells).toEqual([
    [5, 17],
    [5, 18],
    [5, 19],
    [5, 20],
  ]);
  expect(pivot('queue I cw cw').active).toEqual(pivot('queue I').active);
  expect(lastEvents('rules pivot queue O cw')).toEqual([{ type: 'blocked', action: 'cw', missed: [] }]);
});

test('a wall pushes a turned piece back in', () => {
  expect(lastEvents('rules pivot queue I cw left max cw')).toEqual([
    {
      type: 'turned',
      facing: 'north',
      kick: [2, 0],
      missed: [
        {
          offset: [0, 0],
          hit: [
            [-2, 19],
            [-1, 19],
          ],
        },
      ],
    },
  ]);
});

test('a turn into the floor or the stack is blocked', () => {
  expect(lastEvents('rules pivot queue T fall max cw')[0].type).toBe('blocked');
  expect(
    lastEvents('rules pivot board |...X......| |...X......| |...X......| queue I cw left max fall max cw')[0].type,
  ).toBe('blocked');
});

test('a move goes as far as it can, and is blocked only if that falls short', () => {
  expect(lastEvents('rules pivot queue T left 9').map(({ type }) => type)).toEqual(['shifted', 'blocked']);
  expect(lastEvents('rules pivot queue T left max')).toEqual([{ type: 'shifted', dx: -4, dy: 0, points: 0 }]);
});

test('a line scores 1, and drops nothing', () => {
  expect(pivot('board |XXXX..XXXX| |XXXX..XXXX| queue O down 3 drop')).toMatchObject({ score: 2, lines: 2, board: [] });
});

test('the game ends by block-out, and nothing can be played after it', () => {
  const text = `queue ${'O'.repeat(11)} ${'drop '.repeat(10)}`;
  expect(pivot(text)).toMatchObject({ over: 'block-out', active: null, tiles: 40 });
  expect(codes(`${text}\nleft\nplace I north 1 0`)).toEqual(['game-over', 'game-over']);
});

test('a piece that locks wholly above the field ends it by lock-out', () => {
  expect(pivot('place I north 1 20').over).toBe('lock-out');
  expect(pivot('place I east 1 21').over).toBe(null);
});

test.each([
  ['left', 'no-piece'],
  ['seed 1 queue T', 'seeded'],
  ['seed 1 seed 2', 'seeded'],
  ['queue T place I north 4 0', 'wrong-piece'],
  ['place I north 0 0', 'overlap'],
  ['place O north 0 0 place O north 1 1', 'overlap'],
  ['queue T fall max board |.....X....|', 'overlap'],
  ['queue T hold', 'other-rules'],
])('"%s" is refused', (text, code) => {
  expect(codes(text)).toEqual([code]);
});

test('the seed continues the queue, and five pieces are always shown', () => {
  const game = played(`rules pivot queue TI seed 7 ${'drop board '.repeat(30)}`);
  expect(game.stateAt(2)).toMatchObject({ active: { piece: 'T' }, next: ['I', ...Array(4).fill(expect.any(String))] });
  for (let step = 2; step <= game.length; step++) expect(game.stateAt(step).next).toHaveLength(5);
});

test('the randomizer draws each pair of pieces with equal chance', () => {
  const game = played(`rules pivot seed 1 ${'drop board '.repeat(9800)}`);
  const pieces = Array.from({ length: 9800 }, (_, index) => game.stateAt(1 + 2 * index).active.piece);
  const counts = new Map();
  for (let at = 0; at < pieces.length; at += 2)
    counts.set(pieces[at] + pieces[at + 1], (counts.get(pieces[at] + pieces[at + 1]) ?? 0) + 1);
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(counts.size).toBe(49);
  expect(chiSquared).toBeLessThan(84); // The 99.9th percentile for 48 degrees of freedom.
});

test('tetromino tiles are conserved', () => {
  fc.assert(
    fc.property(
      gameText.filter((text) => /^rules (pivot|guideline|srs-plus)/.test(text)),
      (text) => {
        const { tiles, lines } = stateOf(text);
        const count = (word: string) => text.split(word).length - 1;
        expect(tiles).toBe(30 + 4 * count('drop') + 9 * count('garbage') - 10 * lines);
      },
    ),
  );
});

test('a long queue that is added to as it is played keeps its order', () => {
  const pieces = 'IJLOSTZTTIOZSLJ'.repeat(8);
  const refills = Array.from(pieces.slice(20), (piece) => `drop, board, queue ${piece}`);
  const game = played(`rules pivot queue ${pieces.slice(0, 20)}\n${refills.join('\n')}`);
  for (let drops = 0; drops <= refills.length; drops++) {
    const { active, next } = game.stateAt(1 + 3 * drops);
    expect(active.piece + next.join('')).toBe(pieces.slice(drops, drops + 6));
  }
});
