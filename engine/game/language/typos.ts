// Suggests fixes for typos whose meaning is certain: "2 3 o", "2 30", "2 3 0;", "２ ３ ０".
import { isRefusal, msg, spanOn, type Diagnostic, type Message } from '../../core';
import type { RuleSet } from '../rules/contract';
import { Parser, startOfFile } from './parser';
import { commentOf, Scanner } from './scanner';
import { changeTo } from './syntax-error';
import { titleOf } from './write';

const LONGEST_LINE = 1000;
const MAX_TYPOS = 6;

/** Full-width ASCII characters, except the comma, which is already accepted as a separator. */
const FULL_WIDTH = /[\uff01-\uff0b\uff0d-\uff5e]/g;
const ALMOST_A_NUMBER = /^(-?\d*)([oOlI])(\d*)$/;

interface Correction {
  readonly code: string;
  readonly cause: Message;
}

function firstError(code: string, rules: RuleSet, mayBeCount: boolean): Diagnostic | undefined {
  const errors: Diagnostic[] = [];
  const ignore = (): void => undefined;
  const listener = { rules: ignore, command: ignore, expectation: ignore, diagnostic: errors.push.bind(errors) };
  new Parser(listener, { ...startOfFile(rules), drops: mayBeCount ? 0 : 1 }).line(code, 0);
  return errors[0];
}

function withoutFullWidth(code: string): Correction | undefined {
  const [character] = code.match(FULL_WIDTH) ?? [];
  if (character === undefined) return undefined;
  const cause = msg('syntax.fullWidth', { character, plain: character.normalize('NFKC') });
  return { code: code.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC')), cause };
}

function withoutSemicolons(code: string): Correction | undefined {
  if (!code.includes(';')) return undefined;
  return { code: code.replace(/;+(?=\s*$)/, '').replaceAll(';', ','), cause: msg('syntax.semicolon') };
}

/** Replaces a letter that looks like a digit. For a short drop, the error's span ends just before that letter. */
function withDigit(code: string, { code: kind, span }: Diagnostic): Correction | undefined {
  const from = kind === 'short-drop' ? span.endColumn : span.column;
  const { token, column } = new Scanner().open(code.slice(from));
  const [, before = '', letter] = ALMOST_A_NUMBER.exec(token) ?? [];
  if (letter === undefined) return undefined;
  const [at, digit] = [from + column + before.length, letter.toLowerCase() === 'o' ? '0' : '1'];
  return { code: code.slice(0, at) + digit + code.slice(at + 1), cause: msg('syntax.notADigit', { letter, digit }) };
}

function withSpaces(code: string, { code: kind, span, message }: Diagnostic, rules: RuleSet): Correction | undefined {
  const typed = code.slice(span.column, span.endColumn);
  const [t, x, y, ...more] = Array.from(typed.replace(/[^\d-]/g, ''), Number);
  if (kind !== 'short-drop' || t === undefined || x === undefined || y === undefined || more.length > 0)
    return undefined;
  const drop = rules.vocabulary.triple?.(t, x, y);
  if (!drop || typed.includes('-') || isRefusal(rules.decide(rules.initial, drop))) return undefined;
  const spaced = typed.replace(/\d(?=\d)/g, '$& ');
  const sentences = [message, msg('syntax.didYouMean', { word: spaced })];
  return {
    code: code.slice(0, span.column) + spaced + code.slice(span.endColumn),
    cause: msg('common.sentences', { sentences }),
  };
}

/** The lengths of the prefix and suffix that a correction leaves unchanged. For an insertion, both are one less. */
function commonAffixes(typed: string, corrected: string): [start: number, end: number] {
  const shorter = Math.min(typed.length, corrected.length);
  let [start, end] = [0, 0];
  while (start < shorter && typed[start] === corrected[start]) start++;
  while (start + end < shorter && typed.at(-1 - end) === corrected.at(-1 - end)) end++;
  return corrected.length > typed.length ? [Math.max(0, start - 1), Math.max(0, end - 1)] : [start, end];
}

/** If correcting typos makes the whole line parse, narrows the diagnostic to the bad characters and adds the fix. */
export function withTypoFix(diagnostic: Diagnostic, rules: RuleSet, mayBeCount: boolean): Diagnostic {
  const { code: kind, quote, span } = diagnostic;
  if (!['unknown-word', 'short-drop', 'bad-argument'].includes(kind) || quote.length > LONGEST_LINE) return diagnostic;
  const typed = quote.slice(0, quote.length - commentOf(quote).length);
  let code = typed;
  let error: Diagnostic | undefined = diagnostic;
  let message: Message | undefined;
  for (let typos = 0; error && typos < MAX_TYPOS; typos++) {
    const corrected: Correction | undefined =
      withoutFullWidth(code) ?? withoutSemicolons(code) ?? withDigit(code, error) ?? withSpaces(code, error, rules);
    if (!corrected) break;
    code = corrected.code;
    message ??= corrected.cause;
    error = firstError(code, rules, mayBeCount);
  }
  if (error || !message) return diagnostic;
  const [start, end] = commonAffixes(typed, code);
  const fix = { title: changeTo(titleOf(code.trim())).title, text: code.slice(start, code.length - end) };
  return { ...diagnostic, message, span: spanOn(span.line, start, typed.length - end), fix };
}
