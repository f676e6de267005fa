import type { Stack, XY } from './model';
import type { Shape } from './pieces';
import type { FieldSpec } from './spec';

export interface Field {
  readonly width: number;
  /** The rows that can hold tiles. */
  readonly height: number;
  /** The rows that a piece can be in. */
  readonly top: number;
  readonly emptyRow: string;
}

/** The rows above an open ceiling. The limit stops a kick table from lifting a piece for ever. */
const HEADROOM = 16;

const EMPTY = '.'.charCodeAt(0);

export function fieldOf({ width, height, ceiling }: FieldSpec): Field {
  return { width, height, top: height + (ceiling === 'open' ? HEADROOM : 0), emptyRow: '.'.repeat(width) };
}

export function isInside(field: Field, x: number, y: number): boolean {
  return x >= 0 && x < field.width && y >= 0 && y < field.top;
}

/** Walls, floor and ceiling count as filled. */
function isFilled(field: Field, stack: Stack, x: number, y: number): boolean {
  return !isInside(field, x, y) || (y < stack.length && stack[y]?.charCodeAt(x) !== EMPTY);
}

// The hot path has indexed loops, since V8 does not always inline a callback into its caller here.

export function fits(field: Field, stack: Stack, shape: Shape, x: number, y: number): boolean {
  for (let index = 0; index < shape.length; index++) {
    const cell = shape[index];
    if (cell && isFilled(field, stack, x + cell[0], y + cell[1])) return false;
  }
  return true;
}

export function filledAmong(field: Field, stack: Stack, cells: readonly XY[]): XY[] {
  return cells.filter((cell) => isFilled(field, stack, cell[0], cell[1]));
}

/** How many empty cells lie straight below this one. */
function roomBelow(field: Field, stack: Stack, x: number, y: number): number {
  if (x < 0 || x >= field.width) return 0;
  let floor = y < stack.length ? y : stack.length;
  while (floor > 0 && stack[floor - 1]?.charCodeAt(x) === EMPTY) floor--;
  return y - floor;
}

/** How far a shape at `x`, `y` can fall. */
export function fallDistance(field: Field, stack: Stack, shape: Shape, x: number, y: number): number {
  let least = field.top;
  for (let index = 0; index < shape.length; index++) {
    const cell = shape[index];
    if (cell) least = Math.min(least, roomBelow(field, stack, x + cell[0], y + cell[1]));
  }
  return least;
}

/** A one-entry cache. Each lock is applied twice in a row: once by `decide`, and once by `evolve`. */
let lastLock: { stack: Stack; cells: readonly XY[]; letter: string; field: Field; rows: Stack } | undefined;

/** Cells outside the field are lost. */
export function withCells(field: Field, stack: Stack, cells: readonly XY[], letter: string): Stack {
  if (lastLock?.cells === cells && lastLock.stack === stack && lastLock.letter === letter && lastLock.field === field)
    return lastLock.rows;
  const rows = stack.slice();
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (!cell || cell[1] >= field.height || !isInside(field, cell[0], cell[1])) continue;
    const x = cell[0];
    const y = cell[1];
    while (rows.length <= y) rows.push(field.emptyRow);
    const row = rows[y] ?? field.emptyRow;
    rows[y] = row.substring(0, x) + letter + row.substring(x + 1);
  }
  lastLock = { stack, cells, letter, field, rows };
  return rows;
}

function isFull(row: string): boolean {
  for (let x = 0; x < row.length; x++) if (row.charCodeAt(x) === EMPTY) return false;
  return true;
}

export function fullRows(stack: Stack): number[] {
  const full: number[] = [];
  for (let y = 0; y < stack.length; y++) if (isFull(stack[y] ?? '.')) full.push(y);
  return full;
}

export function withoutRows(field: Field, stack: Stack, gone: readonly number[]): Stack {
  return trimmed(
    field,
    stack.filter((_, y) => !gone.includes(y)),
  );
}

/** What is pushed past the top is lost. */
export function withGarbage(field: Field, stack: Stack, rows: number, hole: number): Stack {
  const garbage = `${'X'.repeat(hole)}.`.padEnd(field.width, 'X');
  return trimmed(field, [...Array<string>(rows).fill(garbage), ...stack].slice(0, field.height));
}

function trimmed({ emptyRow }: Field, rows: string[]): Stack {
  while (rows.at(-1) === emptyRow) rows.pop();
  return rows;
}

/** From rows as they are written, top first. */
export function stackOf(field: Field, written: readonly string[]): Stack {
  return trimmed(field, written.toReversed());
}

/** The rows as they are written, top first. */
export function rowsOf(stack: Stack): string[] {
  return stack.toReversed();
}

/** The tiles in row `lowest` and above. */
export function tilesFrom(stack: Stack, lowest: number): XY[] {
  return stack.flatMap((row, y) =>
    y < lowest ? [] : Array.from(row).flatMap((cell, x): XY[] => (cell === '.' ? [] : [[x, y]])),
  );
}

export function countTiles(stack: Stack): number {
  let count = 0;
  for (const row of stack) for (let x = 0; x < row.length; x++) if (row.charCodeAt(x) !== EMPTY) count++;
  return count;
}
