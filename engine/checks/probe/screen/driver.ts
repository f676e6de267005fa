// What Mino needs in order to play a game that has no adapter: keys, a virtual clock, random numbers and pictures.
import type { Stop } from '../protocol';

/** Evenly spaced points on the screen, in pixels or in a terminal's characters. (x, y) is the top left point. */
export interface Lattice {
  /** A page has two layers, its canvases and its other elements. Other games have one. */
  readonly layer: number;
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly columns: number;
  readonly rows: number;
}

/** The colour at each point of a lattice, top row first. The three low bytes are the channels. */
export type Colours = ArrayLike<number>;

/** Some entries of one of the game's variables. */
export interface Entries {
  readonly name: string;
  readonly indices: readonly number[];
}

export interface Write extends Entries {
  readonly values: readonly number[];
}

/**
 * A variable of the game, flattened. In a `grid`, equal numbers stand for equal values, and 0 for an empty one.
 * `bytes` is raw memory. A `score` is a single number with a name like "score".
 */
export interface Variable {
  readonly name: string;
  readonly kind: 'grid' | 'bytes' | 'score';
  readonly values: ArrayLike<number>;
}

/** These stand in for a key. The first clicks a page's start button, and the second the middle of the game. */
export const START_BUTTON = 'StartButton';
export const CLICK = 'Click';

/** The driver makes the writes, and then runs the frames. The key is down during the first frame. */
export interface GameInput {
  /** Named as a browser names it: `ArrowLeft`, `Enter`, `a` or a space. */
  readonly key?: string;
  /** For each frame, how many milliseconds the virtual clock advances before it. */
  readonly frames: readonly number[];
  readonly writes?: readonly Write[];
}

/** The game's random numbers, each in [0, 1): those in `first`, then `rest` again and again, or else seeded ones. */
export interface Chance {
  readonly first: readonly number[];
  readonly rest?: number;
}

/** `rest` is used at most this often in one input, so that a game which draws until it gets another piece goes on. */
export const MAX_REPEATED_DRAWS = 2000;

/** What to report after an input. */
export interface Watched {
  readonly lattice?: Lattice;
  readonly entries?: readonly Entries[];
}

export interface Sight {
  readonly colours: Colours;
  /** One list for each of the watched entries. */
  readonly values: readonly (readonly number[])[];
  /** How many random numbers the game drew. */
  readonly draws: number;
  /** Whether the game has quit, reloaded itself or opened an alert since it started. */
  readonly hasEnded: boolean;
  /** How long the game asked to sleep. */
  readonly sleptMs: number;
}

/** The methods throw `GameStopped` if the game crashes or hangs. */
export interface GameDriver {
  /** Runs the game from its beginning, until it first waits. Returns how many random numbers it drew. */
  restart(seed: number, chance: Chance): Promise<number>;
  act(input: GameInput, chance: Chance, watched: Watched): Promise<Sight>;
  /** For each layer, a lattice that covers the whole screen. */
  layers(): Promise<Lattice[]>;
  variables(): Promise<Variable[]>;
}

export class GameStopped extends Error {
  constructor(readonly stop: Stop) {
    super(stop.kind);
  }
}

/** For a `catch`. Any other error is thrown on. */
export function stopOf(error: unknown): Stop {
  if (error instanceof GameStopped) return error.stop;
  throw error;
}
