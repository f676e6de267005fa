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

/** A way to read a table as a board, and the resulting picture. */
export interface Fit {
  readonly placement: Placement;
  readonly values: Values;
  readonly picture: Picture;
}

/** The possible meanings of the values, assuming that the table shows `known` at this placement. */
function valuesFor(table: Table, placement: Placement, known: Picture): Values[] {
  let farthest = placement.lanes * placement.lines - 1;
  while (known[farthest] === TILE) farthest--;
  const empty = valueAt(table, placement, farthest);
  const tile = valueAt(table, placement, known.indexOf(TILE));
  if (empty === undefined || tile === undefined) return [];
  const byEmpty: Values = { listed: [empty], are: 'empty' };
  return tile === empty ? [byEmpty] : [byEmpty, { listed: [tile], are: 'tiles' }];
}

/** True if at most `slack` tiles are missing and at most `slack` are extra. An empty area never matches. */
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
    // If every tile is misplaced, the extra tiles must at least be near the floor.
    if (++extra > slack || (missing === tiles.length && at >= known.length + 2 * placement.lanes)) return false;
  }
  return missing < tiles.length || extra > 0;
}

/**
 * Every reading at these placements that gives `known` with at most `slack` misplaced tiles. `known` must have a tile.
 * One board usually has many fits, so the caller uses later boards to choose.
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
