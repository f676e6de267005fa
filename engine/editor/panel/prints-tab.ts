import { comparePrints } from '../../checks/prints/compare';
import { printsReport } from '../../checks/prints/report';
import { paragraph } from '../../checks/shared/report';
import { msg } from '../../core/messages/message';
import type { GameDocument } from '../../game/play/document';
import { headingOf } from '../../game/play/statement-view';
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
  return tabOf(tab, printsReport(comparison, { target: file }));
}
