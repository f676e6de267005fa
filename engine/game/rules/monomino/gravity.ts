import { cellsOf, LANES, LINES, maskThrough, slideDistance } from './board';
import type { Board, Fall, MonominoEvent, Side } from './model';

/** The event that moves tiles after the `cleared` lines are emptied, if any. The two problems differ only in this. */
export type Gravity = (board: Board, side: Side, cleared: readonly number[]) => MonominoEvent | undefined;

/**
 * 20061: everything before the cleared lines shifts together. Those lines are adjacent, since one block filled them.
 */
export const shiftAsOne: Gravity = (board, side, cleared) => {
  const through = (cleared[0] ?? 0) - 1;
  if ((board.tiles & maskThrough(through)) === 0) return undefined;
  return { type: 'shifted', board: side, through, by: cleared.length };
};

/** 19235: each block falls separately. Blocks are visited from the far end, so their supports have already fallen. */
export const fallOneByOne: Gravity = (board, side) => {
  const blocks: Fall[] = [];
  let waiting = board.tiles;
  let settled = 0;
  for (let cell = 1 << (LINES * LANES - 1); waiting !== 0; cell >>= 1) {
    if ((waiting & cell) === 0) continue;
    const block = cell | (board.sideways & (cell >> 1)) | (board.lengthways & (cell >> LANES));
    const by = slideDistance(settled, block);
    waiting &= ~block;
    settled |= block << (by * LANES);
    if (by > 0) blocks.push({ cells: cellsOf(side, block), by });
  }
  return blocks.length > 0 ? { type: 'fell', board: side, blocks } : undefined;
};
