import type { Grid, Place, Tile } from '../../core';
import { offsetOfRow } from './scene';

export const CELL = 20;

export type Attributes = Readonly<Record<string, string | number>>;
export type Point = readonly [x: number, y: number];

/** One SVG element. It is styled by attributes alone, which a strict content security policy allows. */
export interface SvgShape {
  /** The same from scene to scene, so that the panel repaints only what changed. */
  readonly key: string;
  readonly tag: 'rect' | 'circle' | 'path' | 'text';
  readonly attributes: Attributes;
  readonly text?: string;
  /** The cell that a pointer on this shape is pointing at. */
  readonly place?: Place;
  /** What lies at that place: the empty cell itself, or a tile. */
  readonly role?: 'cell' | Tile['role'];
}

export function cornerOf(grid: Grid, { column, row }: Pick<Place, 'column' | 'row'>): Point {
  return [(grid.left + column) * CELL, (grid.top + offsetOfRow(grid, row)) * CELL];
}

export function square(key: string, [x, y]: Point, inset: number, attributes: Attributes): SvgShape {
  const size = CELL - 2 * inset;
  return {
    key,
    tag: 'rect',
    attributes: { x: x + inset, y: y + inset, width: size, height: size, rx: 3, ...attributes },
  };
}

export function label(key: string, [x, y]: Point, text: string | number, attributes: Attributes): SvgShape {
  return {
    key,
    tag: 'text',
    text: String(text),
    attributes: { x, y, dy: '0.35em', 'text-anchor': 'middle', ...attributes },
  };
}
