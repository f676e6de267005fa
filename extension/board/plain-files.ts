// Show Board makes a Mino file of `input.txt`. VS Code forgets that on a reload, so it is remembered here.
import * as vscode from 'vscode';
import { kindOfText, looksLikeGame } from '../../engine/editor';
import { kindOf, LOG, SOURCE } from '../games';

const KEY = 'plainGames';

/** Gives a plain text the language of a game or a log, if it is one. The text is not changed. Resolves to whether it is. */
export async function treatAsGame(document: vscode.TextDocument): Promise<boolean> {
  const text = document.getText();
  if (!(document.isUntitled || document.languageId === 'plaintext') || !looksLikeGame(text)) return false;
  await vscode.languages.setTextDocumentLanguage(document, kindOfText(text) === 'log' ? LOG : SOURCE);
  return true;
}

export function rememberPlainGames(memory: vscode.Memento): vscode.Disposable {
  const seenAsGame = new WeakSet<vscode.TextDocument>();
  const remember = (address: string, isGame: boolean): void => {
    const others = memory.get<string[]>(KEY, []).filter((other) => other !== address);
    void memory.update(KEY, isGame ? [...others, address] : others);
  };
  // A change of language opens the same document again.
  const opened = (document: vscode.TextDocument): void => {
    const address = document.uri.toString();
    if (document.isUntitled || /\.mino(\.jsonl)?$/i.test(address)) return;
    if (kindOf(document)) {
      seenAsGame.add(document);
      remember(address, true);
    } else if (seenAsGame.has(document)) remember(address, false);
    else if (memory.get<string[]>(KEY, []).includes(address)) void treatAsGame(document);
  };
  vscode.workspace.textDocuments.forEach(opened);
  return vscode.workspace.onDidOpenTextDocument(opened);
}
