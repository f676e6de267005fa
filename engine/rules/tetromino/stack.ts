import type { Row, Stack, XY } from './model';
import { PIECE_LETTERS, type Shape } from './pieces';

export const WIDTH = 10;
export const HEIGHT = 40;
export const VISIBLE_HEIGHT = 20;

const EMPTY: Row = { filled: 0, paints: 0 };
const FULL = (1 << WIDTH) - 1;
const PAINTS = `X${PIECE_LETTERS}`;
const PAINT_BITS = 3;
const PAINT_MASK = (1 << PAINT_BITS) - 1;

export function isInside(x: number, y: number): boolean {
  return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
}

/** Walls, floor and ceiling count as filled. */
function isFilled(stack: Stack, x: number, y: number): boolean {
  if (!isInside(x, y)) return true;
  return y < stack.length && ((stack[y]?.filled ?? 0) & (1 << x)) !== 0;
}

export function fits(stack: Stack, shape: Shape, x: number, y: number): boolean {
  return shape.every((cell) => !isFilled(stack, x + cell[0], y + cell[1]));
}

export function filledAmong(stack: Stack, cells: readonly XY[]): XY[] {
  return cells.filter((cell) => isFilled(stack, cell[0], cell[1]));
}

/** How many empty cells lie straight below this one. */
function roomBelow(stack: Stack, x: number, y: number): number {
  let floor = Math.min(y, stack.length);
  while (!isFilled(stack, x, floor - 1)) floor--;
  return y - floor;
}

/** How far a shape at `x`, `y` can fall. */
export function fallDistance(stack: Stack, shape: Shape, x: number, y: number): number {
  return shape.reduce((least, cell) => Math.min(least, roomBelow(stack, x + cell[0], y + cell[1])), HEIGHT);
}

function painted({ filled, paints }: Row, x: number, paint: number): Row {
  const shift = x * PAINT_BITS;
  return { filled: filled | (1 << x), paints: (paints & ~(PAINT_MASK << shift)) | (paint << shift) };
}

export function withCells(stack: Stack, cells: readonly XY[], letter: string): Stack {
  const rows = stack.slice();
  const paint = PAINTS.indexOf(letter);
  for (const cell of cells) {
    const y = cell[1];
    while (rows.length <= y) rows.push(EMPTY);
    rows[y] = painted(rows[y] ?? EMPTY, cell[0], paint);
  }
  return rows;
}

export function fullRows(stack: Stack): number[] {
  const full: number[] = [];
  for (let y = 0; y < stack.length; y++) if (stack[y]?.filled === FULL) full.push(y);
  return full;
}

export function withoutRows(stack: Stack, gone: readonly number[]): Stack {
  return trimmed(stack.filter((_, y) => !gone.includes(y)));
}

function trimmed(rows: Row[]): Stack {
  while (rows.at(-1)?.filled === 0) rows.pop();
  return rows;
}

/** From rows as they are written, top first. A cell is `.`, `X` or a piece's letter. */
export function stackOf(written: readonly string[]): Stack {
  const rowOf = (text: string): Row =>
    Array.from(text).reduce((row, cell, x) => (cell === '.' ? row : painted(row, x, PAINTS.indexOf(cell))), EMPTY);
  return trimmed(written.map(rowOf).reverse());
}

/** The rows as they are written, top first. */
export function rowsOf(stack: Stack): string[] {
  return stack.toReversed().map(({ filled, paints }) => {
    let text = '';
    for (let x = 0; x < WIDTH; x++)
      text += filled & (1 << x) ? PAINTS.charAt((paints >> (x * PAINT_BITS)) & PAINT_MASK) : '.';
    return text;
  });
}

export function countTiles(stack: Stack): number {
  let count = 0;
  for (const { filled } of stack) for (let rest = filled; rest !== 0; rest &= rest - 1) count++;
  return count;
}
