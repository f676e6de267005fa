import { readFileSync, statSync } from 'node:fs';
import { caught, FailureError, isFailure, msg } from '../../core';
import {
  decoderFor,
  findRules,
  isRulesFile,
  readNamedRules,
  readRules,
  RULES_LIMITS,
  TOO_LARGE,
  type RuleSet,
  type RulesLoader,
} from '../../game';
import { systemError } from '../node/errors';
import { inFolder, tidied } from '../node/paths';

export function rulesText(path: string): string {
  try {
    const stats = statSync(path);
    // A pipe or a device could be read for ever.
    if (!stats.isFile()) throw new FailureError('bad-rules', msg('rules.notAFile'), path);
    if (stats.size > RULES_LIMITS.bytes) throw new FailureError('limit', TOO_LARGE, path);
    const bytes = readFileSync(path);
    return decoderFor(bytes).decode(bytes);
  } catch (error) {
    throw error instanceof FailureError ? error : systemError(error, 'read', path);
  }
}

/** A one-entry cache. Consecutive games usually name the same rules file, which is slow to compile. */
let last: { readonly path: string; readonly text: string; readonly loaded: ReturnType<RulesLoader> } | undefined;

/** Finds the rules files that a game in the folder names. */
export function loaderFor(folder: string, onRead?: (path: string) => void): RulesLoader {
  return (named) => {
    const path = tidied(inFolder(folder, named));
    onRead?.(path);
    try {
      const text = rulesText(path);
      if (last?.path !== path || last.text !== text) last = { path, text, loaded: readNamedRules(path, text) };
      return last.loaded;
    } catch (error) {
      const { code, message } = caught(error).failure;
      return { code, message: msg('rules.unreadable', { path, message }) };
    }
  };
}

export function rulesInFile(path: string): RuleSet {
  const rules = readRules(path, rulesText(path));
  if (!isFailure(rules)) return rules;
  throw new FailureError(rules.code, rules.message, `${path}:${rules.span.line + 1}:${rules.span.column + 1}`);
}

/** The rules that the user means by a name or a path. */
export function rulesNamed(text: string): RuleSet | undefined {
  return isRulesFile(text) ? rulesInFile(text) : findRules(text);
}
