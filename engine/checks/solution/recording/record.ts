// Records a solution. The board after drop k is what a run on the first k drops ends with, so no timing is guessed.

import equal from 'fast-deep-equal';
import type { Ask } from '../diagnosis';
import { isSameAnswer, rightAnswer, type Input, type JudgeProblem } from '../judge';
import type { OpenSource } from '../program';
import { pictureIn } from './find-boards';
import type { FoundBoard } from './found-board';
import { firstWrongBoard } from './first-wrong';
import { changesOf, type BoardChange, type RecordedDrop, type Recording } from './recording';
import { Trace } from './trace';
import { MAX_RECORDED_STEPS, TracedCopy, type TracedRun, type TraceOptions } from './traced-copy';

/** An input up to `whole` drops is recorded from its start. Of a longer one, the last `window` drops are. */
export const RECORDED_DROPS = { whole: 40, window: 12 } as const;

/** How many of a board's changes in the whole run had happened when a run on fewer drops ended. */
function countDone(whole: readonly BoardChange[], shorter: readonly BoardChange[], least: number): number | undefined {
  const endsAlike = (count: number): boolean =>
    shorter
      .slice(-Math.min(count, shorter.length))
      .toReversed()
      .every(
        ({ line, after }, back) => whole[count - 1 - back]?.line === line && whole[count - 1 - back]?.after === after,
      );
  const counts = Array.from({ length: whole.length + 1 - least }, (_, index) => least + index);
  return counts.find((count) => count > 0 && endsAlike(count));
}

/** The step of the whole run at which it goes on to another drop, where the shorter run goes on to its answer. */
function partingStep(whole: Trace, wholeStep: number, shorter: Trace, shorterStep: number): number {
  let ahead = 1;
  while (
    shorter.steps[shorterStep + ahead] &&
    whole.steps[wholeStep + ahead]?.line === shorter.steps[shorterStep + ahead]?.line
  )
    ahead++;
  return wholeStep + ahead;
}

/** `runs` are on `first` drops, one more, and so on up to the whole input. With `first` 0, there is no such run. */
function dropsOf(boards: readonly FoundBoard[], runs: readonly TracedRun[], first: number): RecordedDrop[] | undefined {
  const whole = runs.at(-1)?.trace ?? new Trace('');
  const all = boards.map((board) => changesOf(board, whole, first === 0));
  const drops: RecordedDrop[] = [];
  let [done, start] = [boards.map(() => 0), 0];
  for (const [index, { trace, answer }] of runs.entries()) {
    const own = boards.map((board) => changesOf(board, trace, first === 0));
    const counts = own.map((changes, at) =>
      first === 0 ? changes.length : countDone(all[at] ?? [], changes, done[at] ?? 0),
    );
    const values = trace.lastValues();
    const [green = '', blue = ''] = boards.map((board) => pictureIn(board, board.view.read(values.get(board.key))));
    const changes = all.flatMap((each, at) => each.slice(done[at], counts[at])).sort((a, b) => a.step - b.step);
    // A program that goes on to change its boards while it counts their tiles would be misread.
    if (counts.some((count, at) => count === undefined || all[at]?.[count - 1]?.after !== own[at]?.at(-1)?.after))
      return undefined;
    start = Math.min(start, changes[0]?.step ?? start);
    drops.push({ number: Math.max(first, 1) + index, start, changes, pictures: { green, blue }, answer });
    const lastOwn = Math.max(...own.map((each) => each.at(-1)?.step ?? 0));
    start = Math.max(start, partingStep(whole, changes.at(-1)?.step ?? start, trace, lastOwn));
    done = counts.map((count) => count ?? 0);
  }
  return drops;
}

class Recorder {
  constructor(
    private readonly problem: JudgeProblem,
    private readonly copy: TracedCopy,
    private readonly ask: Ask,
  ) {}

  /** A prefix whose answer is wrong while that of one drop fewer is right, or the whole input if its answer is right. */
  async untilWrongAnswer(input: Input): Promise<Input> {
    const isRight = async (length: number): Promise<boolean> =>
      isSameAnswer(await this.ask(input.slice(0, length)), rightAnswer(this.problem, input.slice(0, length)));
    if (await isRight(input.length)) return input;
    let [right, wrong] = [0, input.length];
    while (wrong - right > 1) {
      const length = Math.min(2 * right + 1, (right + wrong) >> 1);
      if (await isRight(length)) right = length;
      else wrong = length;
    }
    return input.slice(0, wrong);
  }

  /** The runs on the input's last prefixes. `first` is 0 if they start at one drop, and else the length of the first. */
  async tracePrefixes(input: Input): Promise<{ runs: TracedRun[]; first: number }> {
    const first = input.length <= RECORDED_DROPS.whole ? 0 : input.length - RECORDED_DROPS.window;
    const { total = 0 } = first === 0 ? {} : (await this.copy.run(input, Number.MAX_SAFE_INTEGER)).trace;
    // Drops differ in their number of steps, so the window starts well before the average would put it.
    const firstStep = Math.max(1, Math.floor(total * (1 - (3 * RECORDED_DROPS.window) / input.length)));
    const lengths = input.map((_, index) => index + 1).filter((length) => length >= first);
    const prefixes = lengths.map((length) => input.slice(0, length));
    return { first, runs: await this.copy.runAll(prefixes, firstStep) };
  }
}

/** Undefined unless the boards were found and everything that was seen agrees. `ask` runs the program as it is. */
export async function record(
  problem: JudgeProblem,
  source: OpenSource,
  given: Input,
  ask: Ask,
  options: TraceOptions,
): Promise<Recording | undefined> {
  const copy = await TracedCopy.of(source, options);
  const { boards } = (await copy?.experiment(problem)) ?? {};
  if (!copy || !boards) return undefined;
  const recorder = new Recorder(problem, copy, ask);
  const input = given.length <= RECORDED_DROPS.whole ? given : await recorder.untilWrongAnswer(given);
  const { runs, first } = await recorder.tracePrefixes(input);
  const whole = runs.at(-1);
  if (!whole || whole.trace.steps.length > MAX_RECORDED_STEPS || !equal(whole.answer, await ask(input)))
    return undefined;
  const drops = dropsOf(boards, runs, first);
  const where = drops && (await firstWrongBoard({ problem, input, boards, drops }, ask));
  if (!drops || where === 'unclear') return undefined;
  return { problem, source: { file: source.file, text: source.text }, input, trace: whole.trace, boards, drops, where };
}
