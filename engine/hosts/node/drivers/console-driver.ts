// Plays a C or C++ console game, through assets/console_runtime.c. Each restart is a new process.
import { dirname, join, relative } from 'node:path';
import {
  DrivenGame,
  GameStopped,
  MAX_REPEATED_DRAWS,
  type Chance,
  type GameDriver,
  type GameInput,
  type Lattice,
  type ReadSummary,
  type Sight,
  type UnreadSummary,
  type Variable,
  type Watched,
} from '../../../checks/probe';
import { errorLineOf } from '../../../checks/shared';
import type { Message } from '../../../core';
import type { Launch } from '../child';
import { buildConsoleGame, type ConsoleBuild } from './console-build';
import { ConsoleScreen, WHOLE_TERMINAL } from './console-screen';
import { GameProcess } from './game-process';
import type { GameSetting, RunningGame } from './game-setting';

const [RESTART, ACT, DUMP] = [0, 1, 2];
/** The parts of the game's memory, in the runtime's order. */
const REGIONS = ['locals', 'globals', 'zeroed globals'];
const KEY_CODES: Readonly<Record<string, number>> = {
  Enter: 13,
  ArrowLeft: 256,
  ArrowUp: 257,
  ArrowRight: 258,
  ArrowDown: 259,
};
const READING_PATIENCE_MS = 5000;
/** About how often a loop that does little else can look for a key on Windows. */
const BUSY_LOOKS_A_MS = 25;
/** A busy loop that prints in each turn would take many minutes to read, so that is given up after this many bytes. */
const MAX_BUSY_OUTPUT = 40 << 20;
const TRACE_MS = 10_000;
/** A game may end with any ordinary status. Windows reports a crash as a larger one. */
const MAX_ORDINARY_STATUS = 255;

const counted = (numbers: readonly number[]): number[] => [numbers.length, ...numbers];
const chanceNumbers = ({ first, rest = -1 }: Chance): number[] => [...counted(first), rest];

class TooMuchOutput extends Error {}

class ConsoleDriver implements GameDriver {
  patienceMs = READING_PATIENCE_MS;
  /** How many looks for a key a millisecond of a frame allows. With 0, the first look that finds none ends the frame. */
  looksAMs = 0;
  outputLeft = Infinity;
  private process: GameProcess | undefined;
  readonly screen: ConsoleScreen;
  private readonly launch: Launch;
  private readonly places = new Map<string, string | undefined>();

  constructor(
    private readonly build: ConsoleBuild,
    private readonly setting: GameSetting,
  ) {
    this.screen = new ConsoleScreen(build.isUtf8, build.hasWideShapes);
    const env = { MINO_TYPED: setting.workspace.write('typed.txt', '1\n'.repeat(100)) };
    this.launch = { words: [build.program], cwd: build.folder, env };
  }

  async restart(seed: number, chance: Chance): Promise<number> {
    await this.close();
    this.screen.clear();
    this.process = new GameProcess(this.launch, this.setting.signal);
    const [draws = '0'] =
      (await this.request(
        [RESTART, seed, MAX_REPEATED_DRAWS, this.looksAMs, ...chanceNumbers(chance)],
        READING_PATIENCE_MS,
      )) ?? [];
    return Number(draws);
  }

  async act(
    { key = '', frames, writes = [] }: GameInput,
    chance: Chance,
    { lattice, entries = [] }: Watched,
  ): Promise<Sight> {
    const code = KEY_CODES[key] ?? (key.length === 1 ? key.charCodeAt(0) : 0);
    const written = writes.flatMap(({ name, indices, values }) =>
      indices.flatMap((index, at) => [REGIONS.indexOf(name), index, values[at] ?? 0]),
    );
    const read = entries.flatMap(({ name, indices }) => indices.flatMap((index) => [REGIONS.indexOf(name), index]));
    const reply = await this.request([
      ACT,
      code,
      ...counted(frames),
      ...chanceNumbers(chance),
      ...counted(written),
      ...counted(read),
    ]);
    const [draws = 0, sleptMs = 0, ...values] = reply?.map(Number) ?? [];
    const colours = lattice ? this.screen.colours(lattice) : [];
    return {
      colours,
      values: entries.map(({ indices }) => values.splice(0, indices.length)),
      draws,
      sleptMs,
      hasEnded: !reply,
    };
  }

  layers(): Promise<Lattice[]> {
    return Promise.resolve([WHOLE_TERMINAL]);
  }

  async variables(): Promise<Variable[]> {
    const dumps = (await this.request([DUMP])) ?? [];
    return dumps.map((hex, region) => ({
      name: REGIONS[region] ?? '',
      kind: 'bytes',
      values: Buffer.from(hex.slice(1), 'hex'),
    }));
  }

  async close(): Promise<void> {
    await this.process?.close();
  }

  /** The words of the reply, or undefined if the game has exited. */
  private async request(numbers: readonly number[], patienceMs = this.patienceMs): Promise<string[] | undefined> {
    const { process } = this;
    if (!process) return undefined;
    const { printed, line } = await process.request(numbers.join(' '), patienceMs);
    if ((this.outputLeft -= printed.length) < 0) throw new TooMuchOutput();
    await this.screen.print(printed);
    const { crash, status = Infinity } = process.exit ?? {};
    if (line === undefined && crash && status > MAX_ORDINARY_STATUS)
      throw await this.crashed(crash, process.stderr.text());
    return line?.split(' ');
  }

  /** Where binutils are installed, the runtime's addresses are turned into the game's own file and line. */
  private async crashed(how: Message, stderr: string): Promise<GameStopped> {
    const { build, setting, places } = this;
    const [, signal, trace = ''] = /^mino-trace (.*): (.*)/m.exec(stderr) ?? [];
    const addresses = trace.split(' ').filter((address) => /^0x[\da-f]{1,8}$/.test(address));
    if (addresses.length > 0 && !places.has(addresses.join())) {
      const words = ['addr2line', '-e', build.program, ...addresses];
      const run = await setting.workspace.run({ words, cwd: build.folder }, '', TRACE_MS).catch(() => undefined);
      const own = run?.stdout.match(/^.*:\d+/gm)?.find((place) => place.startsWith(join(build.folder, '/')));
      places.set(addresses.join(), own && join(dirname(setting.file), relative(build.folder, own)));
    }
    const place = places.get(addresses.join());
    // This is the form in which the probe looks for an error and its place.
    const error = `Error: ${errorLineOf(stderr)?.text ?? signal}\n    at ${place}`;
    return new GameStopped({ kind: 'crash', how, stderr: place ? error : stderr });
  }
}

/** Two things about a console can be learnt only by trying: how fast a busy loop turns, and how wide a shape is. */
async function readConsole(
  driver: ConsoleDriver,
  game: DrivenGame,
  seconds: number,
): Promise<ReadSummary | UnreadSummary> {
  const first = await game.read(seconds);
  if (!('failedAt' in first) && first.periodMs !== undefined) return first;
  [driver.looksAMs, driver.outputLeft] = [BUSY_LOOKS_A_MS, MAX_BUSY_OUTPUT];
  const busy = await game.read(seconds).catch((error: unknown) => {
    if (!(error instanceof TooMuchOutput)) throw error;
  });
  driver.outputLeft = Infinity;
  if (busy && !('failedAt' in busy)) return busy;
  driver.looksAMs = 0;
  if (!('failedAt' in first) || first.failedAt === 'motion') return first;
  driver.screen.hasWideShapes = !driver.screen.hasWideShapes;
  const last = await game.read(seconds);
  return 'failedAt' in last ? first : last;
}

export async function startConsole(setting: GameSetting): Promise<RunningGame> {
  const driver = new ConsoleDriver(await buildConsoleGame(setting), setting);
  const game = new DrivenGame(driver);
  return {
    game: {
      read: (budgetSeconds) => readConsole(driver, game, budgetSeconds),
      answer: (lines, patienceMs) => ((driver.patienceMs = patienceMs), game.play(lines)),
      hasConsequence: (lines) => game.hasConsequence(lines),
      screenshot: () => Promise.resolve(undefined),
      warnings: () => Promise.resolve([]),
    },
    close: () => driver.close(),
  };
}
