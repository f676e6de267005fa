// A tetromino rule set as plain data. It is what a rules file says, with nothing left out. See docs/rules-files.md.
import type { Facing, Rotation, XY } from './model';

/** Rows of a piece's box, top first. `.` is empty, and anything else a tile. */
export type Drawing = readonly string[];

export interface FieldSpec {
  readonly width: number;
  readonly height: number;
  readonly visible: number;
  readonly ceiling: 'solid' | 'open';
}

/** Where the top left corner of a piece's box appears. Rows count down from the top visible one. */
export interface SpawnSpec {
  readonly column: number | 'centre-left' | 'centre-right';
  readonly row: number;
  readonly facing: Facing;
}

export interface PieceSpec {
  /** The first state, if the others are its turns. */
  readonly rows?: Drawing;
  /** How many turns of `rows` there are, or each state drawn, clockwise. */
  readonly states: 1 | 2 | 4 | readonly Drawing[];
  /** The column and row of the box that `x` and `y` name. Left out, it is the middle. */
  readonly origin?: XY;
  readonly colour?: string;
  readonly spawn?: Partial<SpawnSpec>;
}

/** They are tried after (0, 0), unless that is among them. `y` is up. */
export type Offsets = readonly XY[];
export type RotationKicks = Offsets | { readonly [From in Facing]?: Offsets };
/** A wall push depends on where the piece is, so it cannot be a table. */
export type PieceKicks = 'wall-push' | Offsets | { readonly [Way in Rotation]?: RotationKicks };

export type KeyName = 'left' | 'right' | 'down' | 'cw' | 'ccw' | 'flip' | 'drop';

/** Points for each line, or by the number of lines from 0. */
export type Points = number | readonly number[];

export interface ScoreSpec {
  readonly lines: Points;
  readonly spin: Points;
  readonly mini: Points;
  readonly perfect: Points;
  /** What a back-to-back clear adds, as a percentage of its points. */
  readonly backToBack: number;
  readonly backToBackPerfect: number;
  readonly combo: number;
  readonly softDrop: number;
  readonly hardDrop: number;
  /** 0 where there are no levels. */
  readonly linesPerLevel: number;
  /** What the first level is called. It multiplies by one all the same. */
  readonly firstLevel: 0 | 1;
  readonly level: 'before' | 'after';
}

export interface Spec {
  readonly field: FieldSpec;
  readonly pieces: Readonly<Record<string, PieceSpec>>;
  readonly spawn: SpawnSpec;
  /** By the letters of the pieces that share them. */
  readonly kicks: Readonly<Record<string, PieceKicks>>;
  readonly keys: readonly KeyName[];
  /** The moves that lock the piece when they are blocked. */
  readonly locks: readonly ('down' | 'fall')[];
  /** Those moves also lock the piece as soon as they land it. It is left out when false, as in older logs. */
  readonly locksOnLanding?: boolean;
  readonly hold: 'none' | 'once' | 'unlimited';
  readonly randomizer: 'uniform' | 'bag' | 'reroll';
  readonly spins: 'none' | 't-spin';
  readonly ends: {
    /** How much of a piece must lock above the visible rows. */
    readonly lockOut: 'never' | 'whole' | 'part';
    /** A tile left in so many of the top visible rows, or above them, ends the game. 0 turns that off. */
    readonly topRows: number;
  };
  readonly score: ScoreSpec;
}

export const KEY_NAMES: readonly KeyName[] = ['left', 'right', 'down', 'cw', 'ccw', 'flip', 'drop'];

/** `Array.isArray`, for lists that are read-only. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** The offsets that a table lists for one turn. */
export function listedOffsets(
  kicks: Exclude<PieceKicks, 'wall-push'>,
  turn: Rotation,
  from: Facing,
): Offsets | undefined {
  const ofTurn = isList(kicks) ? kicks : kicks[turn];
  return isList(ofTurn) ? ofTurn : ofTurn?.[from];
}

export function kicksOf(kicks: Spec['kicks'], letter: string): PieceKicks | undefined {
  return Object.entries(kicks).find(([letters]) => letters.includes(letter))?.[1];
}
