import type { Side } from '../../game/rules/monomino/model';
import type { Ask } from './diagnosis';
import { isSameAnswer, judgeText, type Answer, type Input, type JudgeProblem } from './judge';
import { rightProgram, shareOf, type Program } from './space/program';

export interface Observation {
  readonly drops: Input;
  readonly answer: Answer;
  /** Each board's share of the right answer. */
  readonly shares: Readonly<Record<Side, Answer | undefined>>;
  readonly expected: Answer | undefined;
  readonly fails: boolean;
}

/** Each ask starts a process. Past this many, the program is taken to give no answer. */
export const MOST_ASKS = 500;

export function sum(green: Answer | undefined, blue: Answer | undefined): Answer | undefined {
  return green && blue && { score: green.score + blue.score, tiles: green.tiles + blue.tiles };
}

/** By how much the answer is off, as one number. Errors add up as the answers do. */
export function errorOf({ answer, expected }: Observation): number {
  return expected ? (answer.score - expected.score) * 1000 + answer.tiles - expected.tiles : NaN;
}

/** All that the program has answered. No input is asked twice. */
export class Evidence {
  readonly observations: Observation[] = [];
  private readonly asked = new Map<string, Observation | undefined>();
  private readonly right: Program;

  constructor(
    problem: JudgeProblem,
    private readonly ask: Ask,
  ) {
    this.right = rightProgram(problem);
  }

  /** The shortest first. */
  get failures(): Observation[] {
    return this.observations.filter(({ fails }) => fails).sort((a, b) => a.drops.length - b.drops.length);
  }

  isNew(drops: Input): boolean {
    return drops.length > 0 && !this.asked.has(judgeText(drops));
  }

  async observe(drops: Input): Promise<Observation | undefined> {
    const key = judgeText(drops);
    if (!this.isNew(drops) || this.asked.size >= MOST_ASKS) return this.asked.get(key);
    const answer = await this.ask(drops);
    const shares = { green: shareOf(this.right, 'green', drops), blue: shareOf(this.right, 'blue', drops) };
    const expected = sum(shares.green, shares.blue);
    const observation = answer && { drops, answer, shares, expected, fails: !isSameAnswer(answer, expected) };
    this.asked.set(key, observation);
    if (observation) this.observations.push(observation);
    return observation;
  }

  readonly fails = async (drops: Input): Promise<boolean> => (await this.observe(drops))?.fails === true;
}
