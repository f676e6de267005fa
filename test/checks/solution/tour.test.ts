import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PROBLEMS } from '../../../engine/checks/solution/judge';
import { HuntPlan } from '../../../engine/checks/solution/plan';
import { javascript } from './mutants/runner';

const [SHIFTS, FALLS] = PROBLEMS;

test('a hunt of 20061 plays every block on every board that a plain solution reaches', async () => {
  const run = javascript(readFileSync('test/fixtures/solutions/mutated/shared-20061.js', 'utf8'));
  const played = [new Set<number>(), new Set<number>()];
  for (const drops of new HuntPlan(SHIFTS, 1).inputs()) {
    const { boards } = await run(drops, true);
    drops.forEach(({ t, x, y }, index) =>
      [y, x].forEach((lane, side) => played[side].add((boards[index - 1]?.[side] ?? 0) * 16 + t * 4 + lane)),
    );
  }
  expect(played.map(({ size }) => size)).toEqual([98_461, 98_461]);
});

test('a hunt of 19235 is complete too, and so meets a third wave', () => {
  const plan = new HuntPlan(FALLS, 1);
  const state = FALLS.rules.initial;
  let mostWaves = 0;
  for (const drops of plan.inputs()) {
    const game = FALLS.rules.copy(state);
    for (const drop of drops) {
      const events = FALLS.rules.decide(game, drop);
      for (const event of events) FALLS.rules.evolve(game, event);
      mostWaves = Math.max(
        mostWaves,
        events.filter(({ type, board }) => type === 'cleared' && board === 'blue').length,
      );
    }
  }
  expect(plan.coverage).toMatchObject({ isComplete: true, green: { states: 16_525, transitions: 181_775 } });
  expect(mostWaves).toBeGreaterThanOrEqual(3);
});
