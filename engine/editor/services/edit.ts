import { spanOn, type Span } from '../../core';
import { splitLines, type Lines } from '../../game';

export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Edit {
  readonly span: Span;
  readonly text: string;
}

/** Where a position is after an edit. One inside the replaced text stays where it is, as far as the new text reaches. */
export function positionAfter(position: Position, { span, text }: Edit): Position {
  const isBefore = (line: number, column: number): boolean =>
    position.line < line || (position.line === line && position.column < column);
  if (isBefore(span.line, span.column)) return position;
  const inserted = splitLines(text);
  const end = {
    line: span.line + inserted.length - 1,
    column: (inserted.length > 1 ? 0 : span.column) + (inserted.at(-1)?.length ?? 0),
  };
  if (isBefore(span.endLine, span.endColumn))
    return isBefore(end.line, end.column) ? position : { line: end.line, column: Math.max(0, end.column - 1) };
  if (position.line > span.endLine) return { line: position.line + end.line - span.endLine, column: position.column };
  return { line: end.line, column: end.column + position.column - span.endColumn };
}

/** The edits that undo `edits`, once those have been made. Each must lie within one line, and they must be in order. */
export function inverseOf(edits: readonly Edit[], lines: Lines): Edit[] {
  return edits.map(({ span, text }, index) => {
    const start = edits.slice(0, index).reduceRight<Position>(positionAfter, span);
    const end = positionAfter(start, { span: spanOn(start.line, start.column, start.column), text });
    return {
      span: { line: start.line, column: start.column, endLine: end.line, endColumn: end.column },
      text: lines.lineAt(span.line).slice(span.column, span.endColumn),
    };
  });
}
