// Compares screenshots, and turns the colours of a field's cells into a picture.
import type { Picture } from '../../shared';
import { range } from '../shapes';
import type { Colours, Lattice } from './driver';
import type { Palette } from './reading';

/** Colours whose channels all differ by no more than this count as the same. */
const TOLERANCE = 14;

export function isSameColour(one = 0, other = 0): boolean {
  const isNear = (shift: number): boolean => Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)) <= TOLERANCE;
  return one === other || (isNear(0) && isNear(8) && isNear(16));
}

/** In the screen's own coordinates, where y grows downwards. */
export interface Extent {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The box around the points that differ. Undefined if none does, or if a screenshot is missing. */
export function changedExtent(
  lattice: Lattice,
  one: Colours | undefined,
  other: Colours | undefined,
): Extent | undefined {
  if (!one || !other) return undefined;
  const { x, y, dx, dy, columns } = lattice;
  let [left, right, top, bottom] = [Infinity, -1, Infinity, -1];
  for (let index = 0; index < one.length; index++) {
    if (one[index] === other[index] || isSameColour(one[index], other[index])) continue;
    bottom = Math.floor(index / columns);
    [left, right, top] = [Math.min(left, index % columns), Math.max(right, index % columns), Math.min(top, bottom)];
  }
  return right < 0
    ? undefined
    : { left: x + left * dx, right: x + right * dx, top: y + top * dy, bottom: y + bottom * dy };
}

/** The top row of the highest patch that differs. Thinner lines are ignored, since redrawing an outline can darken it. */
export function topOfChange(
  { columns }: Lattice,
  one: Colours,
  other: Colours | undefined,
  thickness: number,
): number | undefined {
  const differs = (index: number): boolean => !isSameColour(one[index], other?.[index]);
  const corners = thickness === 1 ? [] : [1, (thickness - 1) * columns, (thickness - 1) * columns + 1];
  for (let index = 0; other && index < one.length; index++)
    if (one[index] !== other[index] && differs(index) && corners.every((offset) => differs(index + offset)))
      return Math.floor(index / columns);
  return undefined;
}

/** The rows in which two runs differed at any time. A row that differs as a whole is a floor or a border that flickers. */
export function changedRows(
  { columns, rows }: Lattice,
  run: readonly Colours[],
  otherRun: readonly Colours[],
): number[] {
  const differsInPart = (row: number, one: Colours, other: Colours | undefined): boolean => {
    const cells = range(row * columns, (row + 1) * columns - 1).filter((at) => !isSameColour(one[at], other?.[at]));
    return cells.length > 0 && cells.length < columns;
  };
  const shots = run.slice(0, otherRun.length);
  return range(0, rows - 1).filter((row) => shots.some((shot, step) => differsInPart(row, shot, otherRun[step])));
}

/** `isStored` adds tiles that the game has and may not have drawn yet. It takes an index into the picture. */
export function pictureFrom(
  { columns, rows }: Lattice,
  { empty, blanks }: Palette,
  colours: Colours,
  isStored: (index: number) => boolean = () => false,
): Picture {
  let picture = '';
  for (let row = rows - 1; row >= 0; row--)
    for (let index = row * columns; index < (row + 1) * columns; index++) {
      const colour = colours[index];
      const isBlank = isSameColour(colour, empty[index]) || blanks.some((blank) => isSameColour(colour, blank));
      picture += isBlank && !isStored(picture.length) ? '.' : '#';
    }
  return picture;
}
