import type { Message, Span } from '../../core';
import type { GameDocument } from '../../game';
import type { Edit } from './edit';

/** Another way to write some statements. */
export interface Rewriting {
  readonly title: Message;
  readonly edits: readonly Edit[];
}

/** The indices of the statements in a selection, or of the one that a cursor picks on its line. */
function indicesIn(document: GameDocument, { line, column, endLine, endColumn }: Span): number[] {
  const isCursor = line === endLine && column === endColumn;
  const [first, picked] = [document.indexAtLine(line - 1) + 1, document.indexAt(line, column)];
  return document.entriesBetween(line, endLine).flatMap(({ span }, offset) => {
    const isBefore = span.endLine === line && span.endColumn <= column;
    const isAfter = span.line === endLine && span.column >= endColumn;
    return (isCursor ? first + offset === picked : !isBefore && !isAfter) ? first + offset : [];
  });
}

/**
 * One rewriting for each kind of statement in the span that has one. A single statement is rewritten even if the rules
 * will refuse the result, because the user wants to see why. In a selection of several, such a statement is left alone.
 */
export function rewritingsIn(document: GameDocument, span: Span): Rewriting[] {
  const { presenter, vocabulary } = document.rules;
  const found = indicesIn(document, span).flatMap((index) => {
    const step = document.stepAt(index);
    const rewrite = step && presenter.finder?.rewrite(document.stateAfter(index - 1), step.command);
    return rewrite ? { ...rewrite, type: step.command.type, span: step.span } : [];
  });
  return [...new Set(found.map(({ type }) => type))].flatMap((type) => {
    const alike = found.filter((each) => each.type === type);
    const kept = alike.filter(({ isPlayable }) => isPlayable || alike.length === 1);
    const edits = kept.map((each) => ({ span: each.span, text: each.commands.map(vocabulary.write).join(', ') }));
    return kept[0] ? { title: kept[0].title(kept.length), edits } : [];
  });
}
