import * as vscode from 'vscode';
import { isFailure, msg, type Conversion } from '../../engine/core';
import { pastedFumen } from '../../engine/editor';
import { importFumen } from '../../engine/game';
import { fromPosition } from '../convert';
import { SOURCE, type Games } from '../games';
import { complain, say, warn } from '../words';
import { newDocument, openWithBoard } from './files';

const PASTE_KIND = vscode.DocumentDropOrPasteEditKind.Text.append('mino', 'fumen');

/** Tells the user of any error or warning, and gives the text if there is one. */
function textOf(conversion: Conversion): string | undefined {
  if (isFailure(conversion)) return void complain(conversion.message);
  if (conversion.warnings.length > 0) warn(msg('common.sentences', { sentences: conversion.warnings }));
  return conversion.text;
}

async function askAndImport(): Promise<void> {
  const fumen = await vscode.window.showInputBox({
    title: say(msg('editor.importFumen')),
    prompt: say(msg('editor.whichFumen')),
    placeHolder: 'v115@…',
  });
  const text = fumen && textOf(importFumen(fumen));
  if (!text) return;
  const document = await newDocument(SOURCE, `${text}\n`);
  await openWithBoard(document, 0);
}

export function registerFumenCommands(games: Games): vscode.Disposable[] {
  const paste: vscode.DocumentPasteEditProvider = {
    async provideDocumentPasteEdits(document, [range], data) {
      const pasted = await data.get('text/plain')?.asString();
      const game = pasted && (await games.get(document)?.through(range?.start.line));
      if (!game || !range) return undefined;
      const conversion = pastedFumen(game, fromPosition(range.start), pasted);
      if (!conversion) return undefined;
      const text = textOf(conversion);
      // With no edit at all, VS Code would paste the fumen as it is.
      return [new vscode.DocumentPasteEdit(text ? `${text}\n` : '', say(msg('editor.pasteFumen')), PASTE_KIND)];
    },
  };
  return [
    vscode.commands.registerCommand('mino.importFumen', askAndImport),
    vscode.languages.registerDocumentPasteEditProvider(SOURCE, paste, {
      providedPasteEditKinds: [PASTE_KIND],
      pasteMimeTypes: ['text/plain'],
    }),
  ];
}
