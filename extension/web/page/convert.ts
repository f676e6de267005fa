import type { Text } from '@codemirror/state';
import type { Span } from '../../../engine/core';
import type { Position } from '../../../engine/editor';

export function offsetOf(text: Text, { line, column }: Position): number {
  const { from, length } = text.line(Math.max(1, Math.min(line + 1, text.lines)));
  return from + Math.min(column, length);
}

export function positionOf(text: Text, offset: number): Position {
  const { number, from } = text.lineAt(offset);
  return { line: number - 1, column: offset - from };
}

export function rangeOf(text: Text, span: Span): { from: number; to: number } {
  return { from: offsetOf(text, span), to: offsetOf(text, { line: span.endLine, column: span.endColumn }) };
}

export function spanOf(text: Text, from: number, to: number): Span {
  const end = positionOf(text, to);
  return { ...positionOf(text, from), endLine: end.line, endColumn: end.column };
}
