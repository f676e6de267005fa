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

  /** Events are applied only when the board is looked at, since no one looks after the last phase. */
  get board(): Board {
    if (this.applied < this.events.length) this.catchUp();
    return this.draft;
  }

  /** Adds an event that the next phase is sure to look at. */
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

/** What follows a landing. A phase reaches the others through `phases`, so that any one of them can be replaced. */
export interface Phases {
  /** The order: clears, and then the light zone. */
  readonly settle: (turn: SettlingBoard, phases: Phases) => void;
  /** Clears wave after wave. */
  readonly scan: (turn: SettlingBoard, phases: Phases) => void;
  /** The first lane's bit, on each line that is full. */
  readonly full: (tiles: number) => number;
  /** One wave. False if nothing moved, so that no other can follow. */
  readonly clear: (turn: SettlingBoard, lines: readonly number[], phases: Phases) => boolean;
  readonly points: (lines: readonly number[]) => number;
  readonly gravity: Gravity;
  /** For each light line that is used, one of the farthest lines goes. */
  readonly overflow: (turn: SettlingBoard, phases: Phases) => void;
  readonly isUsed: (tiles: number, line: number) => boolean;
  readonly push: (turn: SettlingBoard, count: number) => void;
}

export const SINGLE = 0b1;
export const SIDEWAYS = 0b11;
export const LENGTHWAYS = 0b10001;

// Tables, since the processor cannot predict a branch on a block's kind.
const GREEN_SHAPES = [0, SINGLE, SIDEWAYS, LENGTHWAYS];
const BLUE_SHAPES = [0, SINGLE, LENGTHWAYS, SIDEWAYS];

/** A block as it comes onto green, in lane `y`. */
export function greenShape(t: number, y: number): number {
  return (GREEN_SHAPES[t] ?? 0) << y;
}

export function blueShape(t: number, x: number): number {
  return (BLUE_SHAPES[t] ?? 0) << x;
}

export function fullLines(tiles: number): number {
  return tiles & (tiles >> 1) & (tiles >> 2) & (tiles >> 3) & 0x111111;
}

/** The lines on which a set has a cell. */
export function occupiedLines(cells: number): number[] {
  const lines: number[] = [];
  for (let line = 0; line < LINES; line++) if ((cells >> (line * LANES)) & 0b1111) lines.push(line);
  return lines;
}

function settle(turn: SettlingBoard, phases: Phases): void {
  phases.scan(turn, phases);
  phases.overflow(turn, phases);
}

function scan(turn: SettlingBoard, phases: Phases): void {
  for (let full = phases.full(turn.board.tiles); full !== 0; full = phases.full(turn.board.tiles)) {
    if (!phases.clear(turn, occupiedLines(full), phases)) break;
  }
}

function clear(turn: SettlingBoard, lines: readonly number[], phases: Phases): boolean {
  const { side } = turn.common;
  const board = turn.apply({ type: 'cleared', board: side, lines, points: phases.points(lines) });
  const moved = phases.gravity(board, side, lines);
  if (moved) turn.apply(moved);
  return moved !== undefined;
}

function overflow(turn: SettlingBoard, phases: Phases): void {
  const { tiles } = turn.board;
  const count = (phases.isUsed(tiles, 0) ? 1 : 0) + (phases.isUsed(tiles, 1) ? 1 : 0);
  if (count > 0) phases.push(turn, count);
}

function push(turn: SettlingBoard, count: number): void {
  for (const event of turn.common.overflow(count)) turn.events.push(event);
}

const points = (lines: readonly number[]): number => lines.length;
const isUsed = (tiles: number, line: number): boolean => (tiles & lineMask(line)) !== 0;

export function phasesWith(gravity: Gravity): Phases {
  return { settle, scan, full: fullLines, clear, points, gravity, overflow, isUsed, push };
}
