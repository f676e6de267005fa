import * as vscode from 'vscode';
import type { BoardPanel } from '../board/board';
import type { Games } from '../games';
import type { Watcher } from './watcher';

/** Until the command is given, all that this does is note which debuggers it could hear. */
export function registerWatch(context: vscode.ExtensionContext, games: Games, board: BoardPanel): void {
  const heard = new Set<string>();
  let watcher: Watcher | undefined;
  const start = async (): Promise<Watcher> => {
    const { Watcher } = await import('./watcher');
    watcher?.dispose();
    return (watcher = new Watcher(games, board, context.workspaceState, heard));
  };
  context.subscriptions.push(
    { dispose: () => watcher?.dispose() },
    vscode.commands.registerCommand('mino.watchProgram', async () => void (await start())),
    vscode.debug.onDidTerminateDebugSession(({ id }) => heard.delete(id)),
    vscode.debug.registerDebugAdapterTrackerFactory('*', {
      createDebugAdapterTracker(session) {
        if (session.type === 'mino') return undefined;
        heard.add(session.id);
        const hear = (message: unknown): void => watcher?.hear(session, message);
        return { onWillReceiveMessage: hear, onDidSendMessage: hear };
      },
    }),
  );
}
