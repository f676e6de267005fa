import * as vscode from 'vscode';
import { LOG_SUFFIX, logBeside, SOURCE_SUFFIX } from '../../engine/game/log/file-names';
import { logText } from '../../engine/game/log/write';
import { msg, type Message } from '../../engine/core/messages/message';
import { RULE_SETS } from '../../engine/game/rules/registry';
import { freeName } from '../../engine/editor/services/files';
import { isJudged, newGameText } from '../../engine/editor/services/judge-input';
import { errorIn, failureIn } from '../../engine/editor/services/problems';
import { baseName } from '../convert';
import { currentPlace } from '../current';
import type { Games } from '../games';
import type { OpenGame } from '../open-game';
import { complain, inform, notificationText, say } from '../words';

export async function openWithBoard(document: vscode.TextDocument, line: number): Promise<void> {
  await vscode.window.showTextDocument(document, {
    viewColumn: vscode.ViewColumn.One,
    selection: new vscode.Range(line, 0, line, 0),
  });
  await vscode.commands.executeCommand('mino.showBoard');
}

/** Opens a new file that has no place yet, and that is offered this name when it is saved. */
export async function untitledFile(stem: string, suffix: string, text: string): Promise<vscode.TextDocument> {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  const taken = [
    ...vscode.workspace.textDocuments.map(({ uri }) => uri.path),
    ...tabs.flatMap(({ input }) => (input instanceof vscode.TabInputText ? [input.uri.path] : [])),
  ];
  const uri = vscode.Uri.from({ scheme: 'untitled', path: freeName(stem, suffix, taken) });
  // `openTextDocument` alone would take the name for a path, and save there without asking.
  await vscode.commands.executeCommand('vscode.open', uri, vscode.ViewColumn.One);
  const document = await vscode.workspace.openTextDocument(uri);
  await replaceText(document, text);
  return document;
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

/** The current game, read to its end. If there is none, or it has errors, the user is told. */
export async function soundGame(games: Games): Promise<OpenGame | undefined> {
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
  const document = await untitledFile(rules.name, SOURCE_SUFFIX, newGameText(rules, say));
  if (isJudged(rules)) games.chooseRules(document.uri, rules);
  await openWithBoard(document, document.lineCount - 1);
}

/** Whether it was written. Either way, the old text is not lost to a write that fails. */
async function writeWhole(target: vscode.Uri, content: string): Promise<boolean> {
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

async function recordsDespite(failure: Message, file: string): Promise<boolean> {
  const options = { modal: true, detail: say(failure) };
  const question = say(msg('editor.recordFailing', { file }));
  return (await vscode.window.showWarningMessage(question, options, say(msg('editor.recordAnyway')))) !== undefined;
}

async function recordLog(games: Games): Promise<void> {
  const open = await soundGame(games);
  if (!open) return;
  if (open.game.kind === 'log') return complain(msg('editor.logAlready'));
  const { timeline } = open.game;
  const content = logText(timeline.rules, timeline.steps, timeline.stateAt(timeline.length));
  const { uri, isUntitled } = open.textDocument;
  const target = uri.with({ path: logBeside(uri.path) });
  const file = baseName(target);
  const failure = failureIn(open.game);
  if (failure && !(await recordsDespite(failure, file))) return;

  if (isUntitled || !vscode.workspace.fs.isWritableFileSystem(uri.scheme)) {
    const suffix = SOURCE_SUFFIX + LOG_SUFFIX;
    await untitledFile(file.slice(0, -suffix.length), suffix, content);
    return inform(msg('editor.recordedUnsaved', { file: baseName(uri), isUntitled }));
  }
  if (!(await writeWhole(target, content))) return complain(msg('editor.notRecorded', { file }));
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
