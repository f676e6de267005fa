import { SIDES } from '../rules/monomino/board';
import type { Drop } from '../rules/monomino/model';
import { plural } from '../rules/words';
import { Explorer, type Coverage } from './explorer';
import { SITUATIONS } from './graph';
import {
  judge,
  JUDGE_DROPS,
  judgeText,
  rightAnswer,
  type Answer,
  type Failure,
  type JudgeProblem,
  type Solution,
} from './judge';
import { Inquiry } from './name-mistake';
import { seededRandom } from './random';
import { shrink } from './shrink';

type Input = readonly Drop[];

export interface HuntOptions {
  readonly seed: number;
  readonly timeoutSeconds: number;
  /** A failing input to shrink, instead of searching for one. */
  readonly given?: Input;
  onProgress(text: string): void;
}

export interface Counterexample {
  readonly drops: Input;
  readonly expected: Answer;
  readonly failure: Failure;
  readonly mistake?: string;
}

export interface HuntResult {
  readonly runs: number;
  readonly coverage?: Coverage;
  readonly finding?: Counterexample;
}

const SHORT = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 40];
const LONG = [200, 1000, ...Array<number>(20).fill(JUDGE_DROPS)];
const ENDINGS_EACH = 3;

/** Makers of the inputs to try. Short ones come first, since what they find is quick to shrink. */
function plan(explorer: Explorer, { cascades }: JudgeProblem): (() => Input | undefined)[] {
  const exploring = (length: number) => (): Input => explorer.exploring(length);
  const rare = SITUATIONS.filter((situation) => cascades || situation !== 'further wave');
  const endings = rare.flatMap((situation) =>
    SIDES.map((side) => (): Input | undefined => explorer.endingIn(situation, side)),
  );
  return [
    ...SHORT.map(exploring),
    ...Array.from({ length: ENDINGS_EACH }, () => endings).flat(),
    ...LONG.map(exploring),
  ];
}

/** Each failing run of a program that hangs costs the whole limit, so shrinking it is rationed. */
const HANG = { mostDrops: 200, limitMs: 1000, mostRuns: 10 };

/** A user's own input is kept, rather than swapped for an example, if it shrinks to this. */
const SMALL = 12;

class Hunt {
  private runs = 0;
  private stage = '';
  private readonly known = new Map<string, Failure | undefined>();

  constructor(
    private readonly problem: JudgeProblem,
    private readonly solution: Solution,
    private readonly options: HuntOptions,
  ) {}

  async run(): Promise<HuntResult> {
    const { given, seed } = this.options;
    const explorer = given ? undefined : new Explorer(this.problem, seededRandom(seed));
    const makers = explorer ? plan(explorer, this.problem) : [(): Input | undefined => given];
    for (const [index, make] of makers.entries()) {
      this.stage = `Trying input ${index + 1} of ${makers.length}`;
      const drops = make();
      const found = drops && (await this.attempt(drops));
      if (!found) continue;
      const finding = await this.explain(await this.shrink(found));
      return { runs: this.runs, finding };
    }
    return { runs: this.runs, coverage: explorer?.coverage };
  }

  private async attempt(
    drops: Input,
    limitMs = this.options.timeoutSeconds * 1000,
  ): Promise<Counterexample | undefined> {
    const input = judgeText(drops);
    const expected = rightAnswer(this.problem, drops);
    const key = `${limitMs} ${input}`;
    if (!this.known.has(key)) {
      this.options.onProgress(`${this.stage}: ${plural(drops.length, 'drop')}, run ${++this.runs}`);
      this.known.set(key, judge(await this.solution(input, limitMs), expected));
    }
    const failure = this.known.get(key);
    return failure && { drops, expected, failure };
  }

  private async shrink(found: Counterexample): Promise<Counterexample> {
    this.stage = 'Shrinking';
    if (found.failure.cause === 'timeout') return this.shrinkHang(found);
    const failsAlike = async (drops: Input): Promise<boolean> =>
      (await this.attempt(drops))?.failure.cause === found.failure.cause;
    return (await this.attempt(await shrink(found.drops, failsAlike))) ?? found;
  }

  private async shrinkHang(found: Counterexample): Promise<Counterexample> {
    if (found.drops.length > HANG.mostDrops) return found;
    const limitMs = Math.min(HANG.limitMs, this.options.timeoutSeconds * 1000);
    let hangs = 0;
    const shrunk = await shrink(found.drops, async (drops) => {
      const hasHung = hangs < HANG.mostRuns && (await this.attempt(drops, limitMs))?.failure.cause === 'timeout';
      if (hasHung) hangs++;
      return hasHung;
    });
    // The short limit is only a guess, so the full one has the last word.
    const confirmed = await this.attempt(shrunk);
    return confirmed?.failure.cause === 'timeout' ? confirmed : found;
  }

  private async explain(found: Counterexample): Promise<Counterexample> {
    if (found.failure.cause !== 'wrong-answer') return found;
    this.stage = 'Naming the mistake';
    const inquiry = new Inquiry(this.problem, seededRandom(this.options.seed), async (drops) => {
      const finding = await this.attempt(drops);
      return finding ? finding.failure.answer : rightAnswer(this.problem, drops);
    });
    const naming = await inquiry.name(found.drops);
    if (!naming) return found;
    const isShortEnough = found.drops.length <= Math.max(naming.example.length, this.options.given ? SMALL : 0);
    const example = naming.explainsInput && isShortEnough ? undefined : await this.attempt(naming.example);
    return { ...(example ? await this.shrink(example) : found), mistake: naming.sentence };
  }
}

/** Searches for an input on which the solution goes wrong, shrinks it, and names the mistake if it can. */
export function hunt(problem: JudgeProblem, solution: Solution, options: HuntOptions): Promise<HuntResult> {
  return new Hunt(problem, solution, options).run();
}
