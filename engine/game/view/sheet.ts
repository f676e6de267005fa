// A sheet is a scene with no board: a series of small titled frames, such as the states of a piece.
import type { Grid, Scene } from '../../core';

/** The gaps between frames, in cells. The one between rows holds the titles. */
const GAP = { across: 0.8, down: 1.8 };

/** Lays the frames out in reading order, in rows that are at most `width` cells wide and about equally long. */
export function wrappedSheet(sheet: Scene, width: number): Scene {
  const count = sheet.grids.length;
  const [{ columns = 1, rows = 1 } = {}] = sheet.grids;
  const mostInRow = Math.max(1, Math.floor((width + GAP.across) / (columns + GAP.across)));
  const inRow = Math.ceil(count / Math.ceil(count / mostInRow));
  const grids = sheet.grids.map((grid, index): Grid => ({
    ...grid,
    left: (index % inRow) * (columns + GAP.across),
    top: Math.floor(index / inRow) * (rows + GAP.down),
  }));
  return { ...sheet, grids };
}
