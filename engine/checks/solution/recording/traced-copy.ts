// Runs the instrumented copy of a solution, and reads what it wrote.
import { Ahead } from '../../../core';
import { answerOfRun, judgeText, type Answer, type Input, type JudgeProblem } from '../judge';
import type { OpenSource, Tracer, TraceWindow } from '../program';
import { EXPERIMENTS, findBoards, SINGLE_DROPS } from './find-boards';
import type { FoundBoard } from './found-board';
import { Trace } from './trace';

export const MAX_RECORDED_STEPS = 100_000;
/** Recording makes a program this many times slower, at most. */
const SLOWDOWN = 6;

export interface TraceOptions {
  readonly timeoutMs: number;
  readonly jobs: number;
}

export interface TracedRun {
  readonly drops: Input;
  readonly trace: Trace;
  readonly answer: Answer | undefined;
}

export class TracedCopy {
  private constructor(
    private readonly tracer: Tracer,
    private readonly options: TraceOptions,
  ) {}

  /** Undefined if the copy does not compile. */
  static async of(source: OpenSource, options: TraceOptions): Promise<TracedCopy | undefined> {
    const tracer = await source.tracer();
    return tracer && new TracedCopy(tracer, options);
  }

  async run(drops: Input, firstStep = 1): Promise<TracedRun> {
    const { run, trace } = await this.tracer(judgeText(drops), this.windowFrom(firstStep));
    return { drops, trace: new Trace(trace), answer: answerOfRun(run) };
  }

  /** The text of a trace of one line alone. */
  async traceOnly(drops: Input, only: TraceWindow['only']): Promise<string> {
    return (await this.tracer(judgeText(drops), { ...this.windowFrom(1), only })).trace;
  }

  async runAll(inputs: readonly Input[], firstStep = 1): Promise<TracedRun[]> {
    const runs: TracedRun[] = [];
    for await (const [, run] of new Ahead(inputs, (drops) => this.run(drops, firstStep), this.options)) runs.push(run);
    return runs;
  }

  /** `boards` is undefined unless both were found. */
  async experiment(problem: JudgeProblem): Promise<{ boards: FoundBoard[] | undefined; runs: TracedRun[] }> {
    const runs = await this.runAll(EXPERIMENTS);
    const boardsIn = (all: readonly TracedRun[]): FoundBoard[] | undefined =>
      findBoards(
        problem,
        all.map(({ drops, trace, answer }) => ({ drops, values: trace.lastValues(), tiles: answer?.tiles })),
      );
    return { boards: boardsIn(runs) ?? boardsIn([...runs, ...(await this.runAll(SINGLE_DROPS))]), runs };
  }

  private windowFrom(firstStep: number): TraceWindow {
    return { firstStep, lastStep: firstStep + MAX_RECORDED_STEPS, timeoutMs: this.options.timeoutMs * SLOWDOWN };
  }
}
