// Translates messages, and shows them as notifications.
import * as vscode from 'vscode';
import { languageOf, sayIn, type Language, type Message, type Say } from '../engine/core';

let language: Language | undefined;

export function currentLanguage(): Language {
  const setting = (): string => vscode.workspace.getConfiguration('mino').get('language', 'auto');
  return (language ??= languageOf(setting()) ?? languageOf(vscode.env.language) ?? 'en');
}

export const say: Say = (message) => sayIn(currentLanguage())(message);

export function onDidChangeLanguage(listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (!event.affectsConfiguration('mino.language')) return;
    language = undefined;
    listener();
  });
}

/** Breaks up `[text](target)`, so that a file name or a program's output cannot become a link in a notification. */
export function notificationText(message: Message): string {
  return say(message).replaceAll('](', '] (');
}

export function inform(message: Message): void {
  void vscode.window.showInformationMessage(notificationText(message));
}

export function warn(message: Message): void {
  void vscode.window.showWarningMessage(notificationText(message));
}

export function complain(message: Message): void {
  void vscode.window.showErrorMessage(notificationText(message));
}
