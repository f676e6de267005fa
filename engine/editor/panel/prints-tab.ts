import { askWhichProblem, comparePrints, printsReport, problemThatFits } from '../../checks/prints';
import { paragraph } from '../../checks/shared';
import { msg } from '../../core';
import { headingOf, type GameDocument } from '../../game';
import { doubtIn } from './game-view';
import { tabOf, type ReportTab } from './report';

/** Compares what a program printed with the game in `file`, which must have been read to its end. */
export function printsTab(file: string, document: GameDocument, prints: string): ReportTab {
  const tab = msg('panel.printsTab');
  const doubt = doubtIn(document);
  // Compared with a game that has a line missing, a right program would be blamed.
  if (doubt)
    return { tab, title: msg('panel.printsNeedGame'), body: [paragraph(headingOf(doubt.span, doubt.message))] };
  const comparison = comparePrints(document.rules, document.timeline.steps.slice(), prints);
  const { lines } = document;
  const input = (): string => Array.from({ length: lines.lineCount }, (_, line) => lines.lineAt(line)).join('\n');
  const other = comparison.verdict === 'differs' ? problemThatFits(document.rules, input(), prints) : undefined;
  return tabOf(tab, printsReport(other ? askWhichProblem(document.rules, other) : comparison, { target: file }));
}
