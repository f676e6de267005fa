// Draws a variable as it lies, with its own indices, and the right boards in its place.
import type { CellMark, Grid, Paint, Patch, Place, Scene, Tile } from '../../core';
import { patchAt } from '../../game';
import { BOARD_NAMES } from '../prints';
import { columnCountOf, extraTiles, isSideways, isTile, rowCountOf, tilesIn, withLines, type Table } from '../shared';
import type { Standing } from './compare/follower';
import type { Shown } from './sight';
import { guessValues, valuesIn } from './values';

const PIECES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
const LONGEST_LABEL = 3;

function patchesOf({ reading: { placement, course } }: Standing): Patch[] {
  const { coreLines, grid } = course.shape;
  return [placement, withLines(placement, coreLines)].map((part, at) => ({
    top: part.top,
    left: part.left,
    rows: rowCountOf(part),
    columns: columnCountOf(part),
    tint: grid.tint,
    isZone: at === 0,
  }));
}

function gridOf({ name, table }: Shown, standings: readonly Standing[]): Grid {
  const patches = standings.flatMap(patchesOf);
  const named = (['green', 'blue'] as const).find((board) => BOARD_NAMES[board]?.test(name));
  const field = standings.find(({ reading }) => reading.course.shape.grid.upward);
  return {
    name,
    left: 0,
    top: 0,
    rows: Math.max(table.length, ...patches.map(({ top, rows }) => top + rows)),
    columns: Math.max(...table.map(({ cells }) => cells.length), ...patches.map(({ left, columns }) => left + columns)),
    upward: field && /top|left/.test(field.reading.placement.floor),
    tint: standings.length === 0 ? named : undefined,
    patches,
  };
}

/** The same value always has the same colour, and a piece's letter has the piece's. */
function paintOf(value: string): Paint {
  const hash = Array.from(value).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % PIECES.length, 0);
  return PIECES.find((piece) => piece === value.toUpperCase()) ?? PIECES[hash] ?? 'X';
}

function cellsOf(grid: string, table: Table): (Place & { value: string })[] {
  return table.flatMap(({ cells }, row) => cells.map((value, column) => ({ grid, row, column, value })));
}

function tilesOf(grid: Grid, { table }: Shown, standings: readonly Standing[]): Tile[] {
  const values = standings[0]?.reading.values ?? guessValues(table);
  const kinds = valuesIn(table).filter((value) => isTile(values, value));
  const arePlain = kinds.every((value) => /^(?:1|true|[#*x])$/i.test(value));
  return cellsOf(grid.name, table).flatMap(({ value, ...place }): Tile[] => {
    const patch = patchAt(grid, place);
    const own = standings.find(({ reading }) => reading.course.shape.grid.tint === patch?.tint)?.reading.values;
    if (!isTile(own ?? values, value)) return [];
    const isOutside = standings.length > 0 && !patch;
    const paint = patch?.tint ?? grid.tint ?? (isOutside || arePlain ? 'X' : paintOf(value));
    return [{ ...place, paint, role: 'stack', letter: arePlain || value.length > LONGEST_LABEL ? '' : value }];
  });
}

function placesOf({ reading }: Standing, cells: readonly number[]): Place[] {
  return cells.map((at) => ({ grid: reading.name, ...reading.placeOf(at) }));
}

function differences(standings: readonly Standing[]): CellMark[] {
  return standings
    .flatMap((one) => placesOf(one, [...extraTiles(one.yours, one.right), ...extraTiles(one.right, one.yours)]))
    .map((place) => ({ kind: 'differs', ...place }));
}

function changes({ name, table, before }: Shown): CellMark[] {
  return cellsOf(name, before ? table : [])
    .filter(({ row, column, value }) => before?.[row]?.cells[column] !== value)
    .map(({ grid, row, column }) => ({ kind: 'changed', grid, row, column }));
}

/** A field that is kept as `field[x][y]` would lie on its side. */
export function isByColumns(standings: readonly Standing[]): boolean {
  return standings.some(({ reading }) => reading.course.shape.grid.upward && isSideways(reading.placement.floor));
}

function sceneOf(grid: Grid, tiles: Tile[], marks: CellMark[], standings: readonly Standing[]): Scene {
  if (!isByColumns(standings)) return { grids: [grid], tiles, marks, facts: [] };
  const turn = <Cell extends Place>(cell: Cell): Cell => ({ ...cell, row: cell.column, column: cell.row });
  const turnBox = <Box extends Omit<Patch, 'isZone'>>(box: Box): Box => ({
    ...box,
    top: box.left,
    left: box.top,
    rows: box.columns,
    columns: box.rows,
  });
  const grids = [{ ...turnBox(grid), patches: grid.patches?.map(turnBox) }];
  return { grids, tiles: tiles.map(turn), marks: marks.map(turn), facts: [] };
}

/** `standings` are those of the boards that lie in this variable. */
export function yoursScene(shown: Shown, standings: readonly Standing[]): Scene {
  const grid = gridOf(shown, standings);
  return sceneOf(grid, tilesOf(grid, shown, standings), [...changes(shown), ...differences(standings)], standings);
}

export function rightScene(shown: Shown, standings: readonly Standing[]): Scene {
  const tiles = standings.flatMap((one) =>
    placesOf(one, tilesIn(one.right)).map((place): Tile => ({
      ...place,
      paint: one.reading.course.shape.grid.tint ?? 'X',
      role: 'stack',
    })),
  );
  return sceneOf(gridOf(shown, standings), tiles, differences(standings), standings);
}
