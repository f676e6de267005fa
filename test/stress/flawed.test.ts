import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flawedAnswers } from '../../engine/stress/flawed';
import { PROBLEMS, rightAnswer } from '../../engine/stress/judge';
import { randomDrops, seededRandom } from '../../engine/stress/random';
import { shrink } from '../../engine/stress/shrink';

test.each(PROBLEMS)('with no flaw switched on, the model agrees with $rules.name', (problem) => {
  for (let seed = 0; seed < 50; seed++) {
    const drops = randomDrops(seededRandom(seed), 300);
    expect(flawedAnswers({ green: {}, blue: {} }, problem.cascades, drops)[299]).toEqual(rightAnswer(problem, drops));
  }
});

test('shrinking keeps exactly what the failure needs', async () => {
  const items = Array.from({ length: 500 }, (_, index) => index);
  await fc.assert(
    fc.asyncProperty(fc.subarray(items, { minLength: 1, maxLength: 6 }), async (needed) => {
      expect(await shrink(items, async (kept) => needed.every((item) => kept.includes(item)))).toEqual(needed);
    }),
  );
});
