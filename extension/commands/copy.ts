import * as vscode from 'vscode';
import type { Conversion } from '../../engine/core/conversion';
import { isFailure } from '../../engine/core/failure';
import { exportFumen } from '../../engine/game/fumen/export';
import { msg, type Message } from '../../engine/core/messages/message';
import type { GameDocument } from '../../engine/game/play/document';
import { judgeInputOf } from '../../engine/editor/services/judge-input';
import { failureIn } from '../../engine/editor/services/problems';
import type { Games } from '../games';
import { complain, say, warn } from '../words';
import { soundGame } from './files';

async function copyAs(games: Games, convert: (game: GameDocument) => Conversion, done: Message): Promise<void> {
  const game = (await soundGame(games))?.game;
  if (!game) return;
  const conversion = convert(game);
  if (isFailure(conversion)) return complain(conversion.message);
  // A failed `expect` changes no step, but a log that fails may not hold the whole game.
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
