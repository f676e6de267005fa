import { msg } from '../../core/messages/message';
import type { GameDocument } from '../../game/play/document';
import { headingOf } from '../../game/play/statement-view';
import { comparePrints } from '../../checks/prints/compare';
import type { Compared } from '../../checks/prints/comparison';
import { doubtIn } from './game-view';
import { yoursBesideRight, type Report } from './report';

/** Every printed board, open at the first that is wrong. */
export function printedPages({ boards, pairAt }: Compared, first = 0): Report['pages'] {
  return { count: boards, first, at: (index) => ((pair) => yoursBesideRight(pair.caption, pair))(pairAt(index)) };
}

/** What a program printed while it played a fully read game. */
export function printsReport(document: GameDocument, text: string): Report {
  const tab = msg('panel.printsTab');
  const doubt = doubtIn(document);
  // Against a game with a line missing, a right program would be blamed.
  if (doubt) return { tab, title: msg('panel.printsNeedGame'), paragraphs: [headingOf(doubt.span, doubt.message)] };
  const comparison = comparePrints(document.rules, document.timeline.steps.slice(), text);
  if (comparison.verdict === 'unreadable')
    return { tab, title: msg('panel.printsUnread'), paragraphs: [comparison.message] };
  const isSame = comparison.verdict === 'same';
  return {
    tab,
    title: comparison.message,
    outcome: isSame ? 'passed' : 'failed',
    paragraphs: comparison.reading,
    pages: printedPages(comparison, isSame ? 0 : comparison.firstWrong[0]),
  };
}
