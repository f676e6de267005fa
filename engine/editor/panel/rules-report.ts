import { isFailure, type Failure } from '../../core/failure';
import { msg, verbatim } from '../../core/messages/message';
import type { RuleSet } from '../../game/rules/contract';
import { sheetsOf } from '../../game/rules-file/pictures';
import type { Report } from './report';

/** The pictures of a rules file, or what is wrong with it. */
export function rulesReport(name: string, rules: RuleSet | Failure): Report {
  const names = { tab: msg('rules.tab'), title: verbatim(name) };
  if (isFailure(rules)) return { ...names, outcome: 'failed', paragraphs: [rules.message] };
  const sheets = rules.variant ? sheetsOf(rules.variant) : [];
  const at = (index: number): (typeof sheets)[number] => sheets[index] ?? { heading: names.title, figures: [] };
  return { ...names, paragraphs: [rules.description], pages: { count: sheets.length, first: 0, at } };
}
