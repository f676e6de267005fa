import { boundsOf, isSameShape, moved, sorted, type Shape, type XY } from '../../game';

function atOrigin(cells: readonly XY[]): Shape {
  const { left, bottom } = boundsOf(cells);
  return sorted(moved(cells, 0 - left, 0 - bottom));
}

/** The shape after 0, 1, 2 and 3 clockwise rotations, each moved to the origin. */
export function rotationsOf(cells: readonly XY[]): Shape[] {
  const rotations = [atOrigin(cells)];
  while (rotations.length < 4) rotations.push(atOrigin((rotations.at(-1) ?? []).map(([x, y]) => [y, 0 - x])));
  return rotations;
}

export function hasSameShape(one: readonly XY[], other: readonly XY[]): boolean {
  return one.length === other.length && isSameShape(sorted(one), sorted(other));
}

/** Whether two sets of cells have the same shape in some rotation. */
export function isSamePiece(one: readonly XY[], other: readonly XY[]): boolean {
  return rotationsOf(one).some((rotation) => hasSameShape(rotation, other));
}

/** How far `from` must move to be `to`, if it has that shape. */
export function offsetBetween(from: readonly XY[], to: readonly XY[]): XY | undefined {
  if (!hasSameShape(from, to)) return undefined;
  const [one, other] = [boundsOf(from), boundsOf(to)];
  return [other.left - one.left, other.bottom - one.bottom];
}

export function isSameCell(one: XY | undefined, other: XY | undefined): boolean {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}

export function isSamePlace(one: readonly XY[], other: readonly XY[]): boolean {
  return isSameCell(offsetBetween(one, other), [0, 0]);
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

/** Whether some number is missing between the first and the last of these ascending rows. */
export function hasGap(rows: readonly number[]): boolean {
  return rows.some((y, index) => y !== (rows[0] ?? 0) + index);
}
