import { FailureError, isFailure, msg } from '../../../core';
import { findRules, isRulesFile, readRules, RULE_NAMES, RULE_SETS, writeRules, type RuleSet } from '../../../game';
import { reportDiagnostics } from '../diagnostics';
import { EXIT, type ExitStatus } from '../exit';
import { say } from '../language';
import { rulesText } from '../rules-files';
import { print } from '../terminal';

function list(): ExitStatus {
  const width = Math.max(...RULE_NAMES.map((name) => name.length));
  print(...RULE_SETS.map(({ name, description }) => `${name.padEnd(width)}  ${say(description)}`));
  return EXIT.fine;
}

function printWhole({ name, variant }: RuleSet): ExitStatus {
  if (!variant) throw new FailureError('usage', msg('rules.notData', { name }));
  print(writeRules(variant.spec));
  return EXIT.fine;
}

export function rules(target: string | undefined): ExitStatus {
  if (target === undefined) return list();
  const found = isRulesFile(target) ? readRules(target, rulesText(target)) : findRules(target);
  if (!found) throw new FailureError('usage', msg('rules.choose', { choices: RULE_NAMES }), target);
  return isFailure(found) ? reportDiagnostics(target, [found]) : printWhole(found);
}
