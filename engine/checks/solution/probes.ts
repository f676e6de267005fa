// Tiny inputs that tell how a program reads and writes, before anything is said of its game.
import type { Drop } from '../../game';
import { pastPrints, type Input } from './judge';
import type { Failing, Runner } from './runner';

const block = (t: number, x: number, y: number): Drop => ({ type: 'block', t, x, y });

/** They leave 2, 4, 4 and 6 tiles, and clear nothing. */
const PROBES: readonly Input[] = [
  [block(1, 1, 1)],
  [block(2, 2, 0)],
  [block(1, 0, 2), block(1, 2, 0)],
  [block(1, 1, 1), block(3, 2, 2)],
];

/** Whether it prints the very same for inputs whose answers differ. */
export async function ignoresInput(runner: Runner, { rejection }: Failing): Promise<boolean> {
  if (rejection.run.crash || rejection.run.stopped || rejection.run.stdout.trim() === '') return false;
  for (const drops of PROBES) {
    const other = await runner.attempt(drops);
    const { score, tiles } = rejection.answer ?? {};
    const isSame = other
      ? other.rejection.run.stdout === rejection.run.stdout
      : score === 0 && tiles === (await runner.answer(drops))?.tiles;
    if (!isSame) return false;
  }
  return true;
}

/** Whether the last two numbers are its answer, rather than the end of a board: they are right on two unlike inputs. */
export async function answersLast(runner: Runner): Promise<boolean> {
  const right = new Set<number | undefined>();
  for (const drops of PROBES) {
    const failing = await runner.attempt(drops);
    if (!failing) right.add((await runner.answer(drops))?.tiles);
    else if (!pastPrints(failing.rejection, failing.expected)) right.add(failing.expected.tiles);
    if (right.size === 2) return true;
  }
  return false;
}
