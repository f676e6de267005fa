import * as vscode from 'vscode';
import type { Recording } from '../../engine/checks/solution';
import { FailureError, msg } from '../../engine/core';
import {
  DebugSession,
  formOf,
  GameSubject,
  RecordingSubject,
  recordingTab,
  type LaunchedFile,
} from '../../engine/editor';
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

/** Records a solution on an input. The web extension cannot. */
export type RecordOn = (solution: vscode.Uri, input: vscode.Uri) => Promise<Recording>;

/** Runs a debug session inside the extension, on the same game that the editor shows. */
export class InlineAdapter implements vscode.DebugAdapter {
  private readonly messages = new vscode.EventEmitter<vscode.DebugProtocolMessage>();
  private readonly subscriptions: vscode.Disposable[] = [this.messages];
  private readonly session = new DebugSession({
    send: (message) => {
      if ('event' in message && message.event === 'output') this.showConsole();
      this.messages.fire(message);
    },
    open: ({ program, solution }) =>
      solution === undefined ? this.openGame(program) : this.openSolution(solution, program),
    say,
  });
  private hasShownConsole = false;
  readonly onDidSendMessage = this.messages.event;

  constructor(
    private readonly games: Games,
    private readonly board: BoardPanel,
    private readonly recordOn: RecordOn | undefined,
    owner: vscode.DebugSession,
  ) {
    const { session } = this;
    this.subscriptions.push(
      games.onDidEdit(
        ({ open, edits }) => session.isDebugging(open.game) && edits.forEach((edit) => session.edited(edit)),
      ),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => session.saved(pathOf(uri))),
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

  private async openSolution(path: string, input: string): Promise<LaunchedFile> {
    if (!this.recordOn) throw new FailureError('usage', msg('recording.needsSource'));
    const uri = uriOf(path);
    const recording = await this.recordOn(uri, uriOf(input));
    return {
      subject: new RecordingSubject(recording),
      source: { name: baseName(uri), path: pathOf(uri) },
      isAt: (other) => uriOf(other).toString() === uri.toString(),
      whenRead: () => Promise.resolve(),
      paused: (index, _, seek) => this.board.showReport(recordingTab(recording, index, seek)),
    };
  }

  private async openGame(path: string): Promise<LaunchedFile> {
    const document = await vscode.workspace.openTextDocument(uriOf(path));
    const open = this.games.get(document);
    if (!open) throw new FailureError('usage', msg('debug.notAGame', { file: baseName(document.uri) }));
    this.board.reveal();
    return {
      subject: new GameSubject(open.game),
      source: { name: baseName(document.uri), path: pathOf(document.uri) },
      isAt: (other) => uriOf(other).toString() === document.uri.toString(),
      whenRead: () => open.through(),
      paused: (index, events) => this.board.controller.paused(open, { document: open.game, index, events }),
    };
  }
}
