import * as vscode from 'vscode';
import { msg } from '../../engine/core';
import { hasChecks, isTest, isWithin } from '../../engine/editor';
import { baseName } from '../convert';
import type { Games } from '../games';
import { say } from '../words';
import { holds, isLog, runItems, textOf } from './run';

const PATTERN = '**/*.{mino,mino.jsonl}';

function isOurs(uri: vscode.Uri): boolean {
  return vscode.workspace.getWorkspaceFolder(uri) !== undefined && !/\/(node_modules|\.git)(\/|$)/.test(uri.path);
}

/** Each log, and each file with an `expect`, is a test. */
export function registerTests(games: Games): vscode.Disposable[] {
  const controller = vscode.tests.createTestController('mino', 'Mino');
  const items = (): vscode.TestItem[] => Array.from(controller.items, ([, item]) => item);
  const list = async (uri: vscode.Uri, isListed: boolean): Promise<void> => {
    const id = uri.toString();
    // A document stays open for a while after its file has gone.
    if (!isListed || !isOurs(uri) || !(await holds(uri, vscode.FileType.File))) controller.items.delete(id);
    else if (!controller.items.get(id)) {
      const item = controller.createTestItem(id, baseName(uri), uri);
      item.description = vscode.workspace.asRelativePath(uri).replace(/\/?[^/]*$/, '');
      controller.items.add(item);
    }
  };
  // A file that cannot be read is listed, so that running it says why.
  const consider = async (uri: vscode.Uri): Promise<void> =>
    list(uri, isLog(uri) || (await textOf(uri).then(hasChecks, () => true)));
  const search = async (pattern: vscode.GlobPattern): Promise<void> => {
    for (const uri of await vscode.workspace.findFiles(pattern, '**/node_modules/**')) await consider(uri);
  };
  const recheck = async (listed: readonly vscode.TestItem[]): Promise<void> => {
    for (const { uri } of listed) if (uri) await list(uri, true);
  };
  const discover = async (): Promise<void> => {
    await recheck(items());
    await search(PATTERN);
  };
  controller.resolveHandler = controller.refreshHandler = discover;

  controller.createRunProfile(say(msg('editor.replay')), vscode.TestRunProfileKind.Run, async (request) => {
    if (!request.include) await discover();
    const asked = (request.include ?? items()).filter((item) => !request.exclude?.includes(item));
    await runItems(games, controller.createTestRun(request), asked);
  });

  const files = vscode.workspace.createFileSystemWatcher(PATTERN);
  // A folder that is moved or deleted is reported alone, without the files in it.
  const folders = vscode.workspace.createFileSystemWatcher('**/*', false, true);
  return [
    controller,
    files,
    folders,
    files.onDidCreate(consider),
    files.onDidChange(consider),
    folders.onDidCreate(async (uri) => {
      if (isOurs(uri) && (await holds(uri, vscode.FileType.Directory)))
        await search(new vscode.RelativePattern(uri, PATTERN));
    }),
    folders.onDidDelete((uri) => recheck(items().filter(({ id }) => isWithin(id, uri.toString())))),
    vscode.workspace.onDidChangeWorkspaceFolders(discover),
    games.onDidRead(({ textDocument, game }) => list(textDocument.uri, isTest(game))),
  ];
}
