import * as vscode from 'vscode';
import type { BoardPanel } from '../board/board';
import type { Watcher } from './watcher';

/** Registers Watch My Program. Until the user runs it, this only records which debug sessions have a tracker. */
export function registerWatch(context: vscode.ExtensionContext, board: BoardPanel): void {
  const trackedSessionIds = new Set<string>();
  let watcher: Watcher | undefined;
  context.subscriptions.push(
    { dispose: () => watcher?.dispose() },
    vscode.commands.registerCommand('mino.watchProgram', async () => {
      const { Watcher } = await import('./watcher');
      watcher?.dispose();
      watcher = new Watcher(board, context.workspaceState, trackedSessionIds);
    }),
    vscode.debug.onDidTerminateDebugSession(({ id }) => trackedSessionIds.delete(id)),
    vscode.debug.registerDebugAdapterTrackerFactory('*', {
      createDebugAdapterTracker(session) {
        if (session.type === 'mino') return undefined;
        trackedSessionIds.add(session.id);
        const onMessage = (message: unknown): void => watcher?.onMessage(session, message);
        return { onWillReceiveMessage: onMessage, onDidSendMessage: onMessage };
      },
    }),
  );
}
