import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Spec } from './spec';
import type { Variant } from './variant';

/**
 * Deals as many pieces as there are letters. Recorded logs depend on the results, so a released randomizer must never
 * change.
 */
type Randomizer = (random: RandomGenerator, letters: string, last: string) => string;

export const MAX_SEED = 2 ** 32 - 1;

/** Each deal gets its own generator, so that the state only has to store the number of deals. */
function generator(seed: number, deal: number): RandomGenerator {
  const random = xoroshiro128plusFromState([Math.imul(deal, 0x9e3779b1), seed | 0, 0x6d696e6f, deal]);
  // Close seeds give similar first values, so the first draws are discarded.
  for (let draw = 0; draw < 8; draw++) random.next();
  return random;
}

function anyOf(random: RandomGenerator, letters: string): string {
  return letters.charAt(uniformInt(random, 0, letters.length - 1));
}

const RANDOMIZERS: Readonly<Record<Spec['randomizer'], Randomizer>> = {
  uniform: (random, letters) => Array.from(letters, () => anyOf(random, letters)).join(''),
  bag(random, letters) {
    let dealt = '';
    for (let bag = letters; bag !== '';) {
      const index = uniformInt(random, 0, bag.length - 1);
      dealt += bag.charAt(index);
      bag = bag.slice(0, index) + bag.slice(index + 1);
    }
    return dealt;
  },
  /** As on the NES: draw from the pieces and one blank, and draw once more after a blank or a repeat. */
  reroll(random, letters, last) {
    let previous = last;
    return Array.from(letters, () => {
      const rolled = anyOf(random, `${letters} `);
      return (previous = rolled === ' ' || rolled === previous ? anyOf(random, letters) : rolled);
    }).join('');
  },
};

/** The pieces of deal `number`, which follow the piece `last`. */
export function deal({ spec, letters }: Variant, seed: number, number: number, last: string): string {
  return RANDOMIZERS[spec.randomizer](generator(seed, number), letters, last);
}
