import type { Shape } from '../../../core';
import {
  BLUE,
  copyBoard,
  emptyBoard,
  evolveBoard,
  GREEN,
  LANES,
  LINES,
  maskOf,
  maskThrough,
  SettlingBoard,
  type Board,
  type Drop,
  type MonominoEvent,
  type Side,
} from '../../../game';
import type { Input } from '../judge';
import { shapeOf } from '../space/blocks';
import { lineCells } from '../space/mistake';
import type { Simulation } from '../space/program';

/** What one drop does on one board, under the right rules. The numbers that are not counts are sets of cells. */
export interface Facts {
  readonly shape: Shape;
  /** Whether `x` equals `y`, so that mixing them up does no harm. */
  readonly isDiagonal: boolean;
  readonly before: number;
  readonly block: number;
  /** The lines of the first wave, and how many waves there are. */
  readonly cleared: readonly number[];
  readonly waves: number;
  /** The tiles that the first wave moves. */
  readonly moved: number;
  readonly falls: readonly { readonly block: number; readonly by: number }[];
  readonly cutsDomino: boolean;
  /** Whether a domino is left with nothing under one half, once all has fallen. */
  readonly leavesHanging: boolean;
  readonly overflow: number;
  /** The tiles just before the light zone is handled. */
  readonly settled: number;
  readonly after: number;
}

const LAST_LINE = lineCells([LINES - 1]);

/** The cells that have a tile or the edge just beyond them. */
export const supported = (tiles: number): number => (tiles >> LANES) | LAST_LINE;

function factsOf(right: Simulation, side: Side, board: Board, drop: Drop): Facts {
  const before = board.tiles;
  const entering = right.enter(side, drop) ?? 0;
  const block = entering << ((right.slide(before, entering, 0) ?? 0) * LANES);
  const common = side === 'green' ? GREEN : BLUE;
  evolveBoard(board, common.landed(block));
  const landed = copyBoard(board);
  const events: MonominoEvent[] = [];
  const turn = new SettlingBoard(common, board, events);
  right.scan(turn, right);
  const { tiles: settled, sideways } = turn.board;
  const hanging = settled & ~supported(settled);
  const waves = events.flatMap((event) => (event.type === 'cleared' ? [event.lines] : []));
  const [cleared = []] = waves;
  const falls = events.flatMap((event) =>
    event.type === 'fell' ? event.blocks.map(({ cells, by }) => ({ block: maskOf(side, cells), by })) : [],
  );
  const gone = lineCells(cleared);
  const motion = events[1];
  right.overflow(turn, right);
  return {
    shape: shapeOf(block),
    isDiagonal: drop.x === drop.y,
    before,
    block,
    cleared,
    waves: waves.length,
    moved:
      motion?.type === 'shifted'
        ? landed.tiles & maskThrough(motion.through)
        : motion?.type === 'fell'
          ? motion.blocks.reduce((all, { cells }) => all | maskOf(side, cells), 0)
          : 0,
    falls,
    cutsDomino: (landed.lengthways & (gone ^ (gone >> LANES))) !== 0,
    leavesHanging: waves.length > 0 && (sideways & (hanging | (hanging >> 1))) !== 0,
    overflow: [0, 1].filter((line) => right.isUsed(settled, line)).length,
    settled,
    after: turn.board.tiles,
  };
}

export function factsOn(right: Simulation, side: Side, drops: Input): Facts[] {
  const board = emptyBoard();
  return drops.map((drop) => factsOf(right, side, board, drop));
}
