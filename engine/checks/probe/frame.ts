import type { XY } from '../../game/rules/tetromino/model';
import { moved } from '../../game/rules/tetromino/pieces';

/** A picture's cells as `#` and `.`, row after row from the floor. */
export type Board = string;

/** The size of a game's pictures, and what can be done with boards of that size. */
export class Frame {
  readonly empty: Board;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.empty = '.'.repeat(width * height);
  }

  /** From rows, floor first. Those above the picture are lost. */
  boardOf(rows: readonly string[]): Board {
    return rows.slice(0, this.height).join('').padEnd(this.empty.length, '.');
  }

  /** Floor first, up to the highest tile. */
  rowsOf(board: Board): string[] {
    return Array.from({ length: this.heightOf(board) }, (_, y) => board.slice(y * this.width, (y + 1) * this.width));
  }

  heightOf(board: Board): number {
    return Math.floor(board.lastIndexOf('#') / this.width) + 1;
  }

  shows(cell: XY): boolean {
    return !this.isPastEdge(cell) && cell[1] < this.height;
  }

  has(board: Board, cell: XY): boolean {
    return this.shows(cell) && board[cell[1] * this.width + cell[0]] === '#';
  }

  /** Cells outside the picture are lost. */
  with(board: Board, cells: readonly XY[], paint: '#' | '.' = '#'): Board {
    let painted = board;
    for (const cell of cells) {
      const at = cell[1] * this.width + cell[0];
      if (this.shows(cell)) painted = painted.slice(0, at) + paint + painted.slice(at + 1);
    }
    return painted;
  }

  /** The tiles of `board` that `other` lacks. */
  minus(board: Board, other: Board = this.empty): XY[] {
    const cells: XY[] = [];
    for (let at = board.indexOf('#'); at !== -1; at = board.indexOf('#', at + 1))
      if (other[at] !== '#') cells.push([at % this.width, Math.floor(at / this.width)]);
    return cells;
  }

  isPastEdge(cell: XY): boolean {
    return cell[0] < 0 || cell[0] >= this.width || cell[1] < 0;
  }

  /** All above the picture counts as free. */
  fits(board: Board, cells: readonly XY[]): boolean {
    return cells.every((cell) => !this.isPastEdge(cell) && !this.has(board, cell));
  }

  fallDistance(board: Board, cells: readonly XY[]): number {
    let distance = 0;
    while (this.fits(board, moved(cells, 0, -distance - 1))) distance++;
    return distance;
  }

  fullRows(board: Board): number[] {
    return this.rowsOf(board).flatMap((row, y) => (row.includes('.') ? [] : [y]));
  }

  cleared(board: Board): Board {
    return this.boardOf(this.rowsOf(board).filter((row) => row.includes('.')));
  }
}
