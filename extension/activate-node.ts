import * as vscode from 'vscode';
import { registerShared } from './activate';
import { probeMyGame } from './commands/probe';
import { findFailingInput } from './commands/stress';
import { Fixes } from './solution/fixes';
import { debugSolution, recordOn } from './solution/record';

export function activate(context: vscode.ExtensionContext): void {
  const board = registerShared(context, (solution, input) => recordOn(solution, input, context.workspaceState));
  const fixes = new Fixes();
  context.subscriptions.push(
    fixes,
    vscode.commands.registerCommand('mino.debugSolution', () => debugSolution()),
    vscode.commands.registerCommand('mino.findFailingInput', () =>
      findFailingInput(board, fixes, context.workspaceState),
    ),
    vscode.commands.registerCommand('mino.probeMyGame', () => probeMyGame(board, context.workspaceState)),
  );
}
