// Draws a printed board beside the right one.
import { msg, type Grid, type Place, type Scene } from '../../core';
import {
  columnCountOf,
  columnOf,
  isSideways,
  markDifferences,
  rowCountOf,
  rowOf,
  tilesIn,
  type Picture,
} from '../shared';
import type { PrintedPair } from './comparison';
import { topRowOf, type ComparedPrint, type Track } from './track';

/** The board in its printed orientation, with rows and columns numbered from the top left. */
function gridOf({ placement, expected: { shape } }: Track): Grid {
  const { floor, lines } = placement;
  const first = floor === 'top' || floor === 'left' ? shape.coreLines : 0;
  const last = first + lines - shape.coreLines - 1;
  const zone: Grid['zone'] = last < first ? undefined : { axis: isSideways(floor) ? 'column' : 'row', first, last };
  const { name, tint } = shape.grid;
  return { name, tint, zone, left: 0, top: 0, columns: columnCountOf(placement), rows: rowCountOf(placement) };
}

export function pairOf(track: Track, { print, interval, yours, right }: ComparedPrint): PrintedPair {
  const { placement } = track;
  const grid = gridOf(track);
  const placeOf = (at: number): Place => ({
    grid: grid.name,
    row: rowOf(placement, at),
    column: columnOf(placement, at),
  });
  const sceneOf = (picture: Picture): Scene => ({
    grids: [grid],
    tiles: tilesIn(picture).map((at) => ({ ...placeOf(at), paint: grid.tint ?? 'X', role: 'stack' })),
    marks: [],
    facts: [],
  });
  const { drop = 0, steps = 0 } = track.expected.intervals[interval] ?? {};
  const where = { drop, board: grid.name, line: topRowOf(track, print)?.line ?? 0 };
  const caption = msg('prints.pair', where);
  const [yoursScene, rightScene] = markDifferences(sceneOf(yours), sceneOf(right));
  return { ...where, steps, caption, isSame: yours === right, yours: yoursScene, right: rightScene };
}
