// Tells the panel's controller what happens in the editors.
import * as vscode from 'vscode';
import type { PanelController } from '../../engine/editor';
import { baseName, fromPosition } from '../convert';
import type { Games } from '../games';
import type { OpenGame } from '../open-game';

function shows({ input }: vscode.Tab, { id }: OpenGame): boolean {
  return input instanceof vscode.TabInputText && input.uri.toString() === id;
}

/** The column that has a tab for the file, if any has. */
export function columnOf(file: OpenGame): vscode.ViewColumn | undefined {
  return vscode.window.tabGroups.all.find(({ tabs }) => tabs.some((tab) => shows(tab, file)))?.viewColumn;
}

export function followEditors(games: Games, controller: PanelController<OpenGame>): vscode.Disposable[] {
  // Any other kind of editor leaves the last board up.
  const follow = (editor: vscode.TextEditor | undefined, isByUser = false): void => {
    const open = editor && games.get(editor.document);
    if (open) controller.follow(open, fromPosition(editor.selection.active), isByUser);
  };
  // With no cursor to follow, as when the panel has the focus after a reload, any visible game will do.
  const adopt = (): void => {
    const { activeTextEditor: active, visibleTextEditors: visible } = vscode.window;
    const shown = controller.target?.file.textDocument;
    if (active && active.document !== shown && games.get(active.document)) follow(active);
    else if (!visible.some(({ document }) => document === shown))
      follow(visible.find(({ document }) => games.get(document)));
    controller.refresh();
  };
  const forget = (isGone: (file: OpenGame) => boolean): void => {
    if (!controller.target || !isGone(controller.target.file)) return;
    controller.clear();
    // A rename, or a change of language, closes a document just before it opens again.
    setTimeout(adopt);
  };
  const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;

  adopt();
  return [
    vscode.window.onDidChangeActiveTextEditor((editor) => follow(editor)),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
      if (textEditor === vscode.window.activeTextEditor) follow(textEditor, kind === Keyboard || kind === Mouse);
    }),
    vscode.window.onDidChangeVisibleTextEditors(adopt),
    games.onDidRead(adopt),
    games.onDidEdit(({ open, edits }) => {
      controller.edited(open, edits);
      if (vscode.window.activeTextEditor?.document === open.textDocument) follow(vscode.window.activeTextEditor);
    }),
    games.onDidClose((open) => forget((file) => file === open)),
    // A document can stay open for minutes after its last tab is closed.
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) =>
      forget((file) => closed.some((tab) => shows(tab, file)) && columnOf(file) === undefined),
    ),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files)
        controller.renamed(oldUri.toString(), { id: newUri.toString(), name: baseName(newUri) });
    }),
  ];
}
