// The judge's problems share one input format. If nobody names the problem, a right solution may be for another one.
import { msg } from '../../core';
import { readText, RULE_SETS, type RuleSet, type Step } from '../../game';
import { comparePrints } from './compare';
import type { Unreadable } from './comparison';

export interface OtherGame {
  readonly rules: RuleSet;
  readonly steps: readonly Step[];
}

/** The input, played as each of the other problems. There are none if it names its rules. */
export function otherGamesOf(assumed: RuleSet, input: string): OtherGame[] {
  const others = RULE_SETS.filter((other) => assumed.isJudged && other.isJudged && other.name !== assumed.name);
  return others.flatMap((other) => {
    const steps: Step[] = [];
    const { rules } = readText(input, {
      defaultRules: other,
      onPlayed: (played) => void (played.kind === 'step' && steps.push(played)),
    });
    return rules.name === other.name ? { rules, steps } : [];
  });
}

export function askWhichProblem(assumed: RuleSet, other: RuleSet): Unreadable {
  return { verdict: 'unreadable', message: msg('prints.whichProblem', { assumed: assumed.name, other: other.name }) };
}

/** Another problem that the input may be for, and for which the prints are right. */
export function problemThatFits(assumed: RuleSet, input: string, prints: string): RuleSet | undefined {
  const others = otherGamesOf(assumed, input);
  return others.find(({ rules, steps }) => comparePrints(rules, steps, prints).verdict === 'same')?.rules;
}
