import { expect, test } from 'vitest';
import { wordsOf } from './support';
import { resultOf, trial } from './trial';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const brief = ({ seed, truth, outcome }) => ({ seed, truth, outcome });

test('a right program is never blamed, and is nearly always read, in any layout', () => {
  const trials = seeds(150).map((seed) => trial(seed, false));
  expect(trials.filter(({ comparison }) => comparison.verdict === 'differs').map(brief)).toEqual([]);
  expect(trials.filter(({ outcome }) => outcome === 'same').length).toBeGreaterThan(144);
});

test('a bug is found at its drop and board, where each drop ends with a print', () => {
  const trials = seeds(100).map((seed) => trial(seed, true));
  const told = trials.filter(({ layout, hasAnswer }) => hasAnswer && layout.timing.includes('end'));
  expect(told.filter(({ outcome, truth }) => outcome === truth).length / told.length).toBeGreaterThan(0.9);
  expect(trials.filter((one) => resultOf(one).startsWith('false')).map(brief)).toEqual([]);
});

test.each([
  ['is wrong from its first drops, in one grid with a right board', 1050, 'no verdict'],
  ['is wrong for one drop, and heals', 1052, 'no verdict'],
  ['goes wrong in its last drop, as only the answer shows', 1282, 'only the wrong answer'],
  ['goes wrong in a line that was not read', 1024, 'a later drop, saying so'],
  ['skips an overflow, as if printed too early', 1127, 'a later drop, saying so'],
  ['is wrong a drop before the other, in a print that comes too early', 3120, 'a later drop, saying so'],
  ['is wrong, and later matches a drop by chance', 1091, 'no verdict'],
])('a board that %s gets no false verdict', (_, seed, result) => expect(resultOf(trial(seed, true))).toBe(result));

test.each([
  [1209, 6],
  [2097, 13],
])('a pass names the first drop whose end is not printed (seed %i)', (seed, drop) => {
  expect(wordsOf(trial(seed, true).comparison)).toContain(`first at drop ${drop}, that end was not checked`);
});

test("one board's last print is not blamed on the other board", () => {
  expect(trial(2089, false).outcome).not.toMatch(/blue|green|both/);
});

test('a right answer below rows of bit masks is not read as two more rows', () => {
  expect(trial(3289, false)).toMatchObject({ layout: { arrangement: 'masks' }, outcome: 'same' });
});

test('a ring of rows of which only the dark ones were read is not blamed', () => {
  expect(trial(3096, false, true).outcome).toBe('unreadable');
});

test('a ring of rows that is printed unevenly is not blamed', () => {
  expect(trial(1000, false, true)).toMatchObject({ layout: { timing: ['oneCleared', 'end'] }, outcome: 'unreadable' });
});
