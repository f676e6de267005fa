// The comparison of a program's prints with a game, as a report.
import { msg, type Message } from '../../core';
import { paragraph, table, type ExampleGame, type Finding, type Pages, type Report } from '../shared';
import type { Compared, PrintsComparison } from './comparison';

export type PrintsFindingId = 'differs' | 'unreadable';

export interface PrintsContext {
  readonly target: string;
  readonly game?: ExampleGame;
  readonly warnings?: readonly Message[];
}

/** One page for each printed board, beside the right one. */
export function printedPages({ boards, pairAt }: Compared, highlights: readonly number[]): Pages {
  const at: Pages['at'] = (index) => {
    const { caption, yours, right } = pairAt(index);
    const figures = [
      { title: msg('prints.yours'), scene: yours },
      { title: msg('prints.right'), scene: right },
    ];
    return { heading: caption, figures };
  };
  return { kind: 'pages', count: boards, highlights, at };
}

export function printsReport(
  comparison: PrintsComparison,
  { target, game, warnings = [] }: PrintsContext,
): Report<PrintsFindingId> {
  if (comparison.verdict === 'unreadable') {
    const title = msg('prints.noVerdict');
    const body = [paragraph(comparison.message)];
    return { target, title, findings: [{ id: 'unreadable', grade: 'error', title, body, game }], body: [], warnings };
  }
  const wrongAnswer = comparison.verdict === 'same' ? comparison.wrongAnswer : undefined;
  const title = wrongAnswer
    ? msg('common.sentences', { sentences: [comparison.message, wrongAnswer] })
    : comparison.message;
  const notes = comparison.reading.filter((text) => text !== wrongAnswer).map((text) => ({ text }));
  const reading = [paragraph(msg('prints.howRead')), ...table(notes)];
  const body = [printedPages(comparison, comparison.verdict === 'differs' ? comparison.firstWrong : [])];
  if (comparison.verdict === 'same' && !wrongAnswer)
    return { target, title, findings: [], body: [...body, ...reading], warnings };
  const finding: Finding<PrintsFindingId> = { id: 'differs', grade: 'fault', title, body, game };
  return { target, title, findings: [finding], body: reading, warnings };
}
