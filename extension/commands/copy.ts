import * as vscode from 'vscode';
import { isFailure, msg, type Conversion, type Message } from '../../engine/core';
import { failureIn, judgeInputOf } from '../../engine/editor';
import { exportFumen, type GameDocument } from '../../engine/game';
import type { Games } from '../games';
import { complain, say, warn } from '../words';
import { currentValidGame } from './files';

async function copyAs(games: Games, convert: (game: GameDocument) => Conversion, done: Message): Promise<void> {
  const game = (await currentValidGame(games))?.game;
  if (!game) return;
  const conversion = convert(game);
  if (isFailure(conversion)) return complain(conversion.message);
  // A failed `expect` does not affect the steps, but a log that fails may be incomplete.
  const failure = game.kind === 'log' ? failureIn(game) : undefined;
  await vscode.env.clipboard.writeText(conversion.text);
  const sentences = [...(failure ? [msg('editor.copiedBadLog', { failure })] : []), ...conversion.warnings];
  if (sentences.length > 0) warn(msg('common.sentences', { sentences }));
  vscode.window.setStatusBarMessage(say(done), 3000);
}

export function registerCopyCommands(games: Games): vscode.Disposable[] {
  return [
    vscode.commands.registerCommand('mino.copyAsFumen', () => copyAs(games, exportFumen, msg('editor.copiedFumen'))),
    vscode.commands.registerCommand('mino.copyAsJudgeInput', () =>
      copyAs(games, judgeInputOf, msg('editor.copiedInput')),
    ),
  ];
}
