import * as vscode from 'vscode';
import { msg, type Message } from '../../engine/core';
import { errorIn, failureIn, newGameText } from '../../engine/editor';
import { logBeside, logText, RULE_SETS } from '../../engine/game';
import { VIEW_TYPE } from '../board/board';
import { baseName } from '../convert';
import { currentPlace } from '../current';
import { LOG, SOURCE, type Games } from '../games';
import type { OpenGame } from '../open-game';
import { complain, inform, notificationText, say } from '../words';

/** Shows a document in the first editor group without the panel, because the panel's group is locked. */
export async function showText(document: vscode.TextDocument, line = 0): Promise<void> {
  const isPanel = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE);
  const group = vscode.window.tabGroups.all.find(({ tabs }) => !tabs.some(isPanel));
  if (!group) {
    // VS Code does not lock a panel's group by itself while it is the only one.
    await vscode.commands.executeCommand('workbench.action.lockEditorGroup');
    await vscode.commands.executeCommand('workbench.action.newGroupLeft');
  }
  const viewColumn = group?.viewColumn ?? vscode.ViewColumn.Active;
  await vscode.window.showTextDocument(document, { viewColumn, selection: new vscode.Range(line, 0, line, 0) });
}

export async function openWithBoard(document: vscode.TextDocument, line: number): Promise<void> {
  await showText(document, line);
  await vscode.commands.executeCommand('mino.showBoard');
}

/**
 * Opens an untitled document. It gets no name, because VS Code would treat the name as a path, and save there without
 * asking.
 */
export async function newDocument(language: string, content: string): Promise<vscode.TextDocument> {
  return vscode.workspace.openTextDocument({ language, content });
}

async function replaceText(document: vscode.TextDocument, text: string): Promise<boolean> {
  const edit = new vscode.WorkspaceEdit();
  const everything = new vscode.Range(0, 0, document.lineCount, 0);
  edit.set(document.uri, [
    vscode.TextEdit.setEndOfLine(vscode.EndOfLine.LF),
    vscode.TextEdit.replace(everything, text),
  ]);
  return vscode.workspace.applyEdit(edit);
}

/** The current game, read to its end. If there is none, or it has errors, shows a message and returns undefined. */
export async function currentValidGame(games: Games): Promise<OpenGame | undefined> {
  const document = currentPlace()?.document;
  const open = document && games.get(document);
  const error = open ? errorIn(await open.through()) : msg('editor.openFirst');
  return error ? void complain(error) : open;
}

async function newGame(games: Games): Promise<void> {
  const items = RULE_SETS.map((rules) => ({ label: rules.name, description: say(rules.description), rules }));
  const picked = await vscode.window.showQuickPick(items, {
    title: say(msg('editor.newGame')),
    placeHolder: say(msg('editor.chooseRules')),
  });
  if (!picked) return;
  const { rules } = picked;
  const document = await newDocument(SOURCE, newGameText(rules, say));
  if (rules.isJudged) games.chooseRules(document.uri, rules);
  await openWithBoard(document, document.lineCount - 1);
}

/** Writes a file atomically, so that a failed write keeps the old text. Returns true on success. */
async function writeAtomically(target: vscode.Uri, content: string): Promise<boolean> {
  const open = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === target.toString());
  // A rename over a file would close its tab.
  if (open) return (await replaceText(open, content)) && open.save();
  const draft = target.with({ path: `${target.path}.${Date.now()}.tmp` });
  try {
    await vscode.workspace.fs.writeFile(draft, new TextEncoder().encode(content));
    await vscode.workspace.fs.rename(draft, target, { overwrite: true });
    return true;
  } catch (error) {
    await Promise.allSettled([vscode.workspace.fs.delete(draft)]);
    throw error;
  }
}

/** Asks where to save a file, and opens it. Use this for files that need a particular suffix. */
export async function saveAndShow(defaultUri: vscode.Uri, content: string): Promise<void> {
  const target = await vscode.window.showSaveDialog({ defaultUri });
  if (target && (await writeAtomically(target, content)))
    await showText(await vscode.workspace.openTextDocument(target));
}

async function confirmRecording(failure: Message, file: string): Promise<boolean> {
  const options = { modal: true, detail: say(failure) };
  const question = say(msg('editor.recordFailing', { file }));
  return (await vscode.window.showWarningMessage(question, options, say(msg('editor.recordAnyway')))) !== undefined;
}

async function recordLog(games: Games): Promise<void> {
  const open = await currentValidGame(games);
  if (!open) return;
  if (open.game.kind === 'log') return complain(msg('editor.logAlready'));
  const { timeline } = open.game;
  const content = logText(timeline.rules, timeline.steps, timeline.stateAt(timeline.length));
  const { uri, isUntitled } = open.textDocument;
  const target = uri.with({ path: logBeside(uri.path) });
  const file = baseName(target);
  const failure = failureIn(open.game);
  if (failure && !(await confirmRecording(failure, file))) return;

  if (isUntitled || !vscode.workspace.fs.isWritableFileSystem(uri.scheme)) {
    await showText(await newDocument(LOG, content));
    return inform(msg('editor.recordedUnsaved', { file: baseName(uri), isUntitled }));
  }
  if (!(await writeAtomically(target, content))) return complain(msg('editor.notRecorded', { file }));
  void vscode.window
    .showInformationMessage(notificationText(msg('editor.recorded', { file })), say(msg('editor.open')))
    .then((choice) => (choice ? vscode.window.showTextDocument(target) : undefined));
}

export function registerFileCommands(games: Games): vscode.Disposable[] {
  return [
    vscode.commands.registerCommand('mino.newGame', () => newGame(games)),
    vscode.commands.registerCommand('mino.recordLog', () => recordLog(games)),
  ];
}
