// Draws a variable with the program's own row and column indices.
import type { CellMark, Paint, Scene, Tile } from '../../core';
import { BOARD_NAMES } from '../prints';
import type { ShownVariable } from './snapshot';

const PIECES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
const MAX_LABEL_LENGTH = 3;
/** Values that programs commonly use for an empty cell, including black as in `(0, 0, 0)`. */
const BLANK = /^(?:0|0\.0|false|null|none|nil|undefined|empty|black|[ ._-]?|\W*0(?:, 0)+\W*)$/i;
/** Values that only say "filled", and so need no label. */
const FILLED = /^(?:1|true|[#*x])$/i;

/** The values that look blank or, if there are none, the most common value. */
function emptyValuesAmong(values: readonly string[]): Set<string> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const byFrequency = [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
  const blanks = byFrequency.filter((value) => BLANK.test(value));
  return new Set(blanks.length > 0 ? blanks : byFrequency.slice(0, 1));
}

/** A piece's letter gets that piece's colour. Any other value gets a colour that depends only on the value. */
function paintOf(value: string): Paint {
  const hash = Array.from(value).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % PIECES.length, 0);
  return PIECES.find((piece) => piece === value.toUpperCase()) ?? PIECES[hash] ?? 'X';
}

export function sceneOfVariable({ name, table, previous }: ShownVariable): Scene {
  const tint = (['green', 'blue'] as const).find((board) => BOARD_NAMES[board]?.test(name));
  const cells = table.flatMap(({ cells }, row) => cells.map((value, column) => ({ grid: name, row, column, value })));
  const emptyValues = emptyValuesAmong(cells.map(({ value }) => value));
  const filled = cells.filter(({ value }) => !emptyValues.has(value));
  const isUniform = filled.every(({ value }) => FILLED.test(value));
  const tiles = filled.map(({ value, ...place }): Tile => ({
    ...place,
    paint: tint ?? (isUniform ? 'X' : paintOf(value)),
    role: 'stack',
    letter: isUniform || value.length > MAX_LABEL_LENGTH ? '' : value,
  }));
  const marks = cells
    .filter(({ row, column, value }) => previous && previous[row]?.cells[column] !== value)
    .map(({ grid, row, column }): CellMark => ({ kind: 'changed', grid, row, column }));
  const columns = Math.max(...table.map((row) => row.cells.length));
  return { grids: [{ name, left: 0, top: 0, rows: table.length, columns, tint }], tiles, marks, facts: [] };
}
