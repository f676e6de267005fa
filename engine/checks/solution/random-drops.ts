import type { Drop } from '../../game';
import type { Random } from '../shared';

export function randomDrops(random: Random, length: number): Drop[] {
  return Array.from({ length }, (): Drop => {
    const t = 1 + random(3);
    return { type: 'block', t, x: random(t === 3 ? 3 : 4), y: random(t === 2 ? 3 : 4) };
  });
}
