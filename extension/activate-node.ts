import * as vscode from 'vscode';
import { activate as activateShared } from './activate';

export function activate(context: vscode.ExtensionContext): void {
  activateShared(context);
  context.subscriptions.push(
    vscode.commands.registerCommand('mino.findFailingInput', async () =>
      (await import('./commands/stress')).findFailingInput(context.workspaceState),
    ),
  );
}
