import * as vscode from 'vscode';
import { msg } from '../../engine/core';
import { isRulesFile } from '../../engine/game';
import { baseName, fromPosition } from '../convert';
import { setPlaceInPanel } from '../current';
import { kindOf, type Games } from '../games';
import { BoardPanel, VIEW_TYPE } from './board';
import { rememberPlainGames, treatAsGame } from './plain-files';
import { followRulesFiles, reportOf } from './rules';

async function showFileInFront(games: Games, board: BoardPanel): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const document = editor?.document;
  if (document && isRulesFile(document.uri.path)) return board.showReport(reportOf(document));
  const isGame = !document || kindOf(document) !== undefined || (await treatAsGame(document));
  if (!isGame && !vscode.window.visibleTextEditors.some((other) => kindOf(other.document)))
    board.controller.clear(msg('panel.notAGame', { file: baseName(document.uri) }));
  const open = document && games.get(document);
  if (open) board.controller.follow(open, fromPosition(editor.selection.active), true);
  board.reveal();
}

export function registerBoard(context: vscode.ExtensionContext, games: Games): BoardPanel {
  const board = new BoardPanel(games, context);
  setPlaceInPanel(() => board.focusedPlace);
  context.subscriptions.push(
    board,
    rememberPlainGames(context.workspaceState),
    ...followRulesFiles(board),
    vscode.commands.registerCommand('mino.showBoard', () => showFileInFront(games, board)),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: (panel) => Promise.resolve(board.attach(panel)),
    }),
  );
  return board;
}
