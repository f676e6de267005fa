import type { GameDocument } from '../game/document';
import { explainEach } from '../view/scene';
import type { Position } from './edit';

export interface Hint extends Position {
  readonly label: string;
  readonly tooltip: string;
}

/** More than a screen can show, in case a whole game stands on one line. */
const MOST_STATEMENTS = 1000;

/** What each statement on these lines did, where that is more than it says. */
export function hintsBetween(document: GameDocument, firstLine: number, lastLine: number): Hint[] {
  const { entries, timeline, rules } = document;
  const first = document.indexAtLine(firstLine - 1) + 1;
  const last = Math.min(document.indexAtLine(lastLine), first + MOST_STATEMENTS);
  return entries.slice(first, last + 1).flatMap((entry) => {
    const { span, steps } = entry;
    const step = document.stepOf(entry);
    const notable = step ? explainEach(rules, timeline.stateAt(steps - 1), step.events).filter(({ hint }) => hint) : [];
    if (notable.length === 0) return [];
    const label = notable.map(({ hint }) => hint).join(' ');
    return [{ line: span.endLine, column: span.endColumn, label, tooltip: notable.map(({ text }) => text).join('; ') }];
  });
}
