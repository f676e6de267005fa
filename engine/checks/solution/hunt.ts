import { msg, type Message } from '../../core';
import { seededRandom } from '../shared';
import { Explorer, type Coverage } from './explorer';
import { checkBounds, needsFile, slowestRun, type BoundsResult } from './inspect';
import { JUDGE_MS, type Input, type JudgeProblem, type Program, type Verdict } from './judge';
import { Reducer, type Counterexample } from './reduce';
import { InputSearch, plan } from './search';
import { Trials, type Failing, type Timing } from './trials';

export interface HuntOptions {
  readonly seed: number;
  readonly timeoutSeconds: number;
  /** How many runs may be made at once. */
  readonly jobs: number;
  /** A failing input to shrink, instead of searching for one. */
  readonly given?: Input;
  /** An input to try before the search, such as the last one that failed. */
  readonly first?: Input;
  readonly onProgress: (progress: Message) => void;
  /** Told of the smallest failing input so far, which is worth keeping if the hunt is stopped. */
  readonly onSmaller?: (failing: Failing) => void;
}

export interface HuntResult {
  readonly runs: number;
  /** How many inputs were tried in the search. */
  readonly inputs: number;
  /** How many runs were too slow once, and not when they were made again. */
  readonly slowRuns: number;
  /** Whether it failed beside another run of itself, and was right on that input alone. */
  readonly failsInParallel: boolean;
  readonly coverage?: Coverage;
  readonly finding?: Counterexample;
  /** A crash on another input, met while the wrong answer was being explained. */
  readonly crashMet?: Failing;
  /** If it has leftover prints, the verdict on its last two numbers. `unknown` if they seem not to be its answer. */
  readonly withoutPrints?: Verdict | 'ok' | 'unknown';
  /** How many long inputs were left out, since its prints made them slow. */
  readonly skipped: number;
  readonly slowest?: Timing;
  /** Undefined unless Mino built it from C or C++. */
  readonly bounds?: BoundsResult;
  readonly needsFile: boolean;
}

/** Searches for an input on which the program goes wrong, shrinks it, and says what it can of the cause. */
export async function hunt(problem: JudgeProblem, program: Program, options: HuntOptions): Promise<HuntResult> {
  const { given, first, seed, timeoutSeconds, jobs, onProgress } = options;
  const trials = new Trials(problem, program.run, timeoutSeconds * 1000, onProgress);
  const reducer = new Reducer(trials, seed, given !== undefined, options.onSmaller);
  const explorer = given ? undefined : new Explorer(problem, seededRandom(seed));
  const search = new InputSearch(trials, reducer, { lanes: jobs, sharesFolder: program.source === undefined });
  const failure = await search.run([
    ...[given, first].flatMap((drops) => (drops ? (): Input => drops : [])),
    ...(explorer ? plan(explorer, problem) : []),
  ]);
  const { tried, leftover, skipped, failsInParallel } = search;
  const finding = failure ?? leftover;

  if (trials.timings.length > 0) onProgress(msg('stress.timing'));
  const slowest = await slowestRun(trials, jobs > 1 && !given);
  if (program.boundsCheck) onProgress(msg('stress.sanitizing'));
  // A program that hangs would hang again, for several times as long.
  const limitMs = failure?.rejection.run.stopped ? Math.min(JUDGE_MS, trials.limitMs) : trials.limitMs;
  const bounds = await checkBounds(program, failure ? [failure.drops, ...tried] : tried, {
    limitMs,
    lanes: jobs,
    kept: failure?.drops,
  });
  return {
    needsFile: await needsFile(program, trials, tried[0]?.slice(0, 1) ?? []),
    runs: trials.runs,
    inputs: tried.length,
    slowRuns: reducer.slowRuns,
    failsInParallel,
    coverage: finding ? undefined : explorer?.coverage,
    finding,
    crashMet: reducer.crashMet,
    withoutPrints: leftover && (trials.overlooksPrints ? (failure?.rejection.verdict ?? 'ok') : 'unknown'),
    skipped,
    slowest,
    bounds,
  };
}
