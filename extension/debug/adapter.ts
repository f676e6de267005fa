import * as vscode from 'vscode';
import { FailureError, msg } from '../../engine/core';
import { DebugSession, formOf, type LaunchedFile } from '../../engine/editor';
import type { BoardPanel } from '../board/board';
import { baseName } from '../convert';
import type { Games } from '../games';
import { say } from '../words';

/** The protocol names a local file by its path, and any other by its URI. */
function pathOf(uri: vscode.Uri): string {
  return uri.scheme === 'file' ? uri.fsPath : uri.toString();
}

function uriOf(path: string): vscode.Uri {
  return formOf(path) === 'uri' ? vscode.Uri.parse(path) : vscode.Uri.file(path);
}

/** Runs a debug session inside the extension, on the same game that the editor shows. */
export class InlineAdapter implements vscode.DebugAdapter {
  private readonly messages = new vscode.EventEmitter<vscode.DebugProtocolMessage>();
  private readonly subscriptions: vscode.Disposable[] = [this.messages];
  private readonly session = new DebugSession({
    send: (message) => {
      if ('event' in message && message.event === 'output') this.showConsole();
      this.messages.fire(message);
    },
    open: (path) => this.open(path),
    say,
  });
  private hasShownConsole = false;
  readonly onDidSendMessage = this.messages.event;

  constructor(
    private readonly games: Games,
    private readonly board: BoardPanel,
    owner: vscode.DebugSession,
  ) {
    const { session } = this;
    this.subscriptions.push(
      games.onDidEdit(
        ({ open, edits }) => session.isDebugging(open.game) && edits.forEach((edit) => session.edited(edit)),
      ),
      games.onDidClose(({ game }) => session.isDebugging(game) && vscode.debug.stopDebugging(owner)),
    );
  }

  handleMessage(message: vscode.DebugProtocolMessage): void {
    this.session.handle(message);
  }

  dispose(): void {
    this.session.dispose();
    this.board.controller.debuggingEnded();
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  /** The console takes room from the board, so it opens only once there is something in it. */
  private showConsole(): void {
    if (this.hasShownConsole) return;
    this.hasShownConsole = true;
    void vscode.commands.executeCommand('workbench.panel.repl.view.focus', { preserveFocus: true });
  }

  private async open(path: string): Promise<LaunchedFile> {
    const document = await vscode.workspace.openTextDocument(uriOf(path));
    const open = this.games.get(document);
    if (!open) throw new FailureError('usage', msg('debug.notAGame', { file: baseName(document.uri) }));
    this.board.reveal();
    return {
      document: open.game,
      source: { name: baseName(document.uri), path: pathOf(document.uri) },
      isAt: (other) => uriOf(other).toString() === document.uri.toString(),
      whenRead: () => open.through(),
      paused: (point) => this.board.controller.paused(open, point),
    };
  }
}
