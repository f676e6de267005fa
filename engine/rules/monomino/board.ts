import type { Board, MonominoEvent, RowColumn, Side } from './model';

export const LANES = 4;
export const LINES = 6;
export const LIGHT_LINES = 2;
export const SIDES: readonly Side[] = ['green', 'blue'];
export const EMPTY_BOARD: Board = { tiles: 0, sideways: 0, lengthways: 0 };

const ALL_CELLS = (1 << (LANES * LINES)) - 1;

export function lineMask(line: number): number {
  return 0b1111 << (line * LANES);
}

/** Lines 0 to `line`. */
export function maskThrough(line: number): number {
  return (1 << ((line + 1) * LANES)) - 1;
}

function bitOf(side: Side, cell: RowColumn | undefined): number {
  if (!cell) return 0;
  return 1 << (side === 'green' ? cell[0] * LANES + cell[1] : cell[1] * LANES + cell[0]);
}

/** The cells of one block, which has at most two. */
export function maskOf(side: Side, cells: readonly RowColumn[]): number {
  return (bitOf(side, cells[0]) | (cells.length > 1 ? bitOf(side, cells[1]) : 0)) & ALL_CELLS;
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

/** How many lines a block can slide before it meets a tile or the far edge. */
export function slideDistance(tiles: number, block: number): number {
  const obstacles = tiles | ~ALL_CELLS;
  let distance = 0;
  while (((block << ((distance + 1) * LANES)) & obstacles) === 0) distance++;
  return distance;
}

function withBlock(board: Board, block: number): Board {
  return {
    tiles: board.tiles | block,
    sideways: board.sideways | (block & (block >> 1)),
    lengthways: board.lengthways | (block & (block >> LANES)),
  };
}

/** Half of a cut domino is a monomino. */
function without(board: Board, cells: number): Board {
  return {
    tiles: board.tiles & ~cells,
    sideways: board.sideways & ~cells,
    lengthways: board.lengthways & ~(cells | (cells >> LANES)),
  };
}

function slide(cells: number, moving: number, by: number): number {
  return (cells & ~moving) | (((cells & moving) << (by * LANES)) & ALL_CELLS);
}

export function boardAfter(board: Board, event: MonominoEvent): Board {
  switch (event.type) {
    case 'landed':
      return withBlock(board, maskOf(event.board, event.cells));
    case 'cleared':
    case 'overflowed': {
      let gone = 0;
      for (const line of event.lines) gone |= lineMask(line);
      return without(board, gone);
    }
    case 'shifted': {
      const moving = maskThrough(event.through);
      return {
        tiles: slide(board.tiles, moving, event.by),
        sideways: slide(board.sideways, moving, event.by),
        lengthways: slide(board.lengthways, moving, event.by),
      };
    }
    case 'fell':
      return event.blocks.reduce((current, { cells, by }) => {
        const block = maskOf(event.board, cells);
        return withBlock(without(current, block), slide(block, block, by));
      }, board);
  }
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
