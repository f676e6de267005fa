import * as vscode from 'vscode';
import { ChosenRules } from '../engine/editor';

const KEY = 'chosenRules';

/** Every window has an "Untitled-1" of its own, so the rules of untitled documents are kept with the workspace. */
export function chosenRulesIn({ globalState, workspaceState }: vscode.ExtensionContext): ChosenRules {
  const only = (chosen: Readonly<Record<string, string>>, isUntitled: boolean): Record<string, string> =>
    Object.fromEntries(Object.entries(chosen).filter(([file]) => file.startsWith('untitled:') === isUntitled));
  return new ChosenRules({
    read: () => ({ ...only(globalState.get(KEY, {}), false), ...workspaceState.get(KEY, {}) }),
    write(chosen) {
      void globalState.update(KEY, only(chosen, false));
      void workspaceState.update(KEY, only(chosen, true));
    },
  });
}

/**
 * Tells `chosen` when files are saved, closed, renamed or deleted, and calls `onChange` if a file's rules may have
 * changed.
 */
export function followFiles(
  chosen: ChosenRules,
  games: () => readonly vscode.TextDocument[],
  onChange: () => void,
): vscode.Disposable[] {
  const closed = (uri: vscode.Uri): void => chosen.closed(uri.toString(), Date.now());
  return [
    vscode.workspace.onDidSaveTextDocument((saved) => {
      const sameText = games().filter(
        (other) => other !== saved && other.lineCount === saved.lineCount && other.getText() === saved.getText(),
      );
      chosen.saved(
        saved.uri.toString(),
        sameText.map(({ uri }) => uri.toString()),
        Date.now(),
      );
    }),
    // VS Code may close a document minutes after its tab, so listen for the tab.
    vscode.window.tabGroups.onDidChangeTabs((tabs) => {
      for (const { input } of tabs.closed) if (input instanceof vscode.TabInputText) closed(input.uri);
      if (tabs.closed.length > 0) onChange();
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri, isUntitled, isClosed }) => {
      if (!isUntitled || !isClosed) return;
      closed(uri);
      chosen.forget(uri.toString());
      onChange();
    }),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) chosen.renamed(oldUri.toString(), newUri.toString());
      onChange();
    }),
    vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach((uri) => chosen.forget(uri.toString()))),
  ];
}
