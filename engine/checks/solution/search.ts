import { Ahead, msg } from '../../core';
import { SIDES } from '../../game';
import type { Explorer } from './explorer';
import { SITUATIONS } from './graph';
import { JUDGE_DROPS, JUDGE_MS, type Input, type JudgeProblem } from './judge';
import { answersLast } from './probes';
import type { Counterexample, Reducer } from './reduce';
import type { TimedRun, Trials } from './trials';

/** Inputs are made only as they are needed, since most hunts end early. */
type Maker = () => Input | undefined;

const SHORT = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 40];
const LONG = [200, 1000, ...Array<number>(20).fill(JUDGE_DROPS)];
const ENDINGS_EACH = 3;

/** How long the full-size runs of a program that prints heavily may take in all. */
const NOISY_MS = 20_000;

/** Short inputs come first, since what they find is quick to shrink. */
export function plan(explorer: Explorer, { cascades }: JudgeProblem): Maker[] {
  const exploring = (length: number) => (): Input => explorer.exploring(length);
  const rare = SITUATIONS.filter((situation) => cascades || situation !== 'furtherWave');
  const endings = rare.flatMap((situation) =>
    SIDES.map((side) => (): Input | undefined => explorer.endingIn(situation, side)),
  );
  return [
    ...SHORT.map(exploring),
    ...Array.from({ length: ENDINGS_EACH }, () => endings).flat(),
    ...LONG.map(exploring),
  ];
}

function* made(makers: readonly Maker[]): Generator<{ index: number; drops: Input }> {
  for (const [index, make] of makers.entries()) {
    const drops = make();
    if (drops) yield { index, drops };
  }
}

export interface Company {
  /** How many runs are made at once. */
  readonly lanes: number;
  /** Whether they could write over one another's files. */
  readonly sharesFolder: boolean;
}

/**
 * Tries inputs until one fails. Runs are made ahead of their turn, but judged and counted in it, so the result does
 * not depend on the number of lanes. A failure is looked into with nothing else running.
 */
export class InputSearch {
  readonly tried: Input[] = [];
  skipped = 0;
  /** The first input on which it printed more than its answer. */
  leftover: Counterexample | undefined;
  /** Whether it failed beside another run of itself, and was right on that input alone. */
  failsInParallel = false;

  constructor(
    private readonly trials: Trials,
    private readonly reducer: Reducer,
    private readonly company: Company,
  ) {}

  /** The first failure that is more than a leftover print. */
  async run(makers: readonly Maker[]): Promise<Counterexample | undefined> {
    const { trials, reducer } = this;
    const lanes = Math.min(this.company.lanes, makers.length);
    const ahead = new Ahead(made(makers), ({ drops }) => trials.start(drops), { lanes, most: 2 * lanes });
    for await (const [{ index, drops }, early] of ahead) {
      if (this.isTooNoisy()) return void (this.skipped = makers.length - index);
      this.tried.push(drops);
      const stage = (trials.stage = msg('stress.trying', { number: index + 1, count: makers.length }));
      const cause = trials.preview(drops, early)?.cause;
      if (cause) await ahead.pause();
      // A time-out is made again in any case.
      const isSuspect = cause && cause !== 'timeout' && lanes > 1 && this.company.sharesFolder;
      const run = isSuspect ? await this.alone(drops) : early;
      let finding = await reducer.examine(await trials.attempt(drops, trials.limitMs, run));
      if (cause && !finding) ahead.narrow();
      if (finding?.rejection.cause === 'extra-output' && !this.leftover && !finding.ignoresInput) {
        this.leftover = finding;
        if (!(await answersLast(trials))) return undefined;
        trials.overlooksPrints = true;
        trials.stage = stage;
        finding = await reducer.examine(await trials.attempt(drops));
      }
      if (finding) return finding;
    }
    return undefined;
  }

  private async alone(drops: Input): Promise<TimedRun> {
    const run = await this.trials.start(drops);
    this.failsInParallel ||= !this.trials.preview(drops, run);
    return run;
  }

  private isTooNoisy(): boolean {
    const noisy = this.trials.timings.filter(({ isNoisy, ms }) => isNoisy && ms > JUDGE_MS);
    return noisy.reduce((sum, { ms }) => sum + ms, 0) > NOISY_MS;
  }
}
