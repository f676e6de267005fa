// Reads a picture out of any table of values, given where the board lies in the table and which values are tiles.
import { EMPTY, TILE, type Picture } from './picture';

/** Rows of values, printed by a program or read from a debugger. Rows may differ in length. */
export type Table = readonly { readonly cells: readonly string[] }[];

const FLOORS = ['bottom', 'right', 'top', 'left'] as const;

/** The side of the table towards which blocks fall. */
export type Floor = (typeof FLOORS)[number];

export interface Size {
  /** The number of cells in a line. */
  readonly lanes: number;
  /** The number of lines, counted from the floor. */
  readonly lines: number;
}

/** The position and orientation of a board in a table. */
export interface Placement extends Size {
  readonly floor: Floor;
  /** True if lanes are numbered from right to left, or from bottom to top. */
  readonly isMirrored: boolean;
  /** The row and column of the board's top left corner. */
  readonly top: number;
  readonly left: number;
}

/** Which values are tiles. Either the empty values or the tile values are listed, and all others mean the opposite. */
export interface Values {
  readonly listed: readonly string[];
  readonly are: 'empty' | 'tiles';
}

export function isSideways(floor: Floor): boolean {
  return floor === 'left' || floor === 'right';
}

export function rowCountOf({ floor, lanes, lines }: Placement): number {
  return isSideways(floor) ? lanes : lines;
}

export function columnCountOf({ floor, lanes, lines }: Placement): number {
  return isSideways(floor) ? lines : lanes;
}

function laneOffset({ lanes, isMirrored }: Placement, index: number): number {
  return isMirrored ? lanes - 1 - (index % lanes) : index % lanes;
}

function lineOffset({ lanes, lines, floor }: Placement, index: number): number {
  const line = Math.floor(index / lanes);
  return floor === 'top' || floor === 'left' ? line : lines - 1 - line;
}

/** The table row of a picture's cell, relative to the placement's top left corner. */
export function rowOf(placement: Placement, index: number): number {
  return isSideways(placement.floor) ? laneOffset(placement, index) : lineOffset(placement, index);
}

export function columnOf(placement: Placement, index: number): number {
  return isSideways(placement.floor) ? lineOffset(placement, index) : laneOffset(placement, index);
}

/** The same board with another number of lines. Its floor stays where it is. */
export function withLines(placement: Placement, lines: number): Placement {
  const { floor, top, left } = placement;
  const added = lines - placement.lines;
  return {
    ...placement,
    lines,
    top: floor === 'bottom' ? top - added : top,
    left: floor === 'right' ? left - added : left,
  };
}

/** The table's value for a picture's cell, with the placement moved down by `rowOffset` rows. */
export function valueAt(table: Table, placement: Placement, index: number, rowOffset = 0): string | undefined {
  return table[placement.top + rowOffset + rowOf(placement, index)]?.cells[placement.left + columnOf(placement, index)];
}

export function isTile({ listed, are }: Values, value: string): boolean {
  return (listed[0] === value || (listed.length > 1 && listed.includes(value))) === (are === 'tiles');
}

/** The trimmed picture at a placement moved down by `rowOffset` rows. Undefined if part of it is outside the table. */
export function readPicture(table: Table, placement: Placement, values: Values, rowOffset = 0): Picture | undefined {
  const { lanes, lines, left } = placement;
  const top = placement.top + rowOffset;
  const sideways = isSideways(placement.floor);
  let picture = '';
  for (let line = 0; line < lines; line++) {
    const lineAt = lineOffset(placement, line * lanes);
    for (let lane = 0; lane < lanes; lane++) {
      const laneAt = laneOffset(placement, lane);
      const value = table[top + (sideways ? laneAt : lineAt)]?.cells[left + (sideways ? lineAt : laneAt)];
      if (value === undefined) return undefined;
      if (isTile(values, value)) picture = picture.padEnd(line * lanes + lane, EMPTY) + TILE;
    }
  }
  return picture;
}

/** Every placement that fits in the table, in all eight orientations, whose top row is in [`from`, `before`). */
export function placementsIn(table: Table, { lanes, lines }: Size, from: number, before: number): Placement[] {
  const placements: Placement[] = [];
  for (const floor of FLOORS) {
    const [height, width] = isSideways(floor) ? [lanes, lines] : [lines, lanes];
    for (let top = from; top < before && top + height <= table.length; top++) {
      const room = Math.min(...table.slice(top, top + height).map(({ cells }) => cells.length));
      for (let left = 0; left + width <= room; left++)
        for (const isMirrored of [false, true]) placements.push({ lanes, lines, floor, isMirrored, top, left });
    }
  }
  return placements;
}
