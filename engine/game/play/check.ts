import { msg, type Fix, type Message, type Mismatch, type Observation } from '../../core';
import { writeExpectations } from '../language/write';
import type { RuleSet, State } from '../rules/contract';
import { mismatchesOf } from './observe';

/** The outcome of an `expect`. */
export interface Check {
  readonly claim: Observation;
  readonly failure?: { readonly message: Message; readonly mismatch: Mismatch; readonly fix: Fix };
}

function describeMismatch(
  rules: RuleSet,
  { expected, actual, cells }: Mismatch,
): [problem: Message, fixTitle: Message] {
  const [first] = cells;
  if (first) {
    const upward = rules.vocabulary.boards.some((board) => board.word === first.grid && board.upward);
    return [msg('check.board', { ...first, cells: cells.length, upward }), msg('check.expectBoard', first)];
  }
  const [[word, value] = ['', '']] = Object.entries(actual.measures ?? {});
  return [
    msg('check.value', { word, expected: expected.measures?.[word] ?? '', actual: value }),
    msg('check.expectValue', { word, actual: value }),
  ];
}

export function check(rules: RuleSet, claim: Observation, state: State): Check {
  const [mismatch] = mismatchesOf(rules, claim, state);
  if (!mismatch) return { claim };
  const [message, title] = describeMismatch(rules, mismatch);
  return { claim, failure: { message, mismatch, fix: { title, text: writeExpectations(mismatch.actual) } } };
}
