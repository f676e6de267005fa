// Records a solution for the debugger, and starts the debugger on it.
import * as vscode from 'vscode';
import { HUNT_DEFAULTS } from '../../engine/checks/shared';
import { defaultRulesFor, PROBLEMS, type Recording } from '../../engine/checks/solution';
import { FailureError, hasErrors, msg } from '../../engine/core';
import { findRules, readText, type Drop } from '../../engine/game';
import { recordSolution, sourceLanguageOf } from '../../engine/hosts/node';
import { rememberedRules } from '../commands/stress-plan';
import { baseName } from '../convert';
import { complain, say } from '../words';

const INPUT_FILE = /\.(?:mino|txt|in)$/;

export async function recordOn(solution: vscode.Uri, input: vscode.Uri, memory: vscode.Memento): Promise<Recording> {
  const file = baseName(solution);
  if (!vscode.workspace.isTrusted) throw new FailureError('usage', msg('stress.needsTrust'));
  if (solution.scheme !== 'file' || !sourceLanguageOf(file))
    throw new FailureError('usage', msg('recording.needsSource'));
  const drops: Drop[] = [];
  const { rules, diagnostics } = readText((await vscode.workspace.openTextDocument(input)).getText(), {
    // A judge's input names no rules.
    defaultRules: findRules(rememberedRules(memory, solution) ?? '') ?? defaultRulesFor(file),
    onPlayed: (played) =>
      void (played.kind === 'step' && played.command.type === 'block' && drops.push(played.command)),
  });
  const problem = PROBLEMS.find((each) => each.rules.name === rules.name);
  if (!problem || drops.length === 0 || hasErrors(diagnostics))
    throw new FailureError('usage', msg('recording.needsInput', { file: baseName(input) }));
  const options = { cwd: vscode.Uri.joinPath(solution, '..').fsPath, timeoutMs: HUNT_DEFAULTS.timeoutSeconds * 1000 };
  const where = { location: vscode.ProgressLocation.Window, title: say(msg('recording.progress')) };
  const recording = await vscode.window.withProgress(where, () => recordSolution([file], problem, drops, options));
  if (!recording) throw new FailureError('usage', msg('recording.failed'));
  return recording;
}

export async function startDebugger(solution: vscode.Uri, input: vscode.Uri): Promise<void> {
  // The debugger opens the source in the active group, which must not be the panel's.
  await vscode.window.showTextDocument(solution, { viewColumn: vscode.ViewColumn.One, preview: false });
  await vscode.debug.startDebugging(vscode.workspace.getWorkspaceFolder(solution), {
    type: 'mino',
    request: 'launch',
    name: baseName(solution),
    program: input.toString(),
    solution: solution.toString(),
    internalConsoleOptions: 'neverOpen',
  });
}

/** The command Step Through My Solution. */
export async function debugSolution(): Promise<void> {
  const solution = vscode.window.activeTextEditor?.document.uri;
  if (solution?.scheme !== 'file' || !sourceLanguageOf(solution.path)) return complain(msg('recording.needsSource'));
  const folder = vscode.Uri.joinPath(solution, '..');
  const names = (await vscode.workspace.fs.readDirectory(folder))
    .map(([name]) => name)
    .filter((name) => INPUT_FILE.test(name));
  if (names.length === 0) return complain(msg('recording.noInput'));
  const chosen = await vscode.window.showQuickPick(names, { placeHolder: say(msg('recording.whichInput')) });
  if (chosen !== undefined) await startDebugger(solution, vscode.Uri.joinPath(folder, chosen));
}
