import * as vscode from 'vscode';
import { registerShared } from './activate';
import { probeMyGame } from './commands/probe';
import { findFailingInput } from './commands/stress';

export function activate(context: vscode.ExtensionContext): void {
  const board = registerShared(context);
  context.subscriptions.push(
    vscode.commands.registerCommand('mino.findFailingInput', () => findFailingInput(board, context.workspaceState)),
    vscode.commands.registerCommand('mino.probeMyGame', () => probeMyGame(board, context.workspaceState)),
  );
}
