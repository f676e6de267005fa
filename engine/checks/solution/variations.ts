import type { Drop } from '../../game';
import type { Random } from '../shared';
import type { Input } from './judge';
import { randomDrops } from './random-drops';

function fitted(t: number, x: number, y: number): Drop {
  return { type: 'block', t, x: Math.min(x, t === 3 ? 2 : 3), y: Math.min(y, t === 2 ? 2 : 3) };
}

export function withOtherLanes(drops: Input, lane: 'x' | 'y', random: Random): Input {
  return drops.map(({ t, x, y }) => (lane === 'x' ? fitted(t, random(4), y) : fitted(t, x, random(4))));
}

type Edit = (drops: Input, random: Random) => Input;

const changeOne =
  (change: (drop: Drop, random: Random) => Drop): Edit =>
  (drops, random) => {
    const at = random(drops.length);
    return drops.map((drop, index) => (index === at ? change(drop, random) : drop));
  };

// Green sees only `t` and `y`, and blue only `t` and `x`, so several of these keep one board's game as it is.
const EDITS: readonly Edit[] = [
  changeOne(({ t, y }, random) => fitted(t, random(4), y)),
  changeOne(({ t, x }, random) => fitted(t, x, random(4))),
  changeOne(({ x, y }, random) => fitted(1 + random(3), x, y)),
  (drops, random) => withOtherLanes(drops, 'x', random),
  (drops, random) => withOtherLanes(drops, 'y', random),
  (drops) => drops.map(({ t, x, y }) => fitted(t === 1 ? t : 5 - t, y, x)),
  (drops) => drops.map(({ t, x, y }) => fitted(t, (t === 3 ? 2 : 3) - x, (t === 2 ? 2 : 3) - y)),
  (drops, random) => drops.toSpliced(random(drops.length + 1), 0, ...randomDrops(random, 1)),
  (drops, random) => drops.toSpliced(random(drops.length), drops.length > 1 ? 1 : 0),
  (drops, random) => {
    const at = random(drops.length);
    return drops.toSpliced(at, 1).toSpliced(random(drops.length), 0, ...drops.slice(at, at + 1));
  },
  (drops, random) => [...drops.slice(0, 1 + random(drops.length)), ...randomDrops(random, 1 + random(4))],
];

/** The input with one to three small changes. */
export function variationOf(drops: Input, random: Random): Input {
  let varied = drops;
  for (let left = 1 + random(3); left > 0; left--) varied = EDITS[random(EDITS.length)]?.(varied, random) ?? varied;
  return varied;
}

/** Every drop that is allowed. */
export const DROPS: Input = [1, 2, 3].flatMap((t) =>
  Array.from({ length: 16 }, (_, cell): Drop => ({ type: 'block', t, x: cell >> 2, y: cell & 3 })).filter(
    ({ x, y }) => (t !== 3 || x < 3) && (t !== 2 || y < 3),
  ),
);

export function anyOf<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items.length > 0 ? items[random(items.length)] : undefined;
}
