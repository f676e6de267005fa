import { moved, type XY } from '../../game';
import { differingCells, extraTiles, type Picture } from '../shared';

/** The size of a game's field, with operations on pictures of that size. These pictures are never trimmed. */
export class Frame {
  readonly empty: Picture;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.empty = '.'.repeat(width * height);
  }

  /** Makes a picture from rows, floor first. Rows above the picture are dropped. */
  boardOf(rows: readonly string[]): Picture {
    return rows.slice(0, this.height).join('').padEnd(this.empty.length, '.');
  }

  /** Floor first, up to the highest tile. */
  rowsOf(board: Picture): string[] {
    return Array.from({ length: this.heightOf(board) }, (_, y) => board.slice(y * this.width, (y + 1) * this.width));
  }

  heightOf(board: Picture): number {
    return Math.floor(board.lastIndexOf('#') / this.width) + 1;
  }

  shows(cell: XY): boolean {
    return !this.isPastEdge(cell) && cell[1] < this.height;
  }

  has(board: Picture, cell: XY): boolean {
    return this.shows(cell) && board[cell[1] * this.width + cell[0]] === '#';
  }

  /** Cells outside the picture are lost. */
  with(board: Picture, cells: readonly XY[], paint: '#' | '.' = '#'): Picture {
    let painted = board;
    for (const cell of cells) {
      const at = cell[1] * this.width + cell[0];
      if (this.shows(cell)) painted = painted.slice(0, at) + paint + painted.slice(at + 1);
    }
    return painted;
  }

  /** The tiles of `board` that `other` lacks. */
  minus(board: Picture, other: Picture = this.empty): XY[] {
    return extraTiles(board, other).map(this.cellAt);
  }

  differences(board: Picture, other: Picture): XY[] {
    return differingCells(board, other).map(this.cellAt);
  }

  private readonly cellAt = (index: number): XY => [index % this.width, Math.floor(index / this.width)];

  isPastEdge(cell: XY): boolean {
    return cell[0] < 0 || cell[0] >= this.width || cell[1] < 0;
  }

  /** Every cell above the picture counts as free. */
  fits(board: Picture, cells: readonly XY[]): boolean {
    return cells.every((cell) => !this.isPastEdge(cell) && !this.has(board, cell));
  }

  /** Whether `picture` is `stack` with a piece on `cells`. Cells past an edge may be lost, or wrap round by their index. */
  draws(stack: Picture, cells: readonly XY[], picture: Picture): boolean {
    const { width, height } = this;
    if (cells.some((cell) => this.shows(cell) && !this.has(picture, cell))) return false;
    if (this.with(stack, cells) === picture) return true;
    if (cells.every((cell) => this.shows(cell))) return false;
    const wrapped = (carry: number): XY[] =>
      cells.map(([x, y]) => [(x + width) % width, (y - carry * Math.floor(x / width)) % height]);
    return [0, 1].some((carry) => this.with(stack, wrapped(carry)) === picture);
  }

  fallDistance(board: Picture, cells: readonly XY[]): number {
    let distance = 0;
    while (this.fits(board, moved(cells, 0, -distance - 1))) distance++;
    return distance;
  }

  fullRows(board: Picture): number[] {
    return this.rowsOf(board).flatMap((row, y) => (row.includes('.') ? [] : [y]));
  }

  cleared(board: Picture): Picture {
    return this.boardOf(this.rowsOf(board).filter((row) => row.includes('.')));
  }
}
