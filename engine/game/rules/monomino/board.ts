// Operations on a judge's board, stored as bit masks. See `Board` for the layout.
import type { Board, MonominoEvent, RowColumn, Side } from './model';

export const LANES = 4;
export const LINES = 6;
export const LIGHT_LINES = 2;
export const SIDES: readonly Side[] = ['green', 'blue'];

const ALL_CELLS = (1 << (LANES * LINES)) - 1;

export function lineMask(line: number): number {
  return 0b1111 << (line * LANES);
}

/** Lines 0 to `line`. */
export function maskThrough(line: number): number {
  return (1 << ((line + 1) * LANES)) - 1;
}

/** The cells of one block, which has one or two. */
export function maskOf(side: Side, cells: readonly RowColumn[]): number {
  const first = cells[0];
  const last = cells[cells.length - 1];
  if (!first || !last) return 0;
  return side === 'green'
    ? ((1 << (first[0] * LANES + first[1])) | (1 << (last[0] * LANES + last[1]))) & ALL_CELLS
    : ((1 << (first[1] * LANES + first[0])) | (1 << (last[1] * LANES + last[0]))) & ALL_CELLS;
}

function maskOfLines(lines: readonly number[]): number {
  let mask = 0;
  for (let index = 0; index < lines.length; index++) mask |= lineMask(lines[index] ?? 0);
  return mask;
}

export function cellsOf(side: Side, mask: number): RowColumn[] {
  const cells: RowColumn[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) {
    const bit = 31 - Math.clz32(rest & -rest);
    const line = Math.floor(bit / LANES);
    cells.push(side === 'green' ? [line, bit % LANES] : [bit % LANES, line]);
  }
  return cells;
}

/**
 * How many lines a block can slide before it meets a tile or the far edge. It has no loop, to avoid a mispredicted
 * branch.
 */
export function slideDistance(tiles: number, block: number): number {
  let path = block << LANES;
  path |= path << LANES;
  path |= path << (2 * LANES);
  path |= path << (4 * LANES);
  const obstacles = path & (tiles | ~ALL_CELLS);
  return Math.max(0, (Math.clz32(block) >> 2) - (Math.clz32(obstacles & -obstacles) >> 2) - 1);
}

export function emptyBoard(): Board {
  return { tiles: 0, sideways: 0, lengthways: 0 };
}

export function copyBoard({ tiles, sideways, lengthways }: Board): Board {
  return { tiles, sideways, lengthways };
}

function add(board: Board, block: number): void {
  board.tiles |= block;
  board.sideways |= block & (block >> 1);
  board.lengthways |= block & (block >> LANES);
}

/** Removes cells. If that cuts a domino, the remaining half becomes a 1×1 block. */
function remove(board: Board, cells: number): void {
  board.tiles &= ~cells;
  board.sideways &= ~cells;
  board.lengthways &= ~(cells | (cells >> LANES));
}

function slide(cells: number, moving: number, by: number): number {
  return (cells & ~moving) | (((cells & moving) << (by * LANES)) & ALL_CELLS);
}

export function evolveBoard(board: Board, event: MonominoEvent): void {
  switch (event.type) {
    case 'landed':
      return add(board, event.mask ?? maskOf(event.board, event.cells));
    case 'overflowed':
    case 'cleared':
      return remove(board, maskOfLines(event.lines));
    case 'shifted': {
      const moving = maskThrough(event.through);
      board.tiles = slide(board.tiles, moving, event.by);
      board.sideways = slide(board.sideways, moving, event.by);
      board.lengthways = slide(board.lengthways, moving, event.by);
      return;
    }
    case 'fell':
      for (const { cells, by } of event.blocks) {
        const block = maskOf(event.board, cells);
        remove(board, block);
        add(board, slide(block, block, by));
      }
  }
}

export function boardAfter(before: Board, events: readonly MonominoEvent[]): Board {
  const board = copyBoard(before);
  for (const event of events) evolveBoard(board, event);
  return board;
}

export function rowsOf(side: Side, board: Board): string[] {
  const [height, width] = side === 'green' ? [LINES, LANES] : [LANES, LINES];
  const rows: string[] = [];
  for (let row = 0; row < height; row++) {
    let text = '';
    for (let column = 0; column < width; column++) text += board.tiles & maskOf(side, [[row, column]]) ? 'X' : '.';
    rows.push(text);
  }
  return rows;
}

export function countTiles(board: Board): number {
  return cellsOf('green', board.tiles).length;
}
