// Folds away the empty rows of a tall field, so that the rows in use can be drawn large.
import type { Fold, Grid, Scene } from '../../core';
import { heightOf } from './scene';

/** A field is never drawn lower than this, in cells. */
const MIN_HEIGHT = 6;
/** A field is drawn whole unless folding saves at least this many rows. */
const MIN_SAVING = 3;
/** Pieces spawn and rotate in the top rows. Showing these together keeps the fold still while a piece is there. */
const SPAWN_ROWS = 3;

function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
}

/** Only a field whose floor is row 0 is folded. The judge's boards are small already. */
function fieldOf({ grids }: Scene): Grid | undefined {
  return grids.find(({ upward }) => upward);
}

/** The floor, and every row that has a tile or a mark. */
function rowsInUse({ name, rows }: Grid, { tiles, marks }: Scene): number[] {
  const used = [...tiles, ...marks].flatMap((item) => {
    if (item.grid !== name) return [];
    if ('axis' in item) return item.axis === 'row' ? [item.line] : [];
    // A pivot may lie between two rows.
    return [Math.floor(item.row), Math.ceil(item.row)];
  });
  return [0, ...used.map((row) => Math.max(0, Math.min(row, rows - 1)))];
}

/** The stack's rows, and those above it in which the active piece could come to rest. */
function restingRows({ name, rows }: Grid, { tiles }: Scene): number[] {
  const own = tiles.filter(({ grid }) => grid === name);
  const stackHeight = Math.max(0, ...own.filter(({ role }) => role === 'stack').map(({ row }) => row + 1));
  const active = own.filter(({ role }) => role === 'active');
  const pieceSize = Math.max(
    1,
    ...(['row', 'column'] as const).map((axis) => new Set(active.map((tile) => tile[axis])).size),
  );
  return range(0, Math.min(rows, stackHeight + pieceSize));
}

/** A fold for each run of two or more rows that are not shown. */
function foldsBetween(shown: ReadonlySet<number>, rows: number): Fold[] {
  const edges = [...shown, rows].sort((a, b) => a - b);
  return edges
    .slice(1)
    .map((edge, index) => {
      const first = (edges[index] ?? 0) + 1;
      return { first, count: edge - first };
    })
    .filter(({ count }) => count > 1);
}

function heightWith(shown: ReadonlySet<number>, rows: number): number {
  return heightOf({ rows, folds: foldsBetween(shown, rows) });
}

/** The least height, in cells, that shows the rows in use and wherever the active piece could rest. 0 without a field. */
export function heightToPlay(scene: Scene): number {
  const field = fieldOf(scene);
  return field ? heightWith(new Set([...rowsInUse(field, scene), ...restingRows(field, scene)]), field.rows) : 0;
}

/**
 * Folds the same rows in each of the scenes. The fields come out `height` cells high, or higher if the rows in use
 * need it. By default there is one row to spare.
 */
export function foldedAlike(scenes: readonly Scene[], height?: number): Scene[] {
  const fields = scenes.flatMap((scene) => {
    const field = fieldOf(scene);
    return field ? { field, scene } : [];
  });
  if (fields.length === 0) return [...scenes];
  const rows = Math.max(...fields.map(({ field }) => field.rows));
  const shown = new Set(fields.flatMap(({ field, scene }) => rowsInUse(field, scene)));
  const needed = heightWith(shown, rows);
  const wanted = Math.max(MIN_HEIGHT, needed, height ?? needed + 1);
  if (rows - wanted < MIN_SAVING) return [...scenes];

  const top = range(rows - SPAWN_ROWS, rows).reverse();
  // Any height that is left goes to the rows above the stack, then to those around the piece, then up from the floor.
  const spareRows = [
    ...fields.flatMap(({ field, scene }) => restingRows(field, scene)),
    ...(top.some((row) => shown.has(row)) ? top : []),
    ...[...shown].flatMap((row) => range(Math.max(0, row - 1), Math.min(rows, row + 2))),
    ...range(0, rows),
  ];
  for (const row of spareRows) if (!shown.has(row) && heightWith(shown.add(row), rows) > wanted) shown.delete(row);
  const folds = foldsBetween(shown, rows);
  return scenes.map((scene) => ({
    ...scene,
    grids: scene.grids.map((grid) => (grid.upward ? { ...grid, rows, folds } : grid)),
  }));
}

export function folded(scene: Scene, height?: number): Scene {
  return foldedAlike([scene], height)[0] ?? scene;
}

/** Leaves out the trays (the queue and the hold) that are empty, except those that are named. */
export function withoutEmptyTrays(scene: Scene, kept: ReadonlySet<string> = new Set()): Scene {
  return { ...scene, grids: scene.grids.filter(({ name, pieces }) => pieces?.length !== 0 || kept.has(name)) };
}

/** A scene that stands alone, as in a saved picture: without its empty rows and trays. */
export function fitted(scene: Scene): Scene {
  return folded(withoutEmptyTrays(scene));
}

/** The same for a hover or a terminal, which have no room for the trays. Their pieces join the facts, as letters. */
export function fittedWithoutTrays(scene: Scene): Scene {
  const { grids, facts } = fitted(scene);
  const trays = grids.flatMap(({ title, pieces = [] }) => (title ? { label: title, value: pieces.join('') } : []));
  return { ...scene, grids: grids.filter(({ title }) => !title), facts: [...facts, ...trays] };
}
