import type { Blocks, Half, Shape } from '../../../core';
import { LANES, LENGTHWAYS, LINES, SIDEWAYS, SINGLE } from '../../../game';

export const SHAPES: readonly Shape[] = ['single', 'across', 'along'];

export const SHAPE_CELLS: Readonly<Record<Shape, number>> = { single: SINGLE, across: SIDEWAYS, along: LENGTHWAYS };

/** The shapes that one branch of a program may handle. */
export const GROUPS: readonly Blocks[] = [
  SHAPES,
  ...SHAPES.map((shape) => [shape]),
  ...SHAPES.map((other) => SHAPES.filter((shape) => shape !== other)),
];

export const firstCell = (block: number): number => block & -block;
export const lineOf = (cell: number): number => (31 - Math.clz32(cell)) >> 2;
export const laneOf = (cell: number): number => (31 - Math.clz32(cell)) & 3;

export function shapeOf(block: number): Shape {
  const first = firstCell(block);
  return block === first ? 'single' : block === first * SIDEWAYS ? 'across' : 'along';
}

/** The first half is the one with the lower index. */
export function cellsIn(block: number, half: Half): number {
  return half === 'whole' ? block : half === 'first' ? firstCell(block) : block & ~firstCell(block);
}

/** What becomes of a cell outside the board. Python wraps an index of −1, JavaScript loses it, and C does anything. */
export type Outside = 'lost' | 'wraps' | 'undefined';
export const OUTSIDES: readonly Outside[] = ['lost', 'wraps', 'undefined'];

export function moved(cells: number, lines: number, lanes: number, outside: Outside = 'undefined'): number | undefined {
  const within = (index: number, size: number): number => (outside === 'wraps' && index < 0 ? index + size : index);
  let result = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    const line = within(lineOf(firstCell(rest)) + lines, LINES);
    const lane = within(laneOf(firstCell(rest)) + lanes, LANES);
    if (line >= 0 && line < LINES && lane >= 0 && lane < LANES) result |= 1 << (line * LANES + lane);
    else if (outside !== 'lost') return undefined;
  }
  return result;
}

/** A part of the blocks that one line of a program handles. */
export interface Part {
  readonly blocks: Blocks;
  readonly half: Half;
}

export const HALVES = ['first', 'second'] as const;

export const PARTS: readonly Part[] = [
  ...GROUPS.map((blocks): Part => ({ blocks, half: 'whole' })),
  ...GROUPS.filter((blocks) => !blocks.includes('single')).flatMap((blocks) =>
    HALVES.map((half) => ({ blocks, half })),
  ),
  ...GROUPS.filter((blocks) => blocks.length > 1 && blocks.includes('single')).map((blocks): Part => ({
    blocks,
    half: 'first',
  })),
];

/** The sets of shapes, other than the right one, that a wrong test of `t` may let through. */
export function mixUpsFor(shape: Shape): Blocks[] {
  return GROUPS.filter((blocks) => blocks.length > 1 || blocks[0] !== shape);
}

export const mostDistance = (block: number): number => LINES - 1 - lineOf(block);
