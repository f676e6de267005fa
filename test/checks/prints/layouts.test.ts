import { expect, test } from 'vitest';
import { trial } from './trial';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const brief = ({ seed, truth, outcome }) => ({ seed, truth, outcome });

test('a right program is never blamed, and is nearly always read, in any layout', { timeout: 120_000 }, () => {
  const trials = seeds(150).map((seed) => trial(seed, false));
  expect(trials.filter(({ comparison }) => comparison.verdict === 'differs').map(brief)).toEqual([]);
  expect(trials.filter(({ outcome }) => outcome === 'same').length).toBeGreaterThan(144);
});

test('a bug is found at its drop and board, where each drop ends with a print', { timeout: 120_000 }, () => {
  const trials = seeds(100).map((seed) => trial(seed, true));
  const told = trials.filter(({ layout, hasAnswer }) => hasAnswer && layout.timing.includes('end'));
  expect(told.filter(({ outcome, truth }) => outcome === truth).length / told.length).toBeGreaterThan(0.9);
  // Whatever else is missed, no board is called wrong while it is still right.
  expect(trials.filter(({ comparison, truth }) => comparison.drop < parseInt(truth)).map(brief)).toEqual([]);
});
