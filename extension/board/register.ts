import * as vscode from 'vscode';
import type { Games } from '../games';
import { Board, VIEW_TYPE } from './board';

export function registerBoard(context: vscode.ExtensionContext, games: Games): Board {
  const board = new Board(games, vscode.Uri.joinPath(context.extensionUri, 'dist'));
  context.subscriptions.push(
    board,
    vscode.commands.registerCommand('mino.showBoard', () => board.reveal()),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: (panel) => Promise.resolve(board.attach(panel)),
    }),
  );
  return board;
}
