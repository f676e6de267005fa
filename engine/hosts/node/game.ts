import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Connection, ScreenGame } from '../../checks/probe';
import { FailureError, msg } from '../../core';
import { Adapter } from './adapter';
import { Build } from './build';
import type { Launch } from './child';
import { checkCommand } from './command';
import { gameKindOf, type GameKind } from './drivers/game-kind';
import type { GameSetting, RunningGame } from './drivers/game-setting';
import { systemError } from './errors';
import { languageToBuild } from './program';
import { pythonCommand } from './shell';
import { Workspace } from './workspace';

export interface GameOptions {
  readonly cwd: string;
  readonly signal?: AbortSignal;
}

/** An adapter loads the game from the files round it, so unlike a judge's solution it is run where it lies. */
async function launchOf(words: readonly string[], cwd: string, workspace: Workspace): Promise<Launch> {
  const [first = '', ...args] = words;
  const language = languageToBuild(words, cwd);
  if (!language) {
    checkCommand(words);
    return { words, cwd };
  }
  const path = resolve(cwd, first);
  // In VS Code, this program is the editor itself.
  if (language === 'javascript')
    return { words: [process.execPath, path, ...args], cwd, env: { ELECTRON_RUN_AS_NODE: '1' } };
  if (language === 'python')
    return { words: [pythonCommand(), path, ...args], cwd, env: { PYTHONDONTWRITEBYTECODE: '1' } };
  const build = await Build.of(workspace, language, first, { cwd, inProject: true });
  const { command } = await build.compile();
  const start = command.words.map((word) => (word === '.' ? workspace.folder : word));
  return { words: [...start, ...args], cwd, env: build.recipe.env };
}

/** Starts a game's adapter, from a source file or a command. Nothing of it is left afterwards. */
export async function withGame<Result>(
  words: readonly string[],
  { cwd, signal }: GameOptions,
  use: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const workspace = new Workspace({ signal });
  let adapter: Adapter | undefined;
  try {
    adapter = new Adapter(await launchOf(words, cwd, workspace), signal);
    return await use(adapter);
  } finally {
    adapter?.close();
    workspace.dispose();
  }
}

/** Each driver has a large library of its own, so it is loaded only when a game needs it. */
const LOAD_DRIVER: Readonly<Record<GameKind, () => Promise<(setting: GameSetting) => Promise<RunningGame>>>> = {
  page: async () => (await import('./drivers/page-game')).startPage,
  pygame: async () => (await import('./drivers/pygame-game')).startPygame,
  console: async () => (await import('./drivers/console-driver')).startConsole,
};

/** Starts a game that has no adapter. Nothing of it is left afterwards. */
export async function withScreenGame<Result>(
  file: string,
  { cwd, signal }: GameOptions,
  use: (game: ScreenGame) => Promise<Result>,
): Promise<Result> {
  const kind = gameKindOf(file);
  if (!kind) throw new FailureError('usage', msg('screen.unknownKind'), file);
  try {
    readFileSync(resolve(cwd, file));
  } catch (error) {
    throw systemError(error, 'read', file);
  }
  const start = await LOAD_DRIVER[kind]();
  const workspace = new Workspace({ signal });
  let running: RunningGame | undefined;
  try {
    running = await start({ file, cwd, workspace, signal });
    return await use(running.game);
  } finally {
    await running?.close();
    workspace.dispose();
  }
}
