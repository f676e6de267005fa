import * as v from 'valibot';
import { msg } from '../../core';
import { eraseTypes, type RuleSet } from '../rules/contract';
import { tetrominoRules } from '../rules/tetromino/rules';
import { errorOfIssue, findRulesError, type RulesError } from './errors';
import { resolve } from './resolve';
import { rulesSchema } from './schema';

let schema: ReturnType<typeof rulesSchema> | undefined;

/** Validates and compiles rules from outside: a rules file, a log's header, or a library caller. */
export function checkRules(name: string, json: unknown): RuleSet | RulesError {
  if (Array.isArray(json)) return { message: msg('rules.notAnObject'), places: [] };
  const parsed = v.safeParse((schema ??= rulesSchema()), json, { abortEarly: true });
  if (!parsed.success)
    return parsed.issues[0].path ? errorOfIssue(parsed.issues[0]) : { message: msg('rules.notAnObject'), places: [] };
  const spec = resolve(parsed.output);
  const description = msg('rules.described', { ...spec.field, letters: Object.keys(spec.pieces).join('') });
  const rules = tetrominoRules({ name, description, starter: ['seed 1'], spec });
  return findRulesError(parsed.output, rules.variant) ?? { ...eraseTypes(rules), file: {} };
}

export function isMistake(result: RuleSet | RulesError): result is RulesError {
  return 'places' in result;
}
