// A picture is a board reduced to which cells are filled. Every check describes what it sees in this form.

/**
 * A board's cells, one line after another from the floor: `#` is a tile and `.` is empty. A cell's index is
 * `line * lanes + lane`, so the lines nearest the floor are a prefix. Cells past the end of the string are empty.
 * The functions here accept pictures with or without trailing empty cells; `===` needs both in the same form.
 */
export type Picture = string;

export const TILE = '#';
export const EMPTY = '.';

/** Removes the trailing empty cells. */
export function trimmed(picture: Picture): Picture {
  return picture.slice(0, picture.lastIndexOf(TILE) + 1);
}

/** The first `cells` cells of a picture, trimmed. */
export function cropped(picture: Picture, cells: number): Picture {
  return trimmed(picture.slice(0, cells));
}

/** The indices of the cells that hold a tile. */
export function tilesIn(picture: Picture): number[] {
  const tiles: number[] = [];
  for (let index = picture.indexOf(TILE); index >= 0; index = picture.indexOf(TILE, index + 1)) tiles.push(index);
  return tiles;
}

/** The indices of the tiles that are in `picture` but not in `other`. */
export function extraTiles(picture: Picture, other: Picture): number[] {
  return tilesIn(picture).filter((index) => other[index] !== TILE);
}

/** The indices of the cells that hold a tile in only one of two pictures, in ascending order. */
export function differingCells(a: Picture, b: Picture): number[] {
  return [...extraTiles(a, b), ...extraTiles(b, a)].sort((x, y) => x - y);
}

/** Tiles in both pictures divided by tiles in either: 0 for no tile in common, 1 for the same tiles. */
export function similarity(a: Picture, b: Picture): number {
  const tiles = tilesIn(a).length;
  const shared = tiles - extraTiles(a, b).length;
  return shared / Math.max(1, tiles + tilesIn(b).length - shared);
}

/** True if `after` has every tile of `before`, and at most `maxAdded` more. */
export function grewFrom(before: Picture, after: Picture, maxAdded: number): boolean {
  return extraTiles(before, after).length === 0 && extraTiles(after, before).length <= maxAdded;
}
