// Looks for a change of one line that mends a solution.
import { Ahead, msg, type Message } from '../../core';
import { seededRandom, type Run } from '../shared';
import { judge, judgeText, rightAnswer, type Input, type JudgeProblem } from './judge';
import { HuntPlan } from './plan';
import type { LineEdit, OpenSource, Program } from './program';
import { randomDrops } from './random-drops';
import { compareBoards } from './recording/compare-boards';
import { Runner } from './runner';

/** A whole source line, from 1, as it is and as it should be. */
export interface LineFix {
  readonly line: number;
  readonly before: string;
  readonly after: string;
}

export interface FixOptions {
  readonly failing: Input;
  /** The search starts near these lines. */
  readonly suspectLines: readonly number[];
  readonly isWarm: boolean;
  readonly seed: number;
  readonly jobs: number;
  readonly timeoutMs: number;
  readonly onProgress: (progress: Message) => void;
}

/** Edits are built in batches, since the fix is usually in the first. */
const BATCH_ENDS = [400, 1400, 2400];
/** The search gives up after this long, not counting the hunts that verify an edit. */
const MAX_SEARCH_MS = 30_000;
const MAX_VERIFIED = 3;
/** Many edits mend the failing input by luck, and hardly any passes all of these. */
const QUICK_LENGTHS = [3, 5, 8, 12, 20, 60, 300, 3000];
/** An edit that loops for ever costs a whole time limit, so the limit is short. It grows if the machine proves slow. */
const LIMIT = { leastMs: 200, mostMs: 2000, timesSlowest: 3, msEachDrop: 1 };
/** An edit this many lines from every suspect line is as unlikely as any further one. */
const FAR_LINES = 12;

function ranked(edits: readonly LineEdit[], suspectLines: readonly number[]): LineEdit[] {
  const distance = ({ line }: LineEdit): number =>
    Math.min(FAR_LINES, ...suspectLines.map((suspect) => Math.abs(suspect - line)));
  return edits.toSorted((a, b) => a.cost + distance(a) / 2 - (b.cost + distance(b) / 2));
}

function isRight(problem: JudgeProblem, drops: Input, run: Run | undefined): boolean {
  return run !== undefined && judge(run, rightAnswer(problem, drops)) === undefined;
}

/** The first input of a whole hunt on which the program is not right. */
async function firstFailing(problem: JudgeProblem, program: Program, options: FixOptions): Promise<Input | undefined> {
  const { failing, seed, jobs, timeoutMs } = options;
  const runner = new Runner(problem, program, timeoutMs, () => undefined);
  const firstOf = async (inputs: Iterable<Input>): Promise<Input | undefined> => {
    const runs = new Ahead(inputs, (drops) => runner.startExpectingPass(drops), { jobs, most: 2 * jobs });
    for await (const [drops, run] of runs) if (runner.preview(drops, run)) return drops;
    return undefined;
  };
  const plan = new HuntPlan(problem, seed);
  const failed = await firstOf(plan.inputs(failing));
  if (failed || !program.source) return failed;
  const boards = await compareBoards(problem, program.source, plan.tourInputs, options);
  return typeof boards === 'object' ? firstOf(boards.suspects) : undefined;
}

/** Undefined unless the mended source, built as usual, passes a whole hunt. */
export async function findFix(
  problem: JudgeProblem,
  source: OpenSource,
  options: FixOptions,
): Promise<LineFix | undefined> {
  const { failing, suspectLines, isWarm, seed, jobs, onProgress } = options;
  const random = seededRandom(seed);
  const quickInputs = [failing, ...QUICK_LENGTHS.map((length) => randomDrops(random, length))];
  const all = ranked(source.edits(), suspectLines);
  let [deadline, verified, limitMs] = [Date.now() + MAX_SEARCH_MS, 0, LIMIT.leastMs];
  for (const [batch, end] of BATCH_ENDS.entries()) {
    const start = BATCH_ENDS[batch - 1] ?? 0;
    const edits = all.slice(start, end);
    const run = edits.length > 0 ? await source.runnerFor(edits, isWarm) : undefined;
    const passesQuickInputs = async (index: number): Promise<boolean> => {
      for (const drops of quickInputs) {
        const began = Date.now();
        const result = await run?.(index, judgeText(drops), limitMs + drops.length * LIMIT.msEachDrop);
        const roomyMs = drops === failing && !result?.stopped ? LIMIT.timesSlowest * (Date.now() - began) : 0;
        // The limit follows the machine up at once, and comes down slowly.
        limitMs = Math.min(LIMIT.mostMs, Math.max(LIMIT.leastMs, limitMs - 5, roomyMs));
        if (!isRight(problem, drops, result)) return false;
      }
      return true;
    };
    const tries = new Ahead(edits.entries(), ([index]) => passesQuickInputs(index), { jobs, most: 8 * jobs });
    for await (const [[index, { from, to, text, line }], isPromising] of tries) {
      onProgress(msg('fix.trying', { number: start + index + 1, count: all.length }));
      if (!isPromising && Date.now() > deadline) return undefined;
      if (!isPromising) continue;
      await tries.pause();
      onProgress(msg('fix.verifying', { line }));
      const [mended, began] = [source.text.slice(0, from) + text + source.text.slice(to), Date.now()];
      const program = await source.built(mended);
      const failed = program && (await firstFailing(problem, program, options));
      const lineOf = (whole: string): string => whole.split(/\r?\n/)[line - 1] ?? '';
      if (program && !failed) return { line, before: lineOf(source.text), after: lineOf(mended) };
      if (failed) quickInputs.push(failed);
      if (++verified === MAX_VERIFIED) return undefined;
      deadline += Date.now() - began;
    }
  }
  return undefined;
}
