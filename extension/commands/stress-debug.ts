// Starts the user's own debugger on a counterexample, and watches it.
import * as v from 'valibot';
import * as vscode from 'vscode';
import { caught, msg } from '../../engine/core';
import type { ReportTab } from '../../engine/editor';
import { debuggerFor, debugLaunch, sourceLanguageOf, Workspace } from '../../engine/hosts/node';
import type { Watching } from '../watch/register';
import { complain } from '../words';
import type { Plan } from './stress-plan';

const MANIFEST = v.object({ contributes: v.object({ debuggers: v.array(v.object({ type: v.string() })) }) });

/** That of the last launch. It outlasts the session, which the user may restart. */
let workspace: Workspace | undefined;

function installedDebuggers(): string[] {
  const manifests = vscode.extensions.all.map(({ packageJSON }): unknown => packageJSON);
  return manifests
    .flatMap((manifest) => (v.is(MANIFEST, manifest) ? manifest.contributes.debuggers : []))
    .map(({ type }) => type);
}

function hasBreakpointIn(uri: vscode.Uri): boolean {
  return vscode.debug.breakpoints.some(
    (point) =>
      point.enabled && point instanceof vscode.SourceBreakpoint && point.location.uri.toString() === uri.toString(),
  );
}

/** The button, if the solution's language has a debugger here. `openGame` puts the counterexample in the panel. */
export function debugActions(
  { folder, source = '' }: Plan,
  input: string,
  openGame: () => Promise<void>,
  watching: Watching,
): NonNullable<ReportTab['actions']> {
  const language = sourceLanguageOf(source);
  const type = language && debuggerFor(language, installedDebuggers());
  if (!language || !type) return [];
  const start = async (): Promise<void> => {
    const uri = vscode.Uri.joinPath(folder, source);
    await openGame();
    // A preview's tab would give way to the solution's, and the panel would lose its game.
    await vscode.commands.executeCommand('workbench.action.keepEditor');
    const { document } = await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One });
    if (document.isDirty && !(await document.save())) return complain(msg('stress.unsaved'));
    const stopOnEntry = !hasBreakpointIn(uri);
    workspace?.dispose();
    workspace = new Workspace({});
    const settings = await debugLaunch(workspace, {
      language,
      type,
      folder: folder.fsPath,
      source,
      input,
      stopOnEntry,
    });
    const { watch } = await watching.start();
    if (!stopOnEntry) watch.seek();
    const configuration = { ...settings, type, request: 'launch', name: source, internalConsoleOptions: 'neverOpen' };
    if (!(await vscode.debug.startDebugging(vscode.workspace.getWorkspaceFolder(uri), configuration)))
      watch.stopSeeking();
  };
  return [
    {
      label: msg('watch.debug'),
      run: () => start().catch((error: unknown) => complain(caught(error).failure.message)),
    },
  ];
}
