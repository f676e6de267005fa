/**
 * A board's cells, a line at a time from its floor: `#` is a tile and `.` is empty. Empty cells at the end are left
 * out. So green, blue and a tetromino field are all one kind of thing, and the lines nearest the floor are a prefix.
 */
export type Picture = string;

export const TILE = '#';
export const EMPTY = '.';

export function trimmed(cells: string): Picture {
  return cells.slice(0, cells.lastIndexOf(TILE) + 1);
}

export function cropped(picture: Picture, cells: number): Picture {
  return picture.length <= cells ? picture : trimmed(picture.slice(0, cells));
}

/** The indices of the cells that hold a tile. */
export function tilesIn(picture: Picture): number[] {
  const tiles: number[] = [];
  for (let at = picture.indexOf(TILE); at >= 0; at = picture.indexOf(TILE, at + 1)) tiles.push(at);
  return tiles;
}

/** The tiles of `picture` that `other` lacks. */
export function tilesBeyond(picture: Picture, other: Picture): number[] {
  return tilesIn(picture).filter((at) => other[at] !== TILE);
}

/** From 0, for no tile in common, to 1. */
export function overlap(one: Picture, other: Picture): number {
  const tiles = tilesIn(one).length;
  const shared = tiles - tilesBeyond(one, other).length;
  return shared / Math.max(1, tiles + tilesIn(other).length - shared);
}

/** Whether `after` is `before` with at most so many tiles more. */
export function grewFrom(before: Picture, after: Picture, most: number): boolean {
  return tilesBeyond(before, after).length === 0 && tilesBeyond(after, before).length <= most;
}
