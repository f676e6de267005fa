import * as vscode from 'vscode';
import { completionsAt, type Completion } from '../../engine/editor';
import { formatText } from '../../engine/game';
import { fromPosition } from '../convert';
import { SOURCE, type Games } from '../games';
import { say } from '../words';

const KINDS = {
  statement: vscode.CompletionItemKind.Keyword,
  value: vscode.CompletionItemKind.EnumMember,
  snippet: vscode.CompletionItemKind.Snippet,
};

function toItem({ label, kind, doc, snippet }: Completion, index: number): vscode.CompletionItem {
  const insertText = snippet === undefined ? undefined : new vscode.SnippetString(snippet);
  return { label, kind: KINDS[kind], detail: doc && say(doc), insertText, sortText: String(index).padStart(3, '0') };
}

/** What helps to write a file: completion and formatting. */
export function registerWriting(games: Games): vscode.Disposable[] {
  return [
    vscode.languages.registerCompletionItemProvider(SOURCE, {
      async provideCompletionItems(document, position) {
        const game = await games.get(document)?.through(position.line);
        return game && completionsAt(game, fromPosition(position), say).map(toItem);
      },
    }),
    vscode.languages.registerDocumentFormattingEditProvider(SOURCE, {
      provideDocumentFormattingEdits(document) {
        const open = games.get(document);
        const everything = document.validateRange(new vscode.Range(0, 0, document.lineCount, 0));
        const load = games.rulesFiles.loaderFor(document.uri);
        return open && [vscode.TextEdit.replace(everything, formatText(document.getText(), open.defaultRules, load))];
      },
    }),
  ];
}
