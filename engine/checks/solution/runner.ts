import { msg, type Message } from '../../core';
import type { Run } from '../shared';
import {
  judge,
  JUDGE_DROPS,
  judgeText,
  pastPrints,
  rightAnswer,
  type Answer,
  type Input,
  type JudgeProblem,
  type Rejection,
} from './judge';
import type { Program } from './program';

/** An input, and how the program failed on it. */
export interface Failing {
  readonly drops: Input;
  readonly expected: Answer;
  readonly rejection: Rejection;
}

/** One run of an input of the judge's full size. */
export interface Timing {
  readonly drops: Input;
  readonly ms: number;
  /** Whether it printed so much that the time says little of the solution. */
  readonly isNoisy: boolean;
}

/** A run that has not been judged or counted. */
export interface TimedRun {
  readonly run: Run;
  /** Undefined for a warm run, whose time says nothing of the judge's. */
  readonly ms?: number;
}

const NOISY_CHARACTERS = 100_000;
/** A warm run that takes longer is made again in a new process, which limits its output too. */
const MAX_WARM_MS = 1000;

/** Runs are remembered for inputs of up to this many drops. Longer ones seldom come twice, and may print a lot. */
const MAX_REMEMBERED = 200;

/** Runs a program on inputs, judges it, and keeps count. */
export class Runner {
  runs = 0;
  stage: Message = msg('stress.confirming');
  /** Whether to judge by the last two numbers, and overlook what is printed before them. */
  overlooksPrints = false;
  /** Whether the warm runner has been seen to print what a new process prints. */
  isWarmTrusted = false;
  private isWarm = false;
  /** The length of the longest input on which a new process was right. */
  private longestRight = 0;
  private hasWarmFailed = false;
  readonly timings: Timing[] = [];
  private readonly rightAnswers = new WeakMap<Input, Answer>();
  private readonly known = new Map<string, Rejection | undefined>();

  constructor(
    readonly problem: JudgeProblem,
    private readonly program: Pick<Program, 'run' | 'runWarm'>,
    readonly limitMs: number,
    private readonly onProgress: (progress: Message) => void,
  ) {}

  /** Runs it, perhaps beside other runs. That counts only once it is given to `attempt`. */
  async start(drops: Input, limitMs = this.limitMs): Promise<TimedRun> {
    const input = judgeText(drops);
    const warm = this.isWarm ? await this.program.runWarm?.(input, Math.min(limitMs, MAX_WARM_MS)) : undefined;
    if (warm && !warm.crash && !warm.stopped) return { run: warm };
    const started = performance.now();
    const run = await this.program.run(input, limitMs);
    return { run, ms: performance.now() - started };
  }

  /**
   * Like `start`, for an input on which the program is expected to be right. Once a new process has been right on an input
   * as long, a right answer from the warm runner is enough. Any other outcome comes from a new process.
   */
  async startExpectingPass(drops: Input): Promise<TimedRun> {
    if (this.program.runWarm && !this.hasWarmFailed && drops.length <= this.longestRight) {
      const run = await this.program.runWarm(judgeText(drops), Math.min(this.limitMs, MAX_WARM_MS));
      if (!judge(run, this.expectedOn(drops))) return { run };
      this.hasWarmFailed = true;
    }
    const fresh = await this.start(drops);
    if (!judge(fresh.run, this.expectedOn(drops))) this.longestRight = Math.max(this.longestRight, drops.length);
    return fresh;
  }

  /** Runs it afresh. */
  async run(drops: Input, limitMs = this.limitMs, early?: TimedRun): Promise<Rejection | undefined> {
    this.onProgress(msg('stress.progress', { stage: this.stage, drops: drops.length, run: ++this.runs }));
    const { run, ms } = early ?? (await this.start(drops, limitMs));
    const isNoisy = run.stdout.length + run.stderr.length > NOISY_CHARACTERS;
    if (drops.length === JUDGE_DROPS && ms !== undefined && !run.stopped && !run.crash)
      this.timings.push({ drops, ms, isNoisy });
    const expected = this.expectedOn(drops);
    const rejection = judge(run, expected);
    if (drops.length <= MAX_REMEMBERED) this.known.set(this.keyOf(drops, limitMs), rejection);
    return this.seen(rejection, expected);
  }

  /** Runs it, unless it has been run on this input already. */
  async attempt(drops: Input, limitMs = this.limitMs, early?: TimedRun): Promise<Failing | undefined> {
    const key = drops.length <= MAX_REMEMBERED ? this.keyOf(drops, limitMs) : '';
    const rejection = this.known.has(key)
      ? this.seen(this.known.get(key), this.expectedOn(drops))
      : await this.run(drops, limitMs, early);
    return rejection && { drops, expected: this.expectedOn(drops), rejection };
  }

  /** Compares the warm runner with new processes on two inputs. The second shows whether its runs are kept apart. */
  async testWarmRunner({ drops, rejection }: Failing): Promise<void> {
    const { runWarm } = this.program;
    const isAlike = async (input: Input, { stdout, crash }: Run): Promise<boolean> => {
      const warm = await runWarm?.(judgeText(input), this.limitMs);
      return crash ? warm?.crash !== undefined : warm?.stdout === stdout;
    };
    if (!runWarm || rejection.run.stopped) return;
    const tiny = drops.slice(0, 1);
    this.isWarmTrusted = (await isAlike(drops, rejection.run)) && (await isAlike(tiny, (await this.start(tiny)).run));
  }

  /** Makes the runs of `work` in the warm runner, if that is trusted. Confirm what they find before it is reported. */
  async warmly<Result>(work: () => Promise<Result>): Promise<Result> {
    this.isWarm = this.isWarmTrusted;
    return work().finally(() => (this.isWarm = false));
  }

  /** Why this run would be rejected, if it counted. */
  preview(drops: Input, { run }: TimedRun): Rejection | undefined {
    const expected = this.expectedOn(drops);
    return this.seen(judge(run, expected), expected);
  }

  /** Undefined if it gave none. */
  async answer(drops: Input): Promise<Answer | undefined> {
    const failing = await this.attempt(drops);
    return failing ? failing.rejection.answer : this.expectedOn(drops);
  }

  private expectedOn(drops: Input): Answer {
    const answer = this.rightAnswers.get(drops) ?? rightAnswer(this.problem, drops);
    this.rightAnswers.set(drops, answer);
    return answer;
  }

  private keyOf(drops: Input, limitMs: number): string {
    return `${this.isWarm} ${limitMs} ${judgeText(drops)}`;
  }

  private seen(rejection: Rejection | undefined, expected: Answer): Rejection | undefined {
    return rejection && this.overlooksPrints ? pastPrints(rejection, expected) : rejection;
  }
}
