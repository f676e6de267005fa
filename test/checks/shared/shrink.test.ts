import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shrink } from '../../../engine/checks/shared/shrink';

test('shrinking keeps exactly what the failure needs', async () => {
  const items = Array.from({ length: 500 }, (_, index) => index);
  await fc.assert(
    fc.asyncProperty(fc.subarray(items, { minLength: 1, maxLength: 6 }), async (needed) => {
      expect(await shrink(items, async (kept) => needed.every((item) => kept.includes(item)))).toEqual(needed);
    }),
  );
});
