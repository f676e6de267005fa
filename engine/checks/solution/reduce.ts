import { msg } from '../../core';
import { shrink } from '../shared';
import { confirm } from './confirm';
import { diagnose } from './diagnose';
import type { Diagnosis } from './diagnosis';
import { rightAnswer, type Answer, type Input, type Rejection } from './judge';
import { ignoresInput } from './probes';
import type { Failing, Trials } from './trials';

export interface Counterexample extends Failing {
  readonly diagnosis?: Diagnosis;
  /** Each run of this input, if they were not all alike. Undefined stands for a right answer. */
  readonly outcomes?: readonly (Rejection | undefined)[];
  /** Whether it printed the same whatever the input. */
  readonly ignoresInput?: boolean;
}

/** Each failing run of a program that hangs costs the whole limit, so shrinking it is rationed. */
const HANG = { mostDrops: 200, limitMs: 1000, mostRuns: 10, whileDiagnosing: 3 };

/** Turns an input on which a program fails into a small one that is confirmed, and explained. */
export class Reducer {
  slowRuns = 0;
  /** The shortest input on which it crashed while a wrong answer was being explained. */
  crashMet: Failing | undefined;

  constructor(
    private readonly trials: Trials,
    private readonly seed: number,
    private readonly isUsersInput: boolean,
    private readonly onSmaller?: (failing: Failing) => void,
  ) {}

  async examine(failing: Failing | undefined): Promise<Counterexample | undefined> {
    const found = failing && (await this.confirm(failing));
    if (!found || found.outcomes) return found;
    this.onSmaller?.(found);
    const shrunk = await this.shrink(found);
    if (await ignoresInput(this.trials, shrunk)) return { ...shrunk, ignoresInput: true };
    const reduced = await this.explain(shrunk);
    if (reduced.drops === found.drops) return reduced;
    // Each of those runs was made once, so what they arrived at is confirmed in turn.
    const confirmed = await this.confirm(reduced);
    if (confirmed?.outcomes) return { ...confirmed, diagnosis: undefined };
    return confirmed?.rejection.cause === reduced.rejection.cause ? confirmed : found;
  }

  private async confirm(found: Counterexample): Promise<Counterexample | undefined> {
    this.trials.stage = msg('stress.confirming');
    const { rejection, outcomes, wasSlowOnce } = await confirm(found.rejection, () => this.trials.run(found.drops));
    if (wasSlowOnce) this.slowRuns++;
    return rejection && { ...found, rejection, outcomes };
  }

  private async shrink(found: Failing): Promise<Failing> {
    this.trials.stage = msg('stress.shrinking');
    if (found.rejection.cause === 'timeout') return this.shrinkHang(found);
    let best = found;
    await shrink(found.drops, async (drops) => {
      const failing = await this.trials.attempt(drops);
      if (failing?.rejection.cause !== found.rejection.cause) return false;
      best = failing;
      this.onSmaller?.(best);
      return true;
    });
    return best;
  }

  private async shrinkHang(found: Failing): Promise<Failing> {
    if (found.drops.length > HANG.mostDrops) return found;
    const limitMs = Math.min(HANG.limitMs, this.trials.limitMs);
    let hangs = 0;
    const shrunk = await shrink(found.drops, async (drops) => {
      const hasHung =
        hangs < HANG.mostRuns && (await this.trials.attempt(drops, limitMs))?.rejection.cause === 'timeout';
      if (hasHung) hangs++;
      return hasHung;
    });
    // The short limit is only a guess, so the full one has the last word.
    const confirmed = await this.trials.attempt(shrunk);
    return confirmed?.rejection.cause === 'timeout' ? confirmed : found;
  }

  private async explain(found: Failing): Promise<Counterexample> {
    if (found.rejection.cause !== 'wrong-answer') return found;
    const { trials } = this;
    trials.stage = msg('stress.naming');
    let hangs = 0;
    const ask = async (drops: Input): Promise<Answer | undefined> => {
      if (hangs >= HANG.whileDiagnosing) return undefined;
      const failing = await trials.attempt(drops);
      if (failing?.rejection.run.stopped) hangs++;
      if (failing?.rejection.verdict === 'crash' && drops.length < (this.crashMet?.drops.length ?? Infinity))
        this.crashMet = failing;
      return failing ? failing.rejection.answer : rightAnswer(trials.problem, drops);
    };
    const diagnosis = await diagnose(trials.problem, found.drops, { seed: this.seed, ask, isGiven: this.isUsersInput });
    const failing = diagnosis.drops === found.drops ? found : await trials.attempt(diagnosis.drops);
    return failing?.rejection.cause === 'wrong-answer' ? { ...failing, diagnosis } : found;
  }
}
