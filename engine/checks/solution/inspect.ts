// What may cost a solution its pass on the judge, even where its answers are right here.
import { Ahead } from '../../core';
import { shrink } from '../shared';
import { judge, JUDGE_MS, judgeText, pastPrints, rightAnswer, type Input } from './judge';
import type { OutOfBounds, Program } from './program';
import type { Runner, Timing } from './runner';

/** `unchecked` is for a compiler without sanitizers, or a checked build that did not run to its end. */
export type BoundsResult = 'clean' | 'unchecked' | (OutOfBounds & { readonly drops: Input });

const RETIMINGS = 2;

/**
 * The slowest full-size run. If other runs may have slowed it, or it is past the judge's limit, it is made again
 * alone, and its best time counts. Those runs are not counted, since they depend on the machine.
 */
export async function slowestRun(runner: Runner, ranInParallel: boolean): Promise<Timing | undefined> {
  const [slowest] = runner.timings.toSorted((a, b) => b.ms - a.ms);
  if (!slowest || slowest.isNoisy) return slowest;
  let { ms } = slowest;
  for (let count = 0; count < RETIMINGS && (ms > JUDGE_MS || (ranInParallel && count === 0)); count++) {
    const again = await runner.start(slowest.drops);
    if (!again.run.crash) ms = Math.min(ms, again.ms ?? ms);
  }
  return { ...slowest, ms };
}

/** The first of the inputs on which an index leaves its array. It is shrunk, unless it is the one to keep. */
export async function checkBounds(
  { boundsCheck }: Program,
  inputs: readonly Input[],
  { limitMs, jobs, kept }: { readonly limitMs: number; readonly jobs: number; readonly kept?: Input },
): Promise<BoundsResult | undefined> {
  if (!boundsCheck) return undefined;
  const check = await boundsCheck();
  if (!check) return 'unchecked';
  const ahead = new Ahead(inputs, (drops) => check(judgeText(drops), limitMs), { jobs });
  for await (const [drops, first] of ahead) {
    if (first === 'clean') continue;
    await ahead.pause();
    if (first === 'unknown') return 'unchecked';
    let found = { ...first, drops };
    if (drops === kept) return found;
    await shrink(drops, async (fewer) => {
      const outcome = await check(judgeText(fewer), limitMs);
      if (typeof outcome === 'string' || outcome.line !== first.line) return false;
      found = { ...outcome, drops: fewer };
      return true;
    });
    return found;
  }
  return 'clean';
}

/** Whether it is right on this input only when that is in a file too. The judge gives it none. */
export async function needsFile({ runWithoutFiles }: Program, runner: Runner, drops: Input): Promise<boolean> {
  if (!runWithoutFiles || (await runner.attempt(drops))) return false;
  const expected = rightAnswer(runner.problem, drops);
  const rejection = judge(await runWithoutFiles(judgeText(drops), runner.limitMs), expected);
  return rejection !== undefined && pastPrints(rejection, expected) !== undefined;
}
