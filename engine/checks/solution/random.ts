import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Drop } from '../../game/rules/monomino/model';

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function randomDrops(random: Random, length: number): Drop[] {
  return Array.from({ length }, (): Drop => {
    const t = 1 + random(3);
    return { type: 'block', t, x: random(t === 3 ? 3 : 4), y: random(t === 2 ? 3 : 4) };
  });
}
