import { expect, test } from 'vitest';
import { seededRandom } from '../../../engine/checks/shared/random';
import { compare } from './support';

/** A solution of 20061 that keeps each board as a ring: pushing out the last row only moves the index of the top. */
function playRing(seed: number, forgetsToShift = false, endsEarly = false) {
  const random = seededRandom(seed);
  const rings = [0, 1].map(() => ({ top: 0, rows: Array.from({ length: 6 }, () => [0, 0, 0, 0]) }));
  let [input, prints, score] = ['', '', 0];
  for (let drop = 0, end = 30; drop < end; drop++) {
    if (endsEarly && rings.some(({ top }) => top > 0)) end = drop;
    const t = 1 + random(3);
    const [x, y] = [random(t === 3 ? 3 : 4), random(t === 2 ? 3 : 4)];
    rings.forEach((ring, side) => {
      const at = (row: number) => ring.rows[(ring.top + row) % 6];
      const [shape, left] = side ? [t === 1 ? 1 : 5 - t, x] : [t, y];
      const right = left + Number(shape === 2);
      let row = 1;
      while (row < 5 && !at(row + 1)[left] && !at(row + 1)[right]) row++;
      at(row)[left] = at(row - Number(shape === 3))[right] = 1;
      for (let full = 2; full < 6; full++) {
        if (!at(full).every(Boolean)) continue;
        score++;
        if (forgetsToShift) at(full).fill(0);
        else for (let to = full; to >= 0; to--) at(to).splice(0, 4, ...(to > 0 ? at(to - 1) : [0, 0, 0, 0]));
      }
      while (at(1).some(Boolean)) {
        at(5).fill(0);
        ring.top = (ring.top + 5) % 6;
      }
      prints += `${side ? 'blue' : 'green'}\n${ring.rows.map((cells) => cells.join(' ')).join('\n')}\n`;
    });
    input += `${t} ${x} ${y}\n`;
  }
  const tiles = rings.flatMap(({ rows }) => rows.flat()).filter(Boolean).length;
  return { input, prints, answer: `${score}\n${tiles}\n` };
}

test.each([0, 1, 2])('a right program that prints a ring of rows is not blamed (seed %i)', (seed) => {
  const { input, prints, answer } = playRing(seed);
  expect([prints, prints + answer].map((text) => compare(input, text).verdict)).toEqual(['unreadable', 'unreadable']);
});

test.each([0, 1, 2])('nor is one whose ring first rotates in the last drop but one (seed %i)', (seed) => {
  const { input, prints, answer } = playRing(seed, false, true);
  expect([prints, prints + answer].map((text) => compare(input, text).verdict)).toEqual(['unreadable', 'unreadable']);
});

test.each([0, 1, 2])('a ring whose clears do not shift is still blamed (seed %i)', (seed) => {
  const { input, prints, answer } = playRing(seed, true);
  expect(compare(input, prints + answer).verdict).toBe('differs');
});
