import { Ahead, msg } from '../../core';
import { JUDGE_MS, type Input } from './judge';
import { answersLast } from './probes';
import type { Counterexample, Reducer } from './reduce';
import type { Runner, TimedRun } from './runner';

/** How long the full-size runs of a program that prints heavily may take in all. */
const NOISY_MS = 20_000;

export interface Concurrency {
  /** How many runs are made at once. */
  readonly jobs: number;
  /** Whether they could write over one another's files. */
  readonly sharesFolder: boolean;
}

/**
 * Tries inputs until one fails. Runs are made ahead of their turn, but judged and counted in it, so the result does
 * not depend on the number of jobs. A failure is looked into with nothing else running.
 */
export class InputSearch {
  readonly tried: Input[] = [];
  skipped = 0;
  /** The first input on which it printed more than its answer. */
  leftover: Counterexample | undefined;
  /** Whether it failed beside another run of itself, and was right on that input alone. */
  failsInParallel = false;

  constructor(
    private readonly runner: Runner,
    private readonly reducer: Reducer,
    private readonly concurrency: Concurrency,
  ) {}

  /** The first failure that is more than a leftover print. */
  async run(inputs: IterableIterator<Input>): Promise<Counterexample | undefined> {
    const { runner, reducer } = this;
    const { jobs } = this.concurrency;
    const ahead = new Ahead(inputs, (drops) => runner.startExpectingPass(drops), { jobs, most: 2 * jobs });
    for await (const [drops, early] of ahead) {
      if (this.isTooNoisy()) return void (this.skipped = 1 + ahead.waiting + Array.from(inputs).length);
      this.tried.push(drops);
      const stage = (runner.stage = msg('stress.trying', { number: this.tried.length }));
      const cause = runner.preview(drops, early)?.cause;
      if (cause) await ahead.pause();
      // A time-out is made again in any case.
      const isSuspect = cause && cause !== 'timeout' && jobs > 1 && this.concurrency.sharesFolder;
      const run = isSuspect ? await this.alone(drops) : early;
      let finding = await reducer.examine(await runner.attempt(drops, runner.limitMs, run));
      if (cause && !finding) ahead.narrow();
      if (finding?.rejection.cause === 'extra-output' && !this.leftover && !finding.ignoresInput) {
        this.leftover = finding;
        if (!(await answersLast(runner))) return undefined;
        runner.overlooksPrints = true;
        runner.stage = stage;
        finding = await reducer.examine(await runner.attempt(drops));
      }
      if (finding) return finding;
    }
    return undefined;
  }

  private async alone(drops: Input): Promise<TimedRun> {
    const run = await this.runner.start(drops);
    this.failsInParallel ||= !this.runner.preview(drops, run);
    return run;
  }

  private isTooNoisy(): boolean {
    const noisy = this.runner.timings.filter(({ isNoisy, ms }) => isNoisy && ms > JUDGE_MS);
    return noisy.reduce((sum, { ms }) => sum + ms, 0) > NOISY_MS;
  }
}
