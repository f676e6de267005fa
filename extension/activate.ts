import type * as vscode from 'vscode';
import type { BoardPanel } from './board/board';
import { registerBoard } from './board/register';
import { registerCopyCommands } from './commands/copy';
import { registerFileCommands } from './commands/files';
import { registerFumenCommands } from './commands/fumen';
import type { RecordOn } from './debug/adapter';
import { registerDebugger } from './debug/register';
import { Games } from './games';
import { registerActions } from './language/actions';
import { registerDiagnostics } from './language/diagnostics';
import { registerReading } from './language/reading';
import { registerWriting } from './language/writing';
import { registerTests } from './testing/register';
import { registerWatch } from './watch/register';

/** Registers the features that do not need Node, and so also work in the web extension. */
export function registerShared(context: vscode.ExtensionContext, recordOn?: RecordOn): BoardPanel {
  const games = new Games(context);
  const board = registerBoard(context, games);
  context.subscriptions.push(
    games,
    ...registerDiagnostics(games),
    ...registerReading(games),
    ...registerWriting(games),
    ...registerActions(games),
    ...registerFileCommands(games),
    ...registerFumenCommands(games),
    ...registerCopyCommands(games),
    ...registerDebugger(games, board, recordOn),
    ...registerTests(games),
  );
  registerWatch(context, board);
  return board;
}

/** The entry of the web extension. */
export function activate(context: vscode.ExtensionContext): void {
  registerShared(context);
}
