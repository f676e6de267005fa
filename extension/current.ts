import * as vscode from 'vscode';
import type { Position } from '../engine/editor';
import { fromPosition } from './convert';

export interface Place {
  readonly document: vscode.TextDocument;
  readonly position: Position;
}

let placeInPanel: () => Place | undefined = () => undefined;

/** VS Code has no active editor while the panel has the focus, so the panel provides its own position. */
export function setPlaceInPanel(read: () => Place | undefined): void {
  placeInPanel = read;
}

/** The document that a command is meant for, and the place in it. */
export function currentPlace(): Place | undefined {
  const editor = vscode.window.activeTextEditor;
  return placeInPanel() ?? (editor && { document: editor.document, position: fromPosition(editor.selection.active) });
}
