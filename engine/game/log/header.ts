import * as v from 'valibot';
import { msg, type Failure, type Message } from '../../core';
import { checkRules, isMistake } from '../rules-file/check';
import { TOO_LARGE } from '../rules-file/read';
import { RULES_LIMITS } from '../rules-file/schema';
import type { RuleSet } from '../rules/contract';
import { findRules, RULE_NAMES } from '../rules/registry';
import { describeIssues } from './issues';
import { FORMAT, headerSchema, VERSION } from './v1/schema';
import { headerWithRules, VERSION_WITH_RULES } from './v2/schema';

export const HEADER_EXAMPLE = `{"format":"${FORMAT}","version":${VERSION},"rules":"…"}`;

function embeddedRules(json: unknown, length: number): RuleSet | Failure {
  const unusable = (mistake: Message): Failure => ({ code: 'log-header', message: msg('log.badRules', { mistake }) });
  if (length > RULES_LIMITS.bytes) return unusable(TOO_LARGE);
  const header = v.safeParse(headerWithRules(v.unknown()), json);
  if (!header.success)
    return { code: 'log-header', message: msg('log.badHeader', { issue: describeIssues(header.issues) }) };
  const rules = checkRules(header.output.name, header.output.rules);
  return isMistake(rules) ? unusable(rules.message) : rules;
}

/**
 * The rules that a log's first line names or contains, or why the log cannot be read. `length` is the line's length.
 */
export function readHeader(json: unknown, length: number): RuleSet | Failure {
  const example = HEADER_EXAMPLE;
  const notALog: Failure = { code: 'log-header', message: msg('log.notALog', { example }) };
  if (json === undefined) return { code: 'log-header', message: msg('log.headerNotJson', { example }) };
  if (!v.is(v.object({ format: v.literal(FORMAT) }), json)) return notALog;
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION_WITH_RULES)) }), json))
    return { code: 'log-version', message: msg('log.newer', { version: json.version, newest: VERSION_WITH_RULES }) };
  if (v.is(v.object({ version: v.literal(VERSION_WITH_RULES) }), json)) return embeddedRules(json, length);
  const header = v.safeParse(headerSchema(RULE_NAMES), json);
  if (header.success) return findRules(header.output.rules) ?? notALog;
  return { code: 'log-header', message: msg('log.badHeader', { issue: describeIssues(header.issues) }) };
}
