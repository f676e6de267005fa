import { isFailure, msg, type Fix, type Message } from '../../core';
import type { RuleSet, RulesLoader } from '../rules/contract';
import { Abandoned, changeTo } from './abandoned';
import { LIMITS } from './limits';
import { Scanner } from './scanner';

export const RULES_SUFFIX = '.rules.json';

export function isRulesFile(path: string): boolean {
  return path.toLowerCase().endsWith(RULES_SUFFIX);
}

/** For a text that lies in no folder. */
export const NO_FILES: RulesLoader = (path) => ({ code: 'bad-rules', message: msg('rules.noFiles', { path }) });

/** Whether the token after `rules` is meant as a file, and not as a name. */
export function namesFile({ token }: Scanner): boolean {
  return token.startsWith('"') || /\.json'?$/i.test(token);
}

function pathIn(token: string): string {
  return token.replace(/^["']|["']$/g, '').replaceAll('\\', '/');
}

/** A game comes from anyone, so it can have no other kind of file read. */
function objectionTo(token: string): { message: Message; fix?: Fix } | undefined {
  const path = pathIn(token);
  if (!/^".*"$/s.test(token)) return { message: msg('rules.unquoted'), fix: changeTo(`"${path}"`) };
  if (!isRulesFile(path)) return { message: msg('rules.suffix') };
  // On Windows, even looking at another machine's file sends it the user's credentials.
  return /^(\/|[a-z]+:)/i.test(path) ? { message: msg('rules.absolute') } : undefined;
}

/** Loads the file that the token under the scanner names. */
export function loadNamedFile(scanner: Scanner, load: RulesLoader): RuleSet {
  const { token, column, endColumn } = scanner;
  const objection = objectionTo(token);
  if (objection) throw new Abandoned('bad-rules', objection.message, column, endColumn, objection.fix);
  const rules = load(pathIn(token));
  if (isFailure(rules)) throw new Abandoned('bad-rules', rules.message, column, endColumn);
  scanner.advance();
  return rules;
}

/** The path that the parser will ask for, for a host that must read it beforehand. */
export function pathNamedIn(lines: { readonly lineCount: number; lineAt(line: number): string }): string | undefined {
  const scanner = new Scanner();
  // A line with a mistake may stand above it, so a few are looked past.
  for (let line = 0, passed = 0; line < lines.lineCount && passed <= LIMITS.diagnostics; line++) {
    if (scanner.open(lines.lineAt(line)).is('end')) continue;
    passed++;
    if (scanner.token.toLowerCase() !== 'rules') continue;
    scanner.advance();
    if (!objectionTo(scanner.token)) return pathIn(scanner.token);
  }
  return undefined;
}
