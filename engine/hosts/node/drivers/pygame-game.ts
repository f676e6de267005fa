// Plays a pygame script, through assets/pygame_driver.py.
import { basename, dirname, join, relative, resolve } from 'node:path';
import * as v from 'valibot';
import {
  DrivenGame,
  GameStopped,
  MAX_REPEATED_DRAWS,
  type Chance,
  type GameDriver,
  type GameInput,
  type Lattice,
  type Sight,
  type Variable,
  type Watched,
} from '../../../checks/probe';
import { FailureError, msg } from '../../../core';
import type { Launch } from '../child';
import { IS_WINDOWS, pythonCommand } from '../shell';
import { driverAsset } from './assets';
import { copyGameFolder } from './copy-folder';
import { GameProcess } from './game-process';
import type { GameSetting, RunningGame } from './game-setting';

const START_MS = 30_000;
const READING_PATIENCE_MS = 10_000;
/** The script interrupts a hung game itself. It is killed only if that takes this much longer. */
const GRACE_MS = 5000;
const SCREEN_STEP = 2;
/** A script in such a folder often loads its images from another folder of its project. */
const SOURCE_FOLDER = /^(src|source|code)$/i;
const ENV = {
  SDL_VIDEODRIVER: 'dummy',
  SDL_AUDIODRIVER: 'dummy',
  PYTHONDONTWRITEBYTECODE: '1',
  PYTHONHASHSEED: '0',
  PYTHONIOENCODING: 'utf-8',
};

const numbers = v.array(v.number());
const Reply = v.object({
  colours: v.optional(v.string(), ''),
  values: v.optional(v.array(numbers), []),
  draws: v.optional(v.number(), 0),
  hasEnded: v.optional(v.boolean(), false),
  sleptMs: v.optional(v.number(), 0),
  size: v.optional(numbers, []),
  variables: v.optional(
    v.array(v.object({ name: v.string(), kind: v.picklist(['grid', 'score']), values: numbers })),
    [],
  ),
  png: v.optional(v.string()),
  error: v.optional(v.string()),
  hasHung: v.optional(v.boolean()),
});
type Reply = v.InferOutput<typeof Reply>;

class PygameDriver implements GameDriver {
  patienceMs = READING_PATIENCE_MS;
  private process: GameProcess | undefined;
  /** The watched entries are long, so they are sent only when they change. */
  private lastWatched = '';

  constructor(
    private readonly launch: Launch,
    /** The copy of the script's folder. */
    private readonly folder: string,
    private readonly setting: GameSetting,
  ) {}

  async restart(seed: number, chance: Chance): Promise<number> {
    if (!this.process || this.process.exit)
      [this.process, this.lastWatched] = [new GameProcess(this.launch, this.setting.signal), ''];
    // The first run imports the game's libraries and loads its fonts.
    return (await this.request({ do: 'restart', seed, chance }, this.lastWatched ? READING_PATIENCE_MS : START_MS))
      .draws;
  }

  async act(input: GameInput, chance: Chance, watched: Watched): Promise<Sight> {
    const isSame = this.lastWatched === (this.lastWatched = JSON.stringify(watched));
    const reply = await this.request({ do: 'act', ...input, chance, watched: isSame ? undefined : watched });
    return { ...reply, colours: new Int32Array(new Uint8Array(Buffer.from(reply.colours, 'base64')).buffer) };
  }

  async layers(): Promise<Lattice[]> {
    const [columns = 0, rows = 0] = (await this.request({ do: 'size' })).size.map((pixels) =>
      Math.floor(pixels / SCREEN_STEP),
    );
    return columns > 0 ? [{ layer: 0, x: 0, y: 0, dx: SCREEN_STEP, dy: SCREEN_STEP, columns, rows }] : [];
  }

  async variables(): Promise<Variable[]> {
    return (await this.request({ do: 'variables' })).variables;
  }

  async request(request: object, patienceMs = this.patienceMs): Promise<Reply> {
    const { process, folder, setting } = this;
    const { line } = (await process?.request(JSON.stringify({ ...request, patienceMs }), patienceMs + GRACE_MS)) ?? {};
    const reply = line === undefined ? undefined : v.parse(Reply, JSON.parse(line));
    if (reply?.hasHung) throw new GameStopped({ kind: 'hang' });
    if (reply && reply.error === undefined) return reply;
    const stderr = (reply?.error ?? process?.stderr.text() ?? '').replaceAll(
      join(folder, '/'),
      join(dirname(setting.file), '/').replace(/^\.[\\/]$/, ''),
    );
    throw new GameStopped({ kind: 'crash', how: process?.exit?.crash ?? msg('screen.threw'), stderr });
  }

  async close(): Promise<void> {
    await this.process?.close();
  }
}

/** The game's own virtual environment comes first. A system's package of pygame serves only the system's Python. */
async function pythonWithPygame({ workspace, cwd, file }: GameSetting, home: string): Promise<string> {
  const environments = [home, cwd].flatMap((folder) =>
    ['.venv', 'venv'].map((name) => join(folder, name, IS_WINDOWS ? 'Scripts/python.exe' : 'bin/python')),
  );
  const chosen = process.env['MINO_PYTHON'];
  for (const python of chosen
    ? [chosen]
    : [...environments, pythonCommand(), IS_WINDOWS ? 'python' : '/usr/bin/python3']) {
    const run = await workspace
      .run({ words: [python, '-c', 'import pygame'], cwd: workspace.folder }, '', START_MS)
      .catch(() => undefined);
    if (run && !run.crash && !run.stopped) return python;
  }
  throw new FailureError('usage', msg('screen.noPygame', { python: chosen ?? pythonCommand() }), file);
}

export async function startPygame(setting: GameSetting): Promise<RunningGame> {
  const { workspace, cwd, file } = setting;
  const home = dirname(resolve(cwd, file));
  const python = await pythonWithPygame(setting, home);
  const project = SOURCE_FOLDER.test(basename(home)) ? dirname(home) : home;
  const copy = join(workspace.folder, 'game');
  copyGameFolder(project, copy);
  const folder = join(copy, relative(project, home));
  const [script = ''] = ['pygame_driver.py', 'pygame_variables.py', 'pygame_hooks.py'].map((name) =>
    workspace.write(name, driverAsset(name)),
  );
  const words = [python, script, join(folder, basename(file)), String(MAX_REPEATED_DRAWS)];
  const driver = new PygameDriver({ words, cwd: resolve(cwd) === project ? copy : folder, env: ENV }, folder, setting);
  const game = new DrivenGame(driver);
  return {
    game: {
      read: (budgetSeconds) => game.read(budgetSeconds),
      answer: (lines, patienceMs) => ((driver.patienceMs = patienceMs), game.play(lines)),
      hasConsequence: (lines) => game.hasConsequence(lines),
      screenshot: async () => (await game.showLastReply(), (await driver.request({ do: 'screenshot' })).png),
      warnings: () => Promise.resolve([]),
    },
    close: () => driver.close(),
  };
}
