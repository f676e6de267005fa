import type { Stack, XY } from './model';
import type { Shape } from './pieces';

export const WIDTH = 10;
export const HEIGHT = 40;
export const VISIBLE_HEIGHT = 20;
export const EMPTY_ROW = '.'.repeat(WIDTH);

const EMPTY = '.'.charCodeAt(0);

export function isInside(x: number, y: number): boolean {
  return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
}

/** Walls, floor and ceiling count as filled. */
function isFilled(stack: Stack, x: number, y: number): boolean {
  if (!isInside(x, y)) return true;
  return y < stack.length && stack[y]?.charCodeAt(x) !== EMPTY;
}

export function fits(stack: Stack, shape: Shape, x: number, y: number): boolean {
  return shape.every((cell) => !isFilled(stack, x + cell[0], y + cell[1]));
}

export function filledAmong(stack: Stack, cells: readonly XY[]): XY[] {
  return cells.filter((cell) => isFilled(stack, cell[0], cell[1]));
}

/** How far a shape at `x`, `y` can fall. */
export function fallDistance(stack: Stack, shape: Shape, x: number, y: number): number {
  // No shape reaches more than two cells below its position, so the air above the stack needs no checks.
  let distance = Math.max(0, y - 2 - stack.length);
  while (fits(stack, shape, x, y - distance - 1)) distance++;
  return distance;
}

export function withCells(stack: Stack, cells: readonly XY[], letter: string): Stack {
  const rows = stack.slice();
  for (const cell of cells) {
    const x = cell[0];
    const y = cell[1];
    while (rows.length <= y) rows.push(EMPTY_ROW);
    const row = rows[y] ?? EMPTY_ROW;
    rows[y] = row.slice(0, x) + letter + row.slice(x + 1);
  }
  return rows;
}

export function fullRows(stack: Stack): number[] {
  const full: number[] = [];
  for (let y = 0; y < stack.length; y++) if (!stack[y]?.includes('.')) full.push(y);
  return full;
}

export function withoutRows(stack: Stack, gone: readonly number[]): Stack {
  return trimmed(stack.filter((_, y) => !gone.includes(y)));
}

/** From rows as they are written, top first. */
export function stackOf(rows: readonly string[]): Stack {
  return trimmed(rows.toReversed());
}

export function countTiles(stack: Stack): number {
  return stack.join('').replaceAll('.', '').length;
}

function trimmed(rows: string[]): Stack {
  while (rows.at(-1) === EMPTY_ROW) rows.pop();
  return rows;
}
