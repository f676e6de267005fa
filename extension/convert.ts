import * as vscode from 'vscode';
import type { Span } from '../engine/core';
import type { Edit, Position } from '../engine/editor';

export function toRange({ line, column, endLine, endColumn }: Span): vscode.Range {
  return new vscode.Range(line, column, endLine, endColumn);
}

export function toPosition({ line, column }: Position): vscode.Position {
  return new vscode.Position(line, column);
}

export function fromPosition({ line, character }: vscode.Position): Position {
  return { line, column: character };
}

export function fromRange({ start, end }: vscode.Range): Span {
  return { line: start.line, column: start.character, endLine: end.line, endColumn: end.character };
}

export function fromChange({ range, text }: vscode.TextDocumentContentChangeEvent): Edit {
  return { span: fromRange(range), text };
}

export function toWorkspaceEdit(uri: vscode.Uri, edits: readonly Edit[]): vscode.WorkspaceEdit {
  const workspaceEdit = new vscode.WorkspaceEdit();
  for (const { span, text } of edits) workspaceEdit.replace(uri, toRange(span), text);
  return workspaceEdit;
}

export function baseName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}
