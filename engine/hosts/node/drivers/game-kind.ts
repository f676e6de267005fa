// Which files are games that Mino can play with no adapter.
import { readFileSync } from 'node:fs';
import type { TemplateName } from '../../../checks/shared';
import { sourceLanguageOf } from '../languages';
import { statOrNothing } from '../paths';

export type GameKind = 'page' | 'pygame' | 'console';

const PYGAME_LOOP = /\b(pygame|pg)\.(event|display)\./;
const CONSOLE_INPUT = /#\s*include\s*<(conio|termios)\.h>|GetAsyncKeyState/;
/** An adapter reads the line `new`, and may have the game's own code in it too. */
const READS_PROTOCOL = /["']new ?["']|sys\.stdin/;

export function gameKindOf(file: string): GameKind | undefined {
  const language = sourceLanguageOf(file);
  if (/\.html?$/i.test(file)) return 'page';
  return language === 'python' ? 'pygame' : language === 'c' || language === 'cpp' ? 'console' : undefined;
}

/** Whether a file that was given as an adapter looks like the game itself. */
export function looksLikeGame(path: string): boolean {
  const kind = gameKindOf(path);
  if (!kind || kind === 'page' || !statOrNothing(path)?.isFile()) return false;
  try {
    const text = readFileSync(path, 'latin1');
    return (kind === 'pygame' ? PYGAME_LOOP : CONSOLE_INPUT).test(text) && !READS_PROTOCOL.test(text);
  } catch {
    // The attempt to run the file will say why it cannot be read.
    return false;
  }
}

/** The adapter's template that suits a game. */
export function templateFor(file: string): TemplateName {
  const kind = gameKindOf(file);
  return kind === 'pygame' ? 'python' : kind === 'console' ? (sourceLanguageOf(file) === 'c' ? 'c' : 'cpp') : 'js';
}
