import {
  keyOf,
  msg,
  padEnd,
  widthOf,
  type CellMark,
  type Grid,
  type LineMark,
  type Mark,
  type Paint,
  type Say,
  type Scene,
  type Tile,
} from '../../core';
import { factsText, isInZone, offsetOfRow, shownRows } from './scene';

export type Tone = Paint | 'faint' | 'alarm' | 'cleared' | 'overflowed';

/** Colours a piece of text. With `isSolid`, the tone is the background. `own` is a `#rrggbb` that replaces the tone. */
export type Colourist = (text: string, tone: Tone, isSolid: boolean, own?: string) => string;

const PLAIN: Colourist = (text) => text;

/** Every cell is two characters wide, with room for the axes above and to the left. */
class TextGrid {
  private readonly lines: string[][] = [];

  put(column: number, line: number, text: string): void {
    while (this.lines.length <= line + 1) this.lines.push([]);
    const cells = this.lines[line + 1];
    if (cells) cells[column + 2] = text;
  }

  toLines(): string[] {
    return this.lines.map((cells) =>
      Array.from(cells, (cell: string | undefined) => cell ?? '  ')
        .join('')
        .trimEnd(),
    );
  }
}

const SIGNS: Partial<Record<CellMark['kind'], string>> = {
  landed: '*',
  obstacle: '!',
  differs: '?',
  wanted: '?',
  corner: '+',
};

type Signs = (column: number, row: number) => string | undefined;

function toneOf(sign: string | undefined): Tone {
  return sign === '!' || sign === '?' ? 'alarm' : 'faint';
}

function cellText(tile: Tile | undefined, sign: string | undefined, isZone: boolean, colour: Colourist): string {
  if (!tile) return colour(`${isZone ? ':' : '.'}${sign ?? ' '}`, toneOf(sign), false);
  const { letter = tile.paint.length === 1 ? tile.paint : 'X' } = tile;
  if (tile.role === 'ghost') return colour(`${letter.toLowerCase()}${sign ?? ' '}`, tile.paint, false, tile.colour);
  return colour(`${letter}${sign ?? (tile.role === 'active' ? '@' : ' ')}`, tile.paint, true, tile.colour);
}

/** A mark beyond a wall or the floor goes in the margin beside it. */
function signsOn({ name, columns }: Grid, marks: readonly Mark[]): Signs {
  const signs = new Map<string, string>();
  for (const mark of marks) {
    if ('axis' in mark || mark.grid !== name) continue;
    const sign = SIGNS[mark.kind];
    const [column, row] = [Math.max(-1, Math.min(mark.column, columns)), Math.max(-1, mark.row)];
    if (sign) signs.set(keyOf({ grid: name, column, row }), sign);
  }
  return (column, row) => signs.get(keyOf({ grid: name, column, row }));
}

function drawMargins(canvas: TextGrid, grid: Grid, signAt: Signs, colour: Colourist): void {
  const put = (column: number, row: number, digit = ' '): void => {
    const sign = signAt(column, row);
    if (digit === ' ' && !sign) return;
    const mark = sign ? colour(sign, toneOf(sign), false) : ' ';
    const text = column === grid.columns ? `${mark} ` : colour(digit, 'faint', false) + mark;
    canvas.put(grid.left + column, grid.top + offsetOfRow(grid, row), text);
  };
  for (let column = 0; column < grid.columns; column++) put(column, -1, String(column % 10));
  for (const row of [-1, ...shownRows(grid)]) {
    const [tens, units] = (row === -1 ? '' : String(row)).padStart(2);
    if (tens !== ' ') canvas.put(grid.left - 2, grid.top + offsetOfRow(grid, row), colour(` ${tens}`, 'faint', false));
    put(-1, row, units);
    put(grid.columns, row);
  }
}

function drawLineMark(canvas: TextGrid, grid: Grid, { kind, axis, line }: LineMark, colour: Colourist): void {
  const text = colour(`${axis === 'row' ? '<' : '^'}${kind === 'cleared' ? '+' : '-'}`, kind, false);
  if (axis === 'row') canvas.put(grid.left + grid.columns, grid.top + offsetOfRow(grid, line), text);
  else canvas.put(grid.left + line, grid.top + grid.rows, text);
}

/** A fold is a line of tildes, with the number of its rows in the middle if there is room. */
function drawFolds(canvas: TextGrid, grid: Grid, say: Say, colour: Colourist): void {
  const width = 2 * grid.columns - 1;
  for (const { first, count, hidesTiles } of grid.folds ?? []) {
    const words = ` ${say(msg('scene.folded', { count, hidesTiles }))} `;
    const middle = widthOf(words) + 2 <= width ? words : '';
    const spare = width - widthOf(middle);
    const text = '~'.repeat(Math.floor(spare / 2)) + middle + '~'.repeat(Math.ceil(spare / 2));
    const line = grid.top + offsetOfRow(grid, first);
    canvas.put(grid.left, line, `${colour(text, 'faint', false)} `);
    for (let column = 1; column < grid.columns; column++) canvas.put(grid.left + column, line, '');
  }
}

/** The scene in ASCII, a string a line. It reads the same without colour. */
export function sceneLines(scene: Scene, say: Say, colour: Colourist = PLAIN): string[] {
  const canvas = new TextGrid();
  const tiles = new Map(scene.tiles.map((tile) => [keyOf(tile), tile]));
  for (const grid of scene.grids) {
    const signAt = signsOn(grid, scene.marks);
    if (grid.title) canvas.put(grid.left, grid.top - 1, colour(say(grid.title), 'faint', false));
    else drawMargins(canvas, grid, signAt, colour);
    for (const row of shownRows(grid)) {
      for (let column = 0; column < grid.columns; column++) {
        const tile = tiles.get(keyOf({ grid: grid.name, column, row }));
        if (tile || !grid.title) {
          const text = cellText(tile, signAt(column, row), isInZone(grid, column, row), colour);
          canvas.put(grid.left + column, grid.top + offsetOfRow(grid, row), text);
        }
      }
    }
    drawFolds(canvas, grid, say, colour);
    for (const mark of scene.marks)
      if ('axis' in mark && mark.grid === grid.name) drawLineMark(canvas, grid, mark, colour);
  }
  return [...canvas.toLines(), '', factsText(scene, say)];
}

/** Two blocks of plain text in columns. */
export function sideBySide(lefts: readonly string[], rights: readonly string[]): string[] {
  const width = Math.max(...lefts.map(widthOf)) + 4;
  return Array.from({ length: Math.max(lefts.length, rights.length) }, (_, index) =>
    (padEnd(lefts[index] ?? '', width) + (rights[index] ?? '')).trimEnd(),
  );
}
