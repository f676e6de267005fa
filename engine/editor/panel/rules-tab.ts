import { paragraph, type Page } from '../../checks/shared';
import { isFailure, msg, verbatim, type Failure } from '../../core';
import { sheetsOf, type RuleSet } from '../../game';
import type { ReportTab } from './report';

/** The pictures of a rules file, or what is wrong with the file. */
export function rulesTab(name: string, rules: RuleSet | Failure): ReportTab {
  const head = { tab: msg('rules.tab'), title: verbatim(name) };
  if (isFailure(rules)) return { ...head, outcome: 'error', body: [paragraph(rules.message)] };
  const sheets = rules.variant ? sheetsOf(rules.variant) : [];
  const at = (index: number): Page => sheets[index] ?? { heading: head.title, figures: [] };
  return { ...head, body: [paragraph(rules.description), { kind: 'pages', count: sheets.length, highlights: [], at }] };
}
