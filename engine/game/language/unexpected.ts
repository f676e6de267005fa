// Errors for text that is not a statement.
import { msg, type FailureCode, type Message } from '../../core';
import type { RuleSet } from '../rules/contract';
import { RULE_SETS } from '../rules/registry';
import { findControlCharacter } from './controls';
import { isCell } from './rows';
import { commentOf, type Scanner } from './scanner';
import { spellingFix, StatementError } from './syntax-error';

/** The words that can start a statement under these rules. */
export function statementWords({ vocabulary }: RuleSet): string[] {
  const settable = vocabulary.boards.filter((board) => 'set' in board);
  return [...vocabulary.phrases, ...settable].map(({ word }) => word).concat('expect');
}

/** The error for a token that cannot start a statement, with advice on what to write instead. */
export function unexpectedToken(scanner: Scanner, rules: RuleSet): StatementError {
  const { token, column, endColumn } = scanner;
  const error = (code: FailureCode, message: Message): StatementError =>
    new StatementError(code, message, column, endColumn);
  if (scanner.is('row')) {
    const heads = rules.vocabulary.boards.flatMap(({ word, set }) => [...(set ? [word] : []), `expect ${word}`]);
    return error('stray-row', msg('syntax.strayRow', { heads }));
  }
  if (scanner.is('number')) return error('stray-number', msg('syntax.strayNumber', { rules: rules.name }));
  if (/[vmd]1\d\d@/i.test(token) || /^https?:$/.test(token)) return error('fumen', msg('syntax.fumen'));
  const others = RULE_SETS.filter((other) => statementWords(other).includes(token.toLowerCase())).map(
    ({ name }) => name,
  );
  if (others.length > 0 && rules.file) {
    const key = token.toLowerCase() === 'hold' ? 'hold' : 'keys';
    return error('other-rules', msg('syntax.notInFile', { rules: rules.name, token, key }));
  }
  if (others.length > 0) return error('other-rules', msg('syntax.otherRules', { rules: rules.name, token, others }));

  const fix = spellingFix(token, [...statementWords(rules), 'rules']);
  const advice = fix ? msg('syntax.didYouMean', { word: fix.text }) : adviceFor(token, rules);
  return new StatementError('unknown-word', msg('syntax.unknownWord', { token, advice }), column, endColumn, fix);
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

/** The error for an invisible character in the line, which is the real cause of any other error there. */
export function invisibleCharacterError(line: string): StatementError | undefined {
  const trouble = findControlCharacter(line.slice(0, line.length - commentOf(line).length));
  return trouble && new StatementError('not-text', trouble.message, trouble.column, trouble.column + 1);
}

/** The error for one or two numbers where a drop needs three. */
export function shortDropError(
  numbers: number,
  column: number,
  endColumn: number,
  followsDrops: boolean,
): StatementError {
  return new StatementError('short-drop', msg('syntax.shortDrop', { numbers, followsDrops }), column, endColumn);
}
