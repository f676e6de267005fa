import { evolveBoard, LANES, lineMask, LINES } from './board';
import type { CommonEvents } from './common-events';
import type { Gravity } from './gravity';
import type { Board, MonominoEvent } from './model';

/** One board in the middle of a drop. */
export class SettlingBoard {
  private applied: number;

  constructor(
    readonly common: CommonEvents,
    private readonly draft: Board,
    readonly events: MonominoEvent[],
  ) {
    this.applied = events.length;
  }

  /** Events are applied lazily, since the board is not read after the last phase. */
  get board(): Board {
    if (this.applied < this.events.length) this.catchUp();
    return this.draft;
  }

  /** Adds an event and applies it immediately. */
  apply(event: MonominoEvent): Board {
    const { board } = this;
    this.applied = this.events.push(event);
    evolveBoard(board, event);
    return board;
  }

  private catchUp(): void {
    for (; this.applied < this.events.length; this.applied++) {
      const event = this.events[this.applied];
      if (event) evolveBoard(this.draft, event);
    }
  }
}

/**
 * The phases after a landing. Each calls the others through `phases`, so that a known mistake can replace any one of
 * them.
 */
export interface Phases {
  /** Runs the clears, and then the light zone's overflow. */
  readonly settle: (settling: SettlingBoard, phases: Phases) => void;
  /** Clears full lines repeatedly, until none is left. */
  readonly scan: (settling: SettlingBoard, phases: Phases) => void;
  /** A mask with the first lane's bit set in each full line. */
  readonly full: (tiles: number) => number;
  /** Clears these lines and applies gravity. Returns false if nothing moved, so that no new line can be full. */
  readonly clear: (settling: SettlingBoard, lines: readonly number[], phases: Phases) => boolean;
  readonly points: (lines: readonly number[]) => number;
  readonly gravity: Gravity;
  /** Pushes out one far line for each light line that has a tile. */
  readonly overflow: (settling: SettlingBoard, phases: Phases) => void;
  readonly isUsed: (tiles: number, line: number) => boolean;
  readonly push: (settling: SettlingBoard, count: number) => void;
}

export const SINGLE = 0b1;
export const SIDEWAYS = 0b11;
export const LENGTHWAYS = 0b10001;

// Lookup tables avoid a mispredicted branch on the block's kind.
const GREEN_SHAPES = [0, SINGLE, SIDEWAYS, LENGTHWAYS];
const BLUE_SHAPES = [0, SINGLE, LENGTHWAYS, SIDEWAYS];

/** The mask of a block as it enters green in lane `y`. */
export function greenShape(t: number, y: number): number {
  return (GREEN_SHAPES[t] ?? 0) << y;
}

export function blueShape(t: number, x: number): number {
  return (BLUE_SHAPES[t] ?? 0) << x;
}

export function fullLines(tiles: number): number {
  return tiles & (tiles >> 1) & (tiles >> 2) & (tiles >> 3) & 0x111111;
}

/** The lines in which a mask has a cell. */
export function occupiedLines(cells: number): number[] {
  const lines: number[] = [];
  for (let line = 0; line < LINES; line++) if ((cells >> (line * LANES)) & 0b1111) lines.push(line);
  return lines;
}

function settle(settling: SettlingBoard, phases: Phases): void {
  phases.scan(settling, phases);
  phases.overflow(settling, phases);
}

function scan(settling: SettlingBoard, phases: Phases): void {
  for (let full = phases.full(settling.board.tiles); full !== 0; full = phases.full(settling.board.tiles)) {
    if (!phases.clear(settling, occupiedLines(full), phases)) break;
  }
}

function clear(settling: SettlingBoard, lines: readonly number[], phases: Phases): boolean {
  const { side } = settling.common;
  const board = settling.apply({ type: 'cleared', board: side, lines, points: phases.points(lines) });
  const moved = phases.gravity(board, side, lines);
  if (moved) settling.apply(moved);
  return moved !== undefined;
}

function overflow(settling: SettlingBoard, phases: Phases): void {
  const { tiles } = settling.board;
  const count = (phases.isUsed(tiles, 0) ? 1 : 0) + (phases.isUsed(tiles, 1) ? 1 : 0);
  if (count > 0) phases.push(settling, count);
}

function push(settling: SettlingBoard, count: number): void {
  for (const event of settling.common.overflow(count)) settling.events.push(event);
}

const points = (lines: readonly number[]): number => lines.length;
const isUsed = (tiles: number, line: number): boolean => (tiles & lineMask(line)) !== 0;

export function phasesWith(gravity: Gravity): Phases {
  return { settle, scan, full: fullLines, clear, points, gravity, overflow, isUsed, push };
}
