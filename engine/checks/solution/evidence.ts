import type { Side } from '../../game';
import type { Ask } from './diagnosis';
import { isSameAnswer, judgeText, rightAnswer, type Answer, type Input, type JudgeProblem } from './judge';
import { rightProgram, shareOf, type Simulation } from './space/program';

export interface AnsweredInput {
  readonly drops: Input;
  readonly answer: Answer;
  /** Each board's share of the right answer. */
  readonly shares: Readonly<Record<Side, Answer | undefined>>;
  readonly expected: Answer;
  readonly fails: boolean;
}

/** Each ask starts a process. Past this many, the program is taken to give no answer. */
export const MAX_ASKS = 500;

export function sum(green: Answer | undefined, blue: Answer | undefined): Answer | undefined {
  return green && blue && { score: green.score + blue.score, tiles: green.tiles + blue.tiles };
}

/** By how much the answer is off, as one number. Errors add up as the answers do. */
export function errorOf({ answer, expected }: AnsweredInput): number {
  return (answer.score - expected.score) * 1000 + answer.tiles - expected.tiles;
}

/** All that the program has answered. No input is asked twice. */
export class Evidence {
  readonly observations: AnsweredInput[] = [];
  private readonly asked = new Map<string, AnsweredInput | undefined>();
  private readonly right: Simulation;

  constructor(
    private readonly problem: JudgeProblem,
    private readonly ask: Ask,
  ) {
    this.right = rightProgram(problem);
  }

  /** The shortest first. */
  get failures(): AnsweredInput[] {
    return this.observations.filter(({ fails }) => fails).sort((a, b) => a.drops.length - b.drops.length);
  }

  isNew(drops: Input): boolean {
    return drops.length > 0 && !this.asked.has(judgeText(drops));
  }

  async observe(drops: Input): Promise<AnsweredInput | undefined> {
    const key = judgeText(drops);
    if (!this.isNew(drops) || this.asked.size >= MAX_ASKS) return this.asked.get(key);
    const answer = await this.ask(drops);
    const shares = { green: shareOf(this.right, 'green', drops), blue: shareOf(this.right, 'blue', drops) };
    const expected = rightAnswer(this.problem, drops);
    const observation = answer && { drops, answer, shares, expected, fails: !isSameAnswer(answer, expected) };
    this.asked.set(key, observation);
    if (observation) this.observations.push(observation);
    return observation;
  }

  readonly fails = async (drops: Input): Promise<boolean> => (await this.observe(drops))?.fails === true;
}
