import * as vscode from 'vscode';
import { isRulesFile } from '../../engine/game/language/rules-path';
import { msg } from '../../engine/core/messages/message';
import { kindOfText, looksLikeGame } from '../../engine/editor/services/guess';
import { baseName, fromPosition } from '../convert';
import { setPlaceInPanel } from '../current';
import { kindOf, LOG, SOURCE, type Games } from '../games';
import { Board, VIEW_TYPE } from './board';
import { followRulesFiles, reportOf } from './rules';

/** A pasted input, or `input.txt`, becomes a Mino file for the asking. The file itself is not changed. */
async function showFileInFront(games: Games, board: Board): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const document = editor?.document;
  if (document && isRulesFile(document.uri.path)) return board.showReport(reportOf(document));
  if (document && !kindOf(document)) {
    const text = document.getText();
    if ((document.isUntitled || document.languageId === 'plaintext') && looksLikeGame(text))
      await vscode.languages.setTextDocumentLanguage(document, kindOfText(text) === 'log' ? LOG : SOURCE);
    else if (!vscode.window.visibleTextEditors.some((other) => kindOf(other.document)))
      board.controller.clear(msg('panel.notAGame', { file: baseName(document.uri) }));
  }
  const open = document && games.get(document);
  if (open) board.controller.follow(open, fromPosition(editor.selection.active), true);
  board.reveal();
}

export function registerBoard(context: vscode.ExtensionContext, games: Games): Board {
  const board = new Board(games, context);
  setPlaceInPanel(() => board.focusedPlace);
  context.subscriptions.push(
    board,
    ...followRulesFiles(board),
    vscode.commands.registerCommand('mino.showBoard', () => showFileInFront(games, board)),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: (panel) => Promise.resolve(board.attach(panel)),
    }),
  );
  return board;
}
