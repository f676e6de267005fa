// What the editor does for an open rules file: its mistake as a diagnostic, and its pictures in the panel.
import * as vscode from 'vscode';
import { isFailure } from '../../engine/core';
import { rulesTab, type ReportTab } from '../../engine/editor';
import { isRulesFile, readNamedRules, readRules } from '../../engine/game';
import { baseName } from '../convert';
import { kindOf } from '../games';
import { toDiagnostic } from '../language/diagnostics';
import { onDidChangeLanguage } from '../words';
import type { BoardPanel } from './board';

/** Other tools have files of this name too, such as Firebase's database.rules.json. */
function holdsRules(document: vscode.TextDocument): boolean {
  const ours = /"(extends"\s*:\s*"[\w-]*"|(field|pieces|spawn|kicks|keys|locks|hold|randomizer|spins|ends|score)"\s*:)/;
  return isRulesFile(document.uri.path) && ours.test(document.getText());
}

export function reportOf(document: vscode.TextDocument): ReportTab {
  const name = baseName(document.uri);
  return { ...rulesTab(name, readNamedRules(name, document.getText())), subject: document.uri.toString() };
}

export function followRulesFiles(board: BoardPanel): vscode.Disposable[] {
  const collection = vscode.languages.createDiagnosticCollection('mino-rules');
  const introduced = new Set<string>();

  const check = (document: vscode.TextDocument): void => {
    if (!isRulesFile(document.uri.path)) return;
    const rules = holdsRules(document) ? readRules(document.uri.path, document.getText()) : undefined;
    collection.set(document.uri, rules && isFailure(rules) ? [toDiagnostic(rules)] : []);
  };
  const show = (editor: vscode.TextEditor | undefined): void => {
    if (editor && kindOf(editor.document)) for (const address of introduced) board.controller.leaveReport(address);
    if (!editor || !holdsRules(editor.document)) return;
    const { document } = editor;
    board.controller.showReport(reportOf(document));
    // The panel opens once for each file, so it stays closed if the user closes it.
    if (!introduced.has(document.uri.toString())) board.reveal();
    introduced.add(document.uri.toString());
  };
  const edited = ({ document }: vscode.TextDocumentChangeEvent): void => {
    check(document);
    if (isRulesFile(document.uri.path)) board.controller.reviseReport(reportOf(document));
  };

  vscode.workspace.textDocuments.forEach(check);
  show(vscode.window.activeTextEditor);
  return [
    collection,
    vscode.workspace.onDidOpenTextDocument(check),
    vscode.workspace.onDidChangeTextDocument(edited),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => collection.delete(uri)),
    vscode.window.onDidChangeActiveTextEditor(show),
    onDidChangeLanguage(() => vscode.workspace.textDocuments.forEach(check)),
  ];
}
