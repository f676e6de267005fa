import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { PIECE_LETTERS } from './pieces';

/** The next seven pieces. Recorded logs depend on every draw, so a released randomizer never changes. */
export type Randomizer = (seed: number, deal: number) => string;

export const MOST_SEED = 2 ** 32 - 1;

/** A generator for each deal, so that states need hold only a count. */
function generator(seed: number, deal: number): RandomGenerator {
  const random = xoroshiro128plusFromState([Math.imul(deal, 0x9e3779b1), seed | 0, 0x6d696e6f, deal]);
  // Neighbouring seeds start alike; the first draws spread the difference over the whole state.
  for (let draw = 0; draw < 8; draw++) random.next();
  return random;
}

export const evenChance: Randomizer = (seed, deal) => {
  const random = generator(seed, deal);
  return Array.from(PIECE_LETTERS, () => PIECE_LETTERS.charAt(uniformInt(random, 0, 6))).join('');
};

export const sevenBag: Randomizer = (seed, deal) => {
  const random = generator(seed, deal);
  let bag = PIECE_LETTERS;
  let dealt = '';
  while (bag !== '') {
    const index = uniformInt(random, 0, bag.length - 1);
    dealt += bag.charAt(index);
    bag = bag.slice(0, index) + bag.slice(index + 1);
  }
  return dealt;
};
