import { isRefusal, TERMINAL_ESCAPES } from '../../core';
import {
  boj19235,
  boj20061,
  DEFAULT_RULES,
  findRules,
  foldInto,
  tetris2d,
  type Drop,
  type MonominoEvent,
  type MonominoRules,
  type MonominoState,
  type RuleSet,
  type Side,
} from '../../game';
import type { Run } from '../shared';

export const JUDGE_DROPS = 10_000;

/** Baekjoon's time limit, for both of its problems and every language. */
export const JUDGE_MS = 1000;

export interface JudgeProblem {
  readonly rules: MonominoRules;
  /** Whether blocks fall by themselves after a clear, so that it matters which tiles are joined. */
  readonly cascades: boolean;
}

export const PROBLEMS: readonly JudgeProblem[] = [
  { rules: boj20061, cascades: false },
  { rules: boj19235, cascades: true },
  { rules: tetris2d, cascades: false },
];

export type Input = readonly Drop[];

export type Boards = Side | 'both';

export interface Answer {
  readonly score: number;
  readonly tiles: number;
}

export type Solution = (input: string, timeoutMs: number) => Promise<Run>;

export type Verdict = 'wrong-answer' | 'bad-output' | 'crash' | 'timeout' | 'not-repeatable';

export type Cause =
  'wrong-answer' | 'crash' | 'timeout' | 'endless-output' | 'extra-output' | 'missing-output' | 'not-repeatable';

export interface Rejection {
  readonly verdict: Verdict;
  readonly cause: Cause;
  readonly run: Run;
  /** What the program said, if it said two numbers. */
  readonly answer?: Answer;
  /** Whether those were the last two of more that it printed. */
  readonly hasPrints?: boolean;
}

export function judgeText(drops: readonly Drop[]): string {
  return `${drops.length}\n${drops.map(({ t, x, y }) => `${t} ${x} ${y}\n`).join('')}`;
}

export function stateAfterDrops({ rules }: JudgeProblem, drops: Input, start = rules.initial): MonominoState {
  const state = rules.copy(start);
  for (const drop of drops) {
    const decision = rules.decide(state, drop);
    if (!isRefusal(decision)) foldInto(rules, state, decision);
  }
  return state;
}

/** The answer after these drops, if they are played from `start`. */
export function rightAnswer(problem: JudgeProblem, drops: Input, start?: MonominoState): Answer {
  const { score, tiles } = problem.rules.summarize(stateAfterDrops(problem, drops, start));
  return { score, tiles };
}

export function stepsOf({ rules }: JudgeProblem, drops: Input): { command: Drop; events: readonly MonominoEvent[] }[] {
  const state = rules.copy(rules.initial);
  return drops.map((command) => {
    const decision = rules.decide(state, command);
    const events = isRefusal(decision) ? [] : decision;
    foldInto(rules, state, events);
    return { command, events };
  });
}

const WHOLE_NUMBER = /(?<![\w.])[-+]?\d+(?!\w|\.\d)/g;

/** The last two numbers that a run printed, if it ended well. */
export function answerOfRun(run: Run): Answer | undefined {
  const end = run.stdout.trimEnd().slice(-1000).replace(TERMINAL_ESCAPES, ' ');
  const [score, tiles] = end.match(WHOLE_NUMBER)?.slice(-2).map(Number) ?? [];
  return run.crash || run.stopped || score === undefined || tiles === undefined ? undefined : { score, tiles };
}

export function isSameAnswer(a: Answer | undefined, b: Answer | undefined): boolean {
  return a !== undefined && a.score === b?.score && a.tiles === b.tiles;
}

export function judge(run: Run, expected: Answer): Rejection | undefined {
  if (run.stopped) return { verdict: run.stopped === 'timeout' ? 'timeout' : 'bad-output', cause: run.stopped, run };
  if (run.crash) return { verdict: 'crash', cause: 'crash', run };
  const words = run.stdout.trim().split(/\s+/, 3);
  const numbers = words.filter((word) => /^[-+]?\d+$/.test(word)).map(Number);
  const [score, tiles] = numbers;
  if (score === undefined || tiles === undefined || words.length > 2) {
    return {
      verdict: 'bad-output',
      cause: words.length > 2 ? 'extra-output' : 'missing-output',
      run,
    };
  }
  const answer = { score, tiles };
  return isSameAnswer(answer, expected) ? undefined : { verdict: 'wrong-answer', cause: 'wrong-answer', run, answer };
}

/** The judge would stop at leftover prints, whatever came after them. */
export function asJudged(rejection: Rejection): Pick<Rejection, 'verdict' | 'cause'> {
  return rejection.hasPrints && rejection.cause === 'wrong-answer'
    ? { verdict: 'bad-output', cause: 'extra-output' }
    : rejection;
}

/** The rejection as it would be without leftover prints, going by the last two numbers. */
export function pastPrints(rejection: Rejection, expected: Answer): Rejection | undefined {
  if (rejection.cause !== 'extra-output') return rejection;
  const { run } = rejection;
  const answer = answerOfRun(run);
  if (!answer) return { verdict: 'bad-output', cause: 'missing-output', run };
  if (isSameAnswer(answer, expected)) return undefined;
  return { verdict: 'wrong-answer', cause: 'wrong-answer', run, answer, hasPrints: true };
}

/** Codetree saves a solution under the name of its problem, as `tetris-2d.py`. */
export function defaultRulesFor(solutionPath: string): RuleSet {
  const stem = /([^\\/]+)\.\w+$/.exec(solutionPath)?.[1] ?? '';
  const rules = findRules(stem);
  return rules?.isJudged ? rules : DEFAULT_RULES;
}
