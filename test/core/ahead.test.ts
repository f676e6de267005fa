import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Ahead } from '../../engine/core/ahead';

/** Work that takes as many milliseconds as its item says, and keeps count of itself. */
function counted() {
  const count = { begun: 0, running: 0, most: 0 };
  const work = async (ms: number) => {
    count.begun++;
    count.most = Math.max(count.most, ++count.running);
    await sleep(Math.abs(ms));
    count.running--;
    if (ms < 0) throw new Error('failed');
    return `${ms} ms`;
  };
  return { count, work };
}

test('results come in order, and every lane is used but no more', async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(3)), fc.integer({ min: 1, max: 4 }), async (items, jobs) => {
    const [{ count, work }, results] = [counted(), [] as unknown[]];
    for await (const pair of new Ahead(items, work, { jobs })) results.push(pair);
    expect(results).toEqual(items.map((ms) => [ms, `${ms} ms`]));
    expect(count.most).toBe(Math.min(jobs, items.length));
  });
  await fc.assert(property, { numRuns: 20 });
});

test('nothing runs during a pause, or after the loop is left', async () => {
  const { count, work } = counted();
  const ahead = new Ahead([1, 20, 20, 40, 40, 40, 40, 40, 40], work, { jobs: 2, most: 2 });
  for await (const [ms] of ahead) {
    if (ms === 40) break;
    await ahead.pause();
    await sleep(2);
    expect(count.running).toBe(0);
  }
  expect(count.running).toBe(0);
  expect(count.begun).toBeLessThan(9);
});

test('work that fails throws in its turn, after the results before it', async () => {
  const results: string[] = [];
  const loop = async () => {
    for await (const [, result] of new Ahead([10, -1, -1], counted().work, { jobs: 3 })) results.push(result);
  };
  await expect(loop()).rejects.toThrow('failed');
  expect(results).toEqual(['10 ms']);
});
