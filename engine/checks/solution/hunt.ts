import { msg, type Message } from '../../core';
import { explainFailure, type Explanation } from './explain-failure';
import { checkBounds, needsFile, slowestRun, type BoundsResult } from './inspect';
import { JUDGE_MS, type Input, type JudgeProblem, type Verdict } from './judge';
import { HuntPlan, type Coverage } from './plan';
import type { Program } from './program';
import { compareBoards, type BoardComparison } from './recording/compare-boards';
import { Reducer, type Counterexample } from './reduce';
import { Runner, type Failing, type Timing } from './runner';
import { InputSearch } from './search';

export interface HuntOptions {
  readonly seed: number;
  readonly timeoutSeconds: number;
  /** How many runs may be made at once. */
  readonly jobs: number;
  /** A failing input to shrink, instead of searching for one. */
  readonly given?: Input;
  /** An input to try before the search, such as the last one that failed. */
  readonly first?: Input;
  /** Whether to leave out the search for a fix. */
  readonly skipsFix?: boolean;
  readonly onProgress: (progress: Message) => void;
  /** Told of the smallest failing input so far, which is worth keeping if the hunt is stopped. */
  readonly onSmaller?: (failing: Failing) => void;
  /** Told of a recorded failure at once, and again as more is learnt of it. */
  readonly onUpdate?: (result: HuntResult) => void;
}

export interface HuntResult extends Explanation {
  readonly runs: number;
  /** How many inputs were tried in the search. */
  readonly inputs: number;
  /** How many runs were too slow once, and not when they were made again. */
  readonly slowRuns: number;
  /** Whether it failed beside another run of itself, and was right on that input alone. */
  readonly failsInParallel: boolean;
  readonly coverage?: Coverage;
  /** Whether the program's own boards were read, and were right after every transition. */
  readonly hasRightBoards: boolean;
  readonly finding?: Counterexample;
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
  const { given, seed, timeoutSeconds, jobs, onProgress } = options;
  const { source } = program;
  const runner = new Runner(problem, program, timeoutSeconds * 1000, onProgress);
  const reducer = new Reducer(runner, {
    seed,
    isUsersInput: given !== undefined,
    isCommand: !source,
    onSmaller: options.onSmaller,
    // The instrumented copy compiles while the input is shrunk. An error is met again when it is needed.
    onFound: ({ rejection }) => void (rejection.cause === 'wrong-answer' && source?.tracer().catch(() => undefined)),
  });
  const plan = new HuntPlan(problem, seed);
  const search = new InputSearch(runner, reducer, { jobs: given ? 1 : jobs, sharesFolder: !source });
  let failure = await search.run(given ? [given].values() : plan.inputs(options.first));
  let boards: BoardComparison = 'unseen';
  // Prints would make these runs take minutes.
  if (source && !failure && !search.leftover && search.skipped === 0 && !given) {
    onProgress(msg('stress.comparing'));
    boards = await compareBoards(problem, source, plan.tourInputs, { timeoutMs: runner.limitMs, jobs });
    if (typeof boards === 'object') failure = await search.run(boards.suspects.values());
  }
  const { tried, leftover, skipped, failsInParallel } = search;
  const finding = failure ?? leftover;
  const resultWith = (explanation: Explanation): HuntResult => ({
    ...explanation,
    needsFile: false,
    runs: runner.runs,
    inputs: tried.length,
    slowRuns: reducer.slowRuns,
    failsInParallel,
    coverage: finding || skipped > 0 ? undefined : plan.coverage,
    hasRightBoards: boards === 'same',
    finding,
    withoutPrints: leftover && (runner.overlooksPrints ? (failure?.rejection.verdict ?? 'ok') : 'unknown'),
    skipped,
  });

  // A program that hangs would hang again, and the sanitizers' time limit is several times the usual one.
  const limitMs = failure?.rejection.run.stopped ? Math.min(JUDGE_MS, runner.limitMs) : runner.limitMs;
  const inputs = failure ? [failure.drops, ...tried] : tried;
  const onLearnt = (explanation: Explanation): void => options.onUpdate?.(resultWith(explanation));
  const explanation = failure ? await explainFailure(runner, source, failure, { ...options, onLearnt }) : {};
  if (program.boundsCheck) onProgress(msg('stress.sanitizing'));
  const bounds = await checkBounds(program, inputs, { limitMs, jobs, kept: failure?.drops });
  if (runner.timings.length > 0) onProgress(msg('stress.timing'));
  const slowest = await slowestRun(runner, jobs > 1 && !given);
  const isFileNeeded = await needsFile(program, runner, tried[0]?.slice(0, 1) ?? []);
  return { ...resultWith(explanation), needsFile: isFileNeeded, slowest, bounds };
}
