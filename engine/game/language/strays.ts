import { msg, type FailureCode, type Message } from '../../core';
import type { RuleSet } from '../rules/contract';
import { RULE_SETS } from '../rules/registry';
import { Abandoned, respelling } from './abandoned';
import { controlTrouble } from './controls';
import { isCell } from './rows';
import { commentOf, type Scanner } from './scanner';

/** The words that can start a statement under these rules. */
export function statementWords({ vocabulary }: RuleSet): string[] {
  const settable = vocabulary.boards.filter((board) => 'set' in board);
  return [...vocabulary.phrases, ...settable].map(({ word }) => word).concat('expect');
}

/** Says what to write instead of a token that starts no statement. */
export function strayToken(scanner: Scanner, rules: RuleSet): Abandoned {
  const { token, column, endColumn } = scanner;
  const mistake = (code: FailureCode, message: Message): Abandoned => new Abandoned(code, message, column, endColumn);
  if (scanner.is('row')) {
    const heads = rules.vocabulary.boards.flatMap(({ word, set }) => [...(set ? [word] : []), `expect ${word}`]);
    return mistake('stray-row', msg('syntax.strayRow', { heads }));
  }
  if (scanner.is('number')) return mistake('stray-number', msg('syntax.strayNumber', { rules: rules.name }));
  if (/[vmd]1\d\d@/i.test(token) || /^https?:$/.test(token)) return mistake('fumen', msg('syntax.fumen'));
  const others = RULE_SETS.filter((other) => statementWords(other).includes(token.toLowerCase())).map(
    ({ name }) => name,
  );
  if (others.length > 0 && rules.file) {
    const key = token.toLowerCase() === 'hold' ? 'hold' : 'keys';
    return mistake('other-rules', msg('syntax.notInFile', { rules: rules.name, token, key }));
  }
  if (others.length > 0) return mistake('other-rules', msg('syntax.otherRules', { rules: rules.name, token, others }));

  const fix = respelling(token, [...statementWords(rules), 'rules']);
  const advice = fix ? msg('syntax.didYouMean', { word: fix.text }) : adviceFor(token, rules);
  return new Abandoned('unknown-word', msg('syntax.unknownWord', { token, advice }), column, endColumn, fix);
}

function adviceFor(token: string, rules: RuleSet): Message {
  const { boards, triple } = rules.vocabulary;
  const cells = Array.from(token.toUpperCase().replaceAll('_', '.'));
  if (/[\d\w];/.test(token)) return msg('syntax.semicolon');
  if (boards.some((board) => token.length === board.width && cells.every((cell) => isCell(cell, board))))
    return msg('syntax.bareRow', { token });
  if (/^[\d.+\p{Nd}]+$/u.test(token)) return msg('syntax.plainDigits');
  return msg('syntax.statements', { hasDrops: triple !== undefined, words: statementWords(rules) });
}

/** A character that cannot be seen is the true cause of whatever went wrong on its line. */
export function hiddenCause(line: string): Abandoned | undefined {
  const trouble = controlTrouble(line.slice(0, line.length - commentOf(line).length));
  return trouble && new Abandoned('not-text', trouble.message, trouble.column, trouble.column + 1);
}

/** Says what is wrong with one or two numbers where a drop needs three. */
export function shortDrop(numbers: number, column: number, endColumn: number, followsDrops: boolean): Abandoned {
  return new Abandoned('short-drop', msg('syntax.shortDrop', { numbers, followsDrops }), column, endColumn);
}
