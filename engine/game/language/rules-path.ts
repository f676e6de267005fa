import { isFailure, msg, type Fix, type Message } from '../../core';
import type { RuleSet, RulesLoader } from '../rules/contract';
import { LIMITS } from './limits';
import { Scanner } from './scanner';
import { changeTo, StatementError } from './syntax-error';

export const RULES_SUFFIX = '.rules.json';

export function isRulesFile(path: string): boolean {
  return path.toLowerCase().endsWith(RULES_SUFFIX);
}

/** The loader for a text that has no folder, and so cannot name a rules file. */
export const NO_FILES: RulesLoader = (path) => ({ code: 'bad-rules', message: msg('rules.noFiles', { path }) });

/** True if the token after `rules` is a path rather than the name of a built-in rule set. */
export function namesFile({ token }: Scanner): boolean {
  return token.startsWith('"') || /\.json'?$/i.test(token);
}

function pathIn(token: string): string {
  return token.replace(/^["']|["']$/g, '').replaceAll('\\', '/');
}

/** Why this path may not be loaded. A game may be untrusted, so it can only name a rules file, by a relative path. */
function pathError(token: string): { message: Message; fix?: Fix } | undefined {
  const path = pathIn(token);
  if (!/^".*"$/s.test(token)) return { message: msg('rules.unquoted'), fix: changeTo(`"${path}"`) };
  if (!isRulesFile(path)) return { message: msg('rules.suffix') };
  // On Windows, merely accessing a network path sends the user's credentials to that machine.
  return /^(\/|[a-z]+:)/i.test(path) ? { message: msg('rules.absolute') } : undefined;
}

/** Loads the file that the token under the scanner names. */
export function loadNamedFile(scanner: Scanner, load: RulesLoader): RuleSet {
  const { token, column, endColumn } = scanner;
  const error = pathError(token);
  if (error) throw new StatementError('bad-rules', error.message, column, endColumn, error.fix);
  const rules = load(pathIn(token));
  if (isFailure(rules)) throw new StatementError('bad-rules', rules.message, column, endColumn);
  scanner.advance();
  return rules;
}

/** The rules file that the parser will ask for, so that an asynchronous host can read it first. */
export function pathNamedIn(lines: { readonly lineCount: number; lineAt(line: number): string }): string | undefined {
  const scanner = new Scanner();
  // Lines with errors may come before `rules`, so look past a limited number of them.
  for (let line = 0, passed = 0; line < lines.lineCount && passed <= LIMITS.diagnostics; line++) {
    if (scanner.open(lines.lineAt(line)).is('end')) continue;
    passed++;
    if (scanner.token.toLowerCase() !== 'rules') continue;
    scanner.advance();
    if (!pathError(scanner.token)) return pathIn(scanner.token);
  }
  return undefined;
}
