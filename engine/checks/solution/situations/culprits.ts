import type { Random } from '../../shared';
import { errorOf, type Evidence } from '../evidence';
import type { Boards, Input } from '../judge';
import { randomDrops } from '../random-drops';
import { withOtherLanes } from '../variations';

const SQUARES = 7;

/**
 * Which boards are at fault. Green sees only `t` and `y`, and blue only `t` and `x`, and an answer is the sum of
 * their shares. So if the error changes when only the `y`s do, green has a part in it. Each test is a square of four
 * inputs, with two sets of `x`s and two of `y`s. If its errors do not add up, the program mixes the boards.
 */
export async function culprits(evidence: Evidence, random: Random): Promise<Boards | 'mixed' | undefined> {
  const errorOn = async (drops: Input): Promise<number> => {
    const observation = await evidence.observe(drops);
    return observation ? errorOf(observation) : NaN;
  };
  const failures = evidence.failures.slice(0, SQUARES * 2);
  let [green, blue] = [false, false];
  for (let count = 0; count < SQUARES; count++) {
    const start = failures[count * 2]?.drops ?? [];
    const first =
      count === 0 ? randomDrops(random, 300) : [...start, ...randomDrops(random, count % 2 === 0 ? 2 * count : 0)];
    const last = withOtherLanes(withOtherLanes(first, 'x', random), 'y', random);
    const withLast = (lane: 'x' | 'y'): Input => first.map((drop, index) => ({ ...drop, [lane]: last[index]?.[lane] }));
    const [base, newX, newY, newBoth] = [
      await errorOn(first),
      await errorOn(withLast('x')),
      await errorOn(withLast('y')),
      await errorOn(last),
    ];
    if (Math.abs(base + newBoth - newX - newY) > 0) return 'mixed';
    green ||= Math.abs(newY - base) > 0 || Math.abs(newBoth - newX) > 0;
    blue ||= Math.abs(newX - base) > 0 || Math.abs(newBoth - newY) > 0;
  }
  return green ? (blue ? 'both' : 'green') : blue ? 'blue' : undefined;
}
