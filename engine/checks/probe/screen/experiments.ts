import type { Stop } from '../protocol';
import { stopOf, type Chance, type Colours, type GameDriver, type GameInput, type Lattice } from './driver';
import { READING_STEPS, type ReadingStep, type Unread } from './reading';

export const SEEDED: Chance = { first: [] };
const MIN_SECONDS = 120;
/** Each hang costs a timeout. */
const MAX_HANGS = 4;
const PIECE_KINDS = 7;

/** The random number that picks this one of seven pieces. */
export function randomFor(digit: number): number {
  return (digit + 0.5) / PIECE_KINDS;
}

/** Runs a game from its start many times. Runs with one seed are identical, so two runs differ only by their keys. */
export class Experiments {
  /** How far the best attempt to read the game came. */
  progress: Unread = { failedAt: 'motion' };
  /** The crash or hang that ended the latest run. */
  lastStop: Stop | undefined;
  /** How long the game asked to sleep during the latest run's recorded inputs. */
  sleptMs = 0;

  private hangs = 0;
  private readonly deadline: number;

  constructor(
    readonly driver: GameDriver,
    budgetSeconds: number,
  ) {
    this.deadline = Date.now() + 1000 * Math.max(budgetSeconds, MIN_SECONDS);
  }

  /** Once this is true, no other way to start the game is tried. */
  get isOutOfTime(): boolean {
    return Date.now() > this.deadline || this.hangs >= MAX_HANGS;
  }

  reach(step: ReadingStep, size?: Unread['size']): void {
    if (READING_STEPS.indexOf(step) > READING_STEPS.indexOf(this.progress.failedAt))
      this.progress = { ...this.progress, failedAt: step, size: size ?? this.progress.size };
  }

  noteStop(error: unknown): void {
    this.lastStop = stopOf(error);
    if (this.lastStop.kind === 'hang') this.hangs++;
    this.progress = { stop: this.lastStop, ...this.progress };
  }

  /** Plays `lead`, and then takes a screenshot after each input. Returns fewer if the game stops, or `isEnough` says so. */
  async record(
    lattice: Lattice | undefined,
    lead: readonly GameInput[],
    inputs: readonly GameInput[],
    { seed = 0, isEnough }: { seed?: number; isEnough?: (shots: readonly Colours[]) => boolean } = {},
  ): Promise<Colours[]> {
    const shots: Colours[] = [];
    [this.lastStop, this.sleptMs] = [undefined, 0];
    try {
      // In most games, these seven seeds give each piece once.
      const chance = seed >= 1 && seed <= PIECE_KINDS ? { first: [], rest: randomFor(seed - 1) } : SEEDED;
      await this.driver.restart(seed, chance);
      for (const input of lead) await this.driver.act(input, chance, {});
      for (const input of inputs) {
        const { colours, hasEnded, sleptMs } = await this.driver.act(input, chance, { lattice });
        this.sleptMs += sleptMs;
        if (hasEnded || (shots.push(colours) && isEnough?.(shots))) break;
      }
    } catch (error) {
      this.noteStop(error);
    }
    return shots;
  }
}

export function repeated(count: number, input: GameInput): GameInput[] {
  return Array<GameInput>(Math.max(0, count)).fill(input);
}
