// Slips of the hand that leave no doubt of what was meant: "2 3 o", "2 30", "2 3 0;", "２ ３ ０".
import { isRefusal, msg, spanOn, type Diagnostic, type Message } from '../../core';
import type { RuleSet } from '../rules/contract';
import { changeTo } from './abandoned';
import { Parser, startOfFile } from './parser';
import { commentOf, Scanner } from './scanner';
import { titleOf } from './write';

const LONGEST_LINE = 1000;
const MOST_SLIPS = 6;

/** All but the comma, which separates as it is. */
const FULL_WIDTH = /[\uff01-\uff0b\uff0d-\uff5e]/g;
const ALMOST_A_NUMBER = /^(-?\d*)([oOlI])(\d*)$/;

interface Mended {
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

function withoutFullWidth(code: string): Mended | undefined {
  const [character] = code.match(FULL_WIDTH) ?? [];
  if (character === undefined) return undefined;
  const cause = msg('syntax.fullWidth', { character, plain: character.normalize('NFKC') });
  return { code: code.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC')), cause };
}

function withoutSemicolons(code: string): Mended | undefined {
  if (!code.includes(';')) return undefined;
  return { code: code.replace(/;+(?=\s*$)/, '').replaceAll(';', ','), cause: msg('syntax.semicolon') };
}

/** A drop that is cut short by a letter has its error on the numbers before that letter. */
function withDigit(code: string, { code: kind, span }: Diagnostic): Mended | undefined {
  const from = kind === 'short-drop' ? span.endColumn : span.column;
  const { token, column } = new Scanner().open(code.slice(from));
  const [, before = '', letter] = ALMOST_A_NUMBER.exec(token) ?? [];
  if (letter === undefined) return undefined;
  const [at, digit] = [from + column + before.length, letter.toLowerCase() === 'o' ? '0' : '1'];
  return { code: code.slice(0, at) + digit + code.slice(at + 1), cause: msg('syntax.notADigit', { letter, digit }) };
}

function withSpaces(code: string, { code: kind, span, message }: Diagnostic, rules: RuleSet): Mended | undefined {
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

/** How many characters at the start, and at the end, a mending leaves alone. An insertion takes in its neighbours. */
function untouched(typed: string, mended: string): [start: number, end: number] {
  const shorter = Math.min(typed.length, mended.length);
  let [start, end] = [0, 0];
  while (start < shorter && typed[start] === mended[start]) start++;
  while (start + end < shorter && typed.at(-1 - end) === mended.at(-1 - end)) end++;
  return mended.length > typed.length ? [Math.max(0, start - 1), Math.max(0, end - 1)] : [start, end];
}

/** The diagnostic, narrowed to the bad characters and with a fix, if mending slips makes its whole line parse. */
export function withSlipsFound(diagnostic: Diagnostic, rules: RuleSet, mayBeCount: boolean): Diagnostic {
  const { code: kind, quote, span } = diagnostic;
  if (!['unknown-word', 'short-drop', 'bad-argument'].includes(kind) || quote.length > LONGEST_LINE) return diagnostic;
  const typed = quote.slice(0, quote.length - commentOf(quote).length);
  let code = typed;
  let error: Diagnostic | undefined = diagnostic;
  let message: Message | undefined;
  for (let slips = 0; error && slips < MOST_SLIPS; slips++) {
    const mended: Mended | undefined =
      withoutFullWidth(code) ?? withoutSemicolons(code) ?? withDigit(code, error) ?? withSpaces(code, error, rules);
    if (!mended) break;
    code = mended.code;
    message ??= mended.cause;
    error = firstError(code, rules, mayBeCount);
  }
  if (error || !message) return diagnostic;
  const [start, end] = untouched(typed, code);
  const fix = { title: changeTo(titleOf(code.trim())).title, text: code.slice(start, code.length - end) };
  return { ...diagnostic, message, span: spanOn(span.line, start, typed.length - end), fix };
}
