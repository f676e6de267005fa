import type { Message } from './messages/message';

/** A cell, by the numbers on its grid's axes. */
export interface Place {
  readonly grid: string;
  readonly column: number;
  readonly row: number;
}

export type Paint = 'red' | 'green' | 'blue' | 'yellow' | 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z' | 'X';

export interface Tile extends Place {
  readonly paint: Paint;
  /** A rules file's own letter and `#rrggbb`, in place of the paint's. */
  readonly letter?: string;
  readonly colour?: string;
  readonly role: 'stack' | 'active' | 'ghost' | 'preview';
  /** The side on which the other half of a domino lies. Only one half has it. */
  readonly joins?: 'right' | 'down';
}

export interface Band {
  readonly axis: 'row' | 'column';
  readonly first: number;
  readonly last: number;
}

/** A run of rows that is drawn as a single line. The rows are empty unless `hidesTiles`. */
export interface Fold {
  readonly first: number;
  readonly count: number;
  readonly hidesTiles?: boolean;
}

export interface Grid {
  readonly name: string;
  /** The position of the top left corner in the drawing, in cells. */
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  /** Whether row 0 is at the bottom. */
  readonly upward?: boolean;
  /** In order of their rows. `rows` counts the folded rows too. */
  readonly folds?: readonly Fold[];
  /** A grid has either numbered axes or a title. */
  readonly title?: Message;
  /** The pieces that a titled grid shows, in order. */
  readonly pieces?: readonly string[];
  readonly tint?: Paint;
  /** Whether it only shows where a block comes from, and never holds tiles. */
  readonly isEntrance?: boolean;
  /** Lines that are shaded apart: a light zone, or the hidden rows. */
  readonly zone?: Band;
  /** True if a game may hide any number of the rows above its field. A light zone has a fixed size. */
  readonly hasHiddenRows?: boolean;
  /** Parts with a tint and a shade of their own, as in an array that holds both boards. The last lies on top. */
  readonly patches?: readonly Patch[];
}

export interface Patch {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
  readonly tint?: Paint;
  readonly isZone: boolean;
}

export interface Fact {
  readonly label: Message;
  readonly value: string;
}

/** All that is shown of one moment. Text, SVG and the panel each draw this and nothing else. */
export interface Scene {
  readonly grids: readonly Grid[];
  readonly tiles: readonly Tile[];
  readonly marks: readonly Mark[];
  readonly facts: readonly Fact[];
}

export type CellMarkKind =
  'landed' | 'pivot' | 'tried' | 'obstacle' | 'corner' | 'differs' | 'wanted' | 'changed' | 'before';

/** It may lie outside its grid (a wall) or between cells (a pivot). */
export interface CellMark extends Place {
  readonly kind: CellMarkKind;
}

export interface LineMark {
  readonly kind: 'cleared' | 'overflowed';
  readonly grid: string;
  readonly axis: Band['axis'];
  readonly line: number;
  /** Set once the line has gone, when other tiles may stand in its place. */
  readonly isGone?: boolean;
}

export type Mark = CellMark | LineMark;

export function keyOf({ grid, column, row }: Place): string {
  return `${grid}:${column}:${row}`;
}
