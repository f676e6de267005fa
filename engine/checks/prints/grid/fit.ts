import {
  isTile,
  readPicture,
  TILE,
  tilesIn,
  valueAt,
  type Picture,
  type Placement,
  type Table,
  type Values,
} from '../../shared';

/** A way to read a table as a board, and the board that comes of it. */
export interface Fit {
  readonly placement: Placement;
  readonly values: Values;
  readonly picture: Picture;
}

/** What the values would mean if the board were `known`: one is empty, or else one is a tile. */
function valuesFor(table: Table, placement: Placement, known: Picture): Values[] {
  let farthest = placement.lanes * placement.lines - 1;
  while (known[farthest] === TILE) farthest--;
  const empty = valueAt(table, placement, farthest);
  const tile = valueAt(table, placement, known.indexOf(TILE));
  if (empty === undefined || tile === undefined) return [];
  const byEmpty: Values = { listed: [empty], are: 'empty' };
  return tile === empty ? [byEmpty] : [byEmpty, { listed: [tile], are: 'tiles' }];
}

/** Gives up early, as it can at nearly every placement. A blank stretch is like no board. */
function isNear(
  table: Table,
  placement: Placement,
  values: Values,
  known: Picture,
  tiles: readonly number[],
  slack: number,
): boolean {
  const holdsTile = (at: number): boolean => isTile(values, valueAt(table, placement, at) ?? '');
  let [missing, extra] = [0, 0];
  for (const at of tiles) if (!holdsTile(at) && ++missing > slack) return false;
  for (let at = placement.lanes * placement.lines - 1; at >= 0; at--) {
    if (known[at] === TILE || !holdsTile(at)) continue;
    // If no tile is where it should be, they are at least near the floor.
    if (++extra > slack || (missing === tiles.length && at >= known.length + 2 * placement.lanes)) return false;
  }
  return missing < tiles.length || extra > 0;
}

/**
 * Every way to read the table, at one of these placements, that gives the `known` board, which has a tile, or gives it with up to `slack` tiles
 * out of place. One board seldom settles the matter: the caller tells the fits apart by the boards that follow.
 */
export function fitsOf(table: Table, placements: readonly Placement[], known: Picture, slack: number): Fit[] {
  const fits: Fit[] = [];
  const tiles = tilesIn(known);
  for (const placement of placements) {
    for (const values of valuesFor(table, placement, known)) {
      if (isNear(table, placement, values, known, tiles, slack))
        fits.push({ placement, values, picture: readPicture(table, placement, values) ?? '' });
    }
  }
  return fits;
}
