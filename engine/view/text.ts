import type { CellMark, Grid, LineMark, Paint, Tile } from '../rules/presenter';
import { keyOf, offsetOfRow, type Scene } from './scene';

export type Tone = Paint | 'faint' | 'alarm' | 'cleared' | 'overflowed';

/** Colours a piece of text. `isSolid` asks for the tone as its background. */
export type Colourist = (text: string, tone: Tone, isSolid: boolean) => string;

const PLAIN: Colourist = (text) => text;

/** Every cell is two characters wide, with room for the axes above and to the left. */
class Canvas {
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

const SIGNS: Partial<Record<CellMark['kind'], string>> = { landed: '*', obstacle: '!', differs: '?', corner: '+' };

function cellText(tile: Tile | undefined, sign: string | undefined, isZone: boolean, colour: Colourist): string {
  const isAlarm = sign === '!' || sign === '?';
  if (!tile) return colour(`${isZone ? ':' : '.'}${sign ?? ' '}`, isAlarm ? 'alarm' : 'faint', false);
  const letter = tile.paint.length === 1 ? tile.paint : 'X';
  if (tile.role === 'ghost') return colour(`${letter.toLowerCase()}${sign ?? ' '}`, tile.paint, false);
  return colour(`${letter}${sign ?? (tile.role === 'active' ? '@' : ' ')}`, tile.paint, true);
}

function drawAxes(canvas: Canvas, grid: Grid, colour: Colourist): void {
  if (grid.title) return canvas.put(grid.left, grid.top - 1, colour(grid.title, 'faint', false));
  const axisLine = grid.upward ? grid.top + grid.rows : grid.top - 1;
  for (let column = 0; column < grid.columns; column++) {
    canvas.put(grid.left + column, axisLine, colour(`${column} `, 'faint', false));
  }
  for (let row = 0; row < grid.rows; row++) {
    const [tens, units] = String(row).padStart(2);
    const line = grid.top + offsetOfRow(grid, row);
    if (tens !== ' ') canvas.put(grid.left - 2, line, colour(` ${tens}`, 'faint', false));
    canvas.put(grid.left - 1, line, colour(`${units} `, 'faint', false));
  }
}

function drawLineMark(canvas: Canvas, grid: Grid, { kind, axis, first }: LineMark, colour: Colourist): void {
  const text = colour(`${axis === 'row' ? '<' : '^'}${kind === 'cleared' ? '+' : '-'}`, kind, false);
  if (axis === 'row') canvas.put(grid.left + grid.columns, grid.top + offsetOfRow(grid, first), text);
  else canvas.put(grid.left + first, grid.top + grid.rows, text);
}

/** The scene in ASCII, a string a line. It reads the same without colour. */
export function sceneLines(scene: Scene, colour: Colourist = PLAIN): string[] {
  const canvas = new Canvas();
  const tiles = new Map(scene.tiles.map((tile) => [keyOf(tile), tile]));
  const signs = new Map(
    scene.marks.flatMap((mark) =>
      'axis' in mark || !SIGNS[mark.kind] ? [] : [[keyOf(mark), SIGNS[mark.kind]] as const],
    ),
  );
  for (const grid of scene.grids) {
    drawAxes(canvas, grid, colour);
    for (let row = 0; row < grid.rows; row++) {
      for (let column = 0; column < grid.columns; column++) {
        const key = keyOf({ grid: grid.name, column, row });
        const tile = tiles.get(key);
        if (tile || !grid.title) {
          const text = cellText(tile, signs.get(key), isInZone(grid, column, row), colour);
          canvas.put(grid.left + column, grid.top + offsetOfRow(grid, row), text);
        }
      }
    }
    for (const mark of scene.marks)
      if ('axis' in mark && mark.grid === grid.name) drawLineMark(canvas, grid, mark, colour);
  }
  return [...canvas.toLines(), '', factsText(scene)];
}

export function factsText({ facts }: Scene, separator = '  '): string {
  return facts.map(({ label, value }) => `${label} ${value}`).join(separator);
}

export function isInZone({ zone }: Grid, column: number, row: number): boolean {
  const line = zone?.axis === 'row' ? row : column;
  return zone !== undefined && line >= zone.first && line <= zone.last;
}

/** Two blocks of plain text in columns, each under its title. */
export function sideBySide(titles: readonly [string, string], left: string, right: string): string[] {
  const lefts = [titles[0], ...left.split('\n')];
  const rights = [titles[1], ...right.split('\n')];
  const width = Math.max(...lefts.map((line) => line.length)) + 4;
  return Array.from({ length: Math.max(lefts.length, rights.length) }, (_, index) =>
    ((lefts[index] ?? '').padEnd(width) + (rights[index] ?? '')).trimEnd(),
  );
}
