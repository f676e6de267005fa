// How a game is read and played. It is all found by experiment, and it is plain data.
import type { Key, Stop } from '../protocol';
import type { Entries, GameInput, Lattice, Write } from './driver';

/** The virtual time of an ordinary frame. */
export const FRAME_MS = 20;

export function waiting(frames: number): GameInput {
  return { frames: Array<number>(Math.max(0, Math.round(frames))).fill(FRAME_MS) };
}

/** Which colours are not tiles. */
export interface Palette {
  /** For each cell, top row first, its colour on an empty field. */
  readonly empty: readonly number[];
  /** The colours of the ghost piece, and of a cell that a piece has left. */
  readonly blanks: readonly number[];
}

/** How to make gravity tick once. */
export interface Pace {
  /** True if the game counts frames, and false if it reads a clock. */
  readonly countsFrames: boolean;
  /** In frames if it counts them, and otherwise in milliseconds. */
  readonly period: number;
  /** True if the period shortens or drifts as the game goes on. A tick then runs half of it, and waits for the fall. */
  readonly isUnsteady?: boolean;
  /** The most time that one frame may take. */
  readonly longestFrameMs: number;
  /** True if the game draws a tick one frame after making it. */
  readonly drawsLate: boolean;
  /** True if a tick draws the piece and then lowers it, so that only a key shows where it really is. */
  readonly drawsBeforeFall: boolean;
  /** How much of the period has passed when a game starts. */
  readonly elapsedAtStart: number;
  /** Sets the game's frame counter back to the start of a period, so that pressing keys does not bring on a tick. */
  readonly counters: readonly Write[];
  /** The period as a player would see it. */
  readonly realMs: number;
}

/** Each list of indices has one for each cell, in the order of a picture. */
export interface BoardVariable {
  readonly read: Entries;
  /** The entries' values where there is no tile. */
  readonly blanks: readonly number[];
  /** The variables that a stack is written to, each with a value that means a tile. */
  readonly copies: readonly (Entries & { readonly tile: number })[];
  readonly score?: string;
}

/** How the game's random numbers become its pieces. */
export interface Dealing {
  /** For each number that is drawn at the start, the position of the piece that it chooses, or -1. */
  readonly positions: readonly number[];
}

export interface Reading {
  /** Gets past the start screen. */
  readonly opening: readonly GameInput[];
  /** The centres of the field's cells. */
  readonly lattice: Lattice;
  readonly palette: Palette;
  /** The frames of one key press. */
  readonly press: readonly number[];
  /** How much of gravity's period one key press takes. */
  readonly pressCost: number;
  readonly keys: Readonly<Partial<Record<Key, string>>>;
  /** Undefined if nothing falls by itself. */
  readonly pace?: Pace;
  readonly mostCells: number;
  /** The most ticks that a new piece stays above the field. */
  readonly hiddenTicks: number;
  /** Which of these lock a piece: `drop`, `down` on a piece at rest, and a descent that brings it to rest. */
  readonly locksBy: readonly ('drop' | 'down' | 'landing')[];
  readonly board?: BoardVariable;
  readonly dealing?: Dealing;
  /** A key that crashed the game, so that its meaning is unknown. */
  readonly crashingKey?: { readonly key: string; readonly stop: Stop };
}

export function fallsAtEachKey({ pace, pressCost }: Pick<Reading, 'pace' | 'pressCost'>): boolean {
  return pace?.countsFrames === true && pace.period === 1 && pressCost === 1;
}

/** True if a key can be told from gravity only while the piece is well above the stack. */
export function movesOnlyInAir(reading: Reading): boolean {
  return fallsAtEachKey(reading) || reading.pace?.drawsBeforeFall === true;
}

/** The steps of reading a game, in order. */
export const READING_STEPS = ['motion', 'steering', 'field', 'pieces', 'gravity', 'play'] as const;
export type ReadingStep = (typeof READING_STEPS)[number];

/** Why a game could not be read. */
export interface Unread {
  readonly failedAt: ReadingStep;
  readonly size?: { readonly width: number; readonly height: number };
  /** The first crash or hang that was seen. */
  readonly stop?: Stop;
}

/** The input that runs the clock for `amount`, in the unit of the pace's period. */
export function lasting({ countsFrames, longestFrameMs, drawsLate }: Pace, amount: number): GameInput {
  if (countsFrames) return waiting(Math.max(1, amount));
  const count = Math.max(1, Math.ceil(amount / longestFrameMs));
  const frames = Array.from({ length: count }, (_, index) => Math.min(longestFrameMs, amount - index * longestFrameMs));
  return { frames: drawsLate ? [...frames, 0] : frames };
}
