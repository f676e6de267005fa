/** For inputs up to this long, every prefix is tried, so that the last drop is the first one that fails. */
const SHORT = 40;

/**
 * A try costs 1, plus 1 for every thousand items. This is enough to shrink a long input whose failure is local. It
 * stops after about a hundred tries on a long input that cannot be shrunk, such as one that overflows a counter.
 */
const BUDGET = 1200;

/** Shrinks a failing input until no item can be removed from it, or the budget is spent. At least one item stays. */
export async function shrink<Item>(
  failing: readonly Item[],
  fails: (items: readonly Item[]) => Promise<boolean>,
): Promise<readonly Item[]> {
  let best = failing;
  let spent = 0;
  const tryOut = async (candidate: readonly Item[]): Promise<boolean> => {
    if (spent >= BUDGET || candidate.length === 0 || candidate.length >= best.length) return false;
    spent += 1 + candidate.length / 1000;
    const isBetter = await fails(candidate);
    if (isBetter) best = candidate;
    return isBetter;
  };

  // Early drops stop affecting the board, so a failure usually depends on a short range. Find its end, and then its
  // start.
  // The length of the prefix doubles until it fails, and is then found by bisection.
  for (let passingLength = 0; best.length - passingLength > 1;) {
    const length = Math.min(2 * passingLength + 1, (passingLength + best.length) >> 1);
    if (!(await tryOut(best.slice(0, length)))) passingLength = length;
  }
  for (let length = 1; length < best.length; length = Math.ceil(length * 1.3)) await tryOut(best.slice(-length));

  for (let before = Infinity; best.length < before;) {
    before = best.length;
    for (let size = best.length >> 1; size >= 1; size = size > 4 ? size >> 1 : size - 1) {
      for (let at = 0; at + size <= best.length && spent < BUDGET;) {
        if (!(await tryOut(best.toSpliced(at, size)))) at += best.length > SHORT ? size : 1;
      }
    }
    for (let length = 1; length < best.length && best.length <= SHORT; length++) await tryOut(best.slice(0, length));
  }
  return best;
}
