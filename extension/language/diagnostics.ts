import * as vscode from 'vscode';
import type { Diagnostic } from '../../engine/core';
import { problemsOf } from '../../engine/editor';
import { noteLines } from '../../engine/game';
import { toRange } from '../convert';
import type { Games } from '../games';
import { say } from '../words';

export function toDiagnostic({ span, message, code, notes = [] }: Diagnostic): vscode.Diagnostic {
  const text = [say(message), ...(code === 'expect' ? [] : noteLines(notes, say))].join('\n');
  return Object.assign(new vscode.Diagnostic(toRange(span), text, vscode.DiagnosticSeverity.Error), {
    source: 'mino',
    code,
  });
}

export function registerDiagnostics(games: Games): vscode.Disposable[] {
  const collection = vscode.languages.createDiagnosticCollection('mino');
  return [
    collection,
    games.onDidRead(({ textDocument, game }) => collection.set(textDocument.uri, problemsOf(game).map(toDiagnostic))),
    games.onDidClose(({ textDocument }) => collection.delete(textDocument.uri)),
  ];
}
