import { msg } from '../../core';
import { seededRandom, shrink } from '../shared';
import { confirm } from './confirm';
import type { Rejection } from './judge';
import { ignoresInput } from './probes';
import type { Failing, Runner } from './runner';
import { variationOf } from './variations';

export interface Counterexample extends Failing {
  /** Each run of this input, if they were not all alike. Undefined stands for a right answer. */
  readonly outcomes?: readonly (Rejection | undefined)[];
  /** Whether it printed the same whatever the input. */
  readonly ignoresInput?: boolean;
}

/** Whether the boards have anything to do with the failure. */
export function isAboutGame({ outcomes, ignoresInput, rejection }: Counterexample): boolean {
  return !outcomes && !ignoresInput && rejection.cause !== 'extra-output';
}

/** Each failing run of a program that hangs costs the whole limit, so shrinking makes only a few, whatever the failure that it shrinks. */
const HANG = { mostDrops: 200, limitMs: 1000, mostRuns: 10, mostByTheWay: 3 };

/** How many variations of a shrunk input are tried in search of a shorter one. A command may be slow to start. */
const VARIATIONS = { built: 400, command: 80, longestVaried: 30 };

export interface ReducerOptions {
  readonly seed: number;
  /** The user's own input only loses drops, and is not swapped for another. */
  readonly isUsersInput: boolean;
  readonly isCommand: boolean;
  readonly onSmaller?: (failing: Failing) => void;
  /** Told as soon as a failure is confirmed. */
  readonly onFound?: (failing: Failing) => void;
}

/** Turns an input on which a program fails into a small one that is confirmed. */
export class Reducer {
  slowRuns = 0;

  constructor(
    private readonly runner: Runner,
    private readonly options: ReducerOptions,
  ) {}

  async examine(failing: Failing | undefined): Promise<Counterexample | undefined> {
    const found = failing && (await this.confirm(failing));
    if (!found || found.outcomes) return found;
    this.options.onFound?.(found);
    this.options.onSmaller?.(found);
    await this.runner.testWarmRunner(found);
    const { drops } = await this.runner.warmly(async () => this.swapForShorter(await this.shrink(found)));
    const reduced = drops === found.drops ? found : await this.runner.attempt(drops);
    if (!reduced) return found;
    if (await this.runner.warmly(() => ignoresInput(this.runner, reduced))) return { ...reduced, ignoresInput: true };
    if (reduced === found) return found;
    // Each of those runs was made once, so what they arrived at is confirmed in turn.
    const confirmed = await this.confirm(reduced);
    return confirmed?.outcomes || confirmed?.rejection.cause === found.rejection.cause ? confirmed : found;
  }

  private async confirm(found: Counterexample): Promise<Counterexample | undefined> {
    this.runner.stage = msg('stress.confirming');
    const { rejection, outcomes, wasSlowOnce } = await confirm(found.rejection, () => this.runner.run(found.drops));
    if (wasSlowOnce) this.slowRuns++;
    return rejection && { ...found, rejection, outcomes };
  }

  private async shrink(found: Failing): Promise<Failing> {
    this.runner.stage = msg('stress.shrinking');
    if (found.rejection.cause === 'timeout') return this.shrinkHang(found);
    let [best, hangs] = [found, 0];
    await shrink(found.drops, async (drops) => {
      const failing = hangs < HANG.mostByTheWay ? await this.runner.attempt(drops) : undefined;
      if (failing?.rejection.cause === 'timeout') hangs++;
      if (failing?.rejection.cause !== found.rejection.cause) return false;
      best = failing;
      this.options.onSmaller?.(best);
      return true;
    });
    return best;
  }

  private async shrinkHang(found: Failing): Promise<Failing> {
    if (found.drops.length > HANG.mostDrops) return found;
    const limitMs = Math.min(HANG.limitMs, this.runner.limitMs);
    let hangs = 0;
    const shrunk = await shrink(found.drops, async (drops) => {
      const hasHung =
        hangs < HANG.mostRuns && (await this.runner.attempt(drops, limitMs))?.rejection.cause === 'timeout';
      if (hasHung) hangs++;
      return hasHung;
    });
    // The short limit is only a guess, so the full one has the last word.
    const confirmed = await this.runner.attempt(shrunk);
    return confirmed?.rejection.cause === 'timeout' ? confirmed : found;
  }

  /** Removing drops cannot move the rest to better places, so failing inputs nearby are shrunk too. */
  private async swapForShorter(found: Failing): Promise<Failing> {
    const { seed, isUsersInput, isCommand } = this.options;
    const { cause } = found.rejection;
    if (isUsersInput || cause !== 'wrong-answer' || found.drops.length > VARIATIONS.longestVaried) return found;
    const random = seededRandom(seed);
    let best = found;
    for (let count = 0; count < VARIATIONS[isCommand ? 'command' : 'built'] && best.drops.length > 1; count++) {
      // Every other try keeps the length, and so moves on to another input to start from.
      let drops = variationOf(best.drops, random);
      while (drops.length > best.drops.length - (count % 2)) drops = drops.toSpliced(random(drops.length), 1);
      const failing = await this.runner.attempt(drops);
      if (failing?.rejection.run.stopped) break;
      if (failing?.rejection.cause === cause)
        best = drops.length < best.drops.length ? await this.shrink(failing) : failing;
    }
    return this.shrink(best);
  }
}
