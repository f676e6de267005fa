// Where a board lies in a table of values, and which values are tiles. Nothing in this folder knows of text.
import { EMPTY, TILE, type Picture } from './picture';

/** The rows of any table: printed, or read from a debugger. They may differ in length. */
export type Table = readonly { readonly cells: readonly string[] }[];

const FLOORS = ['bottom', 'right', 'top', 'left'] as const;

/** The side of the table towards which blocks fall. */
export type Floor = (typeof FLOORS)[number];

export interface Size {
  /** The cells in a line. */
  readonly lanes: number;
  /** Counted from the floor. */
  readonly lines: number;
}

export interface Placement extends Size {
  readonly floor: Floor;
  /** Whether lanes count leftwards or upwards. */
  readonly isMirrored: boolean;
  /** The top left corner. */
  readonly top: number;
  readonly left: number;
}

/** One side has few values and is listed. Every other value is of the other side, so ids need no list. */
export interface Values {
  readonly listed: readonly string[];
  readonly are: 'empty' | 'tiles';
}

export function isSideways(floor: Floor): boolean {
  return floor === 'left' || floor === 'right';
}

export function heightOf({ floor, lanes, lines }: Placement): number {
  return isSideways(floor) ? lanes : lines;
}

export function widthOf({ floor, lanes, lines }: Placement): number {
  return isSideways(floor) ? lines : lanes;
}

function across({ lanes, isMirrored }: Placement, at: number): number {
  return isMirrored ? lanes - 1 - (at % lanes) : at % lanes;
}

function along({ lanes, lines, floor }: Placement, at: number): number {
  const line = Math.floor(at / lanes);
  return floor === 'top' || floor === 'left' ? line : lines - 1 - line;
}

/** The row of a picture's cell, counted from the placement's corner. */
export function rowOf(placement: Placement, at: number): number {
  return isSideways(placement.floor) ? across(placement, at) : along(placement, at);
}

export function columnOf(placement: Placement, at: number): number {
  return isSideways(placement.floor) ? along(placement, at) : across(placement, at);
}

/** The same board with another number of lines. Its floor stays where it is. */
export function withLines(placement: Placement, lines: number): Placement {
  const { floor, top, left } = placement;
  const more = lines - placement.lines;
  return {
    ...placement,
    lines,
    top: floor === 'bottom' ? top - more : top,
    left: floor === 'right' ? left - more : left,
  };
}

/** `down` moves the placement by that many rows, here and below. */
export function valueAt(table: Table, placement: Placement, at: number, down = 0): string | undefined {
  return table[placement.top + down + rowOf(placement, at)]?.cells[placement.left + columnOf(placement, at)];
}

export function isTile({ listed, are }: Values, value: string): boolean {
  return (listed[0] === value || (listed.length > 1 && listed.includes(value))) === (are === 'tiles');
}

/** Undefined if the board would stick out of the table. */
export function readPicture(table: Table, placement: Placement, values: Values, down = 0): Picture | undefined {
  const { lanes, lines, left } = placement;
  const top = placement.top + down;
  const sideways = isSideways(placement.floor);
  let picture = '';
  for (let line = 0; line < lines; line++) {
    const far = along(placement, line * lanes);
    for (let lane = 0; lane < lanes; lane++) {
      const wide = across(placement, lane);
      const value = table[top + (sideways ? wide : far)]?.cells[left + (sideways ? far : wide)];
      if (value === undefined) return undefined;
      if (isTile(values, value)) picture = picture.padEnd(line * lanes + lane, EMPTY) + TILE;
    }
  }
  return picture;
}

/** Every way that a board can lie in the table, in any of its eight orientations, with its top in this range of rows. */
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
