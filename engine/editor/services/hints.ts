import { msg, verbatim, type Message } from '../../core';
import { explainEach, type GameDocument } from '../../game';
import type { Position } from './edit';

export interface Hint extends Position {
  /** The points first, then short notes such as a kick or a blocked move. */
  readonly parts: readonly Message[];
  readonly tooltip: Message;
}

/** A hint for each statement on these lines that scored, kicked, was blocked or pushed lines out. */
export function hintsBetween(document: GameDocument, firstLine: number, lastLine: number): Hint[] {
  const { timeline, rules } = document;
  return document.entriesBetween(firstLine, lastLine).flatMap((entry) => {
    if (entry.kind !== 'step') return [];
    const notable = explainEach(rules, timeline.stateAt(entry.steps - 1), entry.events).filter(
      ({ hint, points }) => hint ?? points,
    );
    if (notable.length === 0) return [];
    const total = notable.reduce((sum, { points = 0 }) => sum + points, 0);
    return {
      line: entry.span.endLine,
      column: entry.span.endColumn,
      parts: [...(total > 0 ? [verbatim(`+${total}`)] : []), ...notable.flatMap(({ hint }) => hint ?? [])],
      tooltip: msg('common.clauses', { clauses: notable.flatMap(({ text }) => text ?? []) }),
    };
  });
}
