// Mistakes in what falls after a clear.
import { msg, type Blocks } from '../../../core';
import {
  cellsOf,
  evolveBoard,
  fallOneByOne,
  LANES,
  LINES,
  maskOf,
  maskThrough,
  phasesWith,
  shiftAsOne,
  slideDistance,
  type Fall,
  type Gravity,
} from '../../../game';
import { cellsIn, firstCell, GROUPS, lineOf, PARTS, shapeOf, type Part } from './blocks';
import { ALL_LINES, changed, laneBits, LANES_LEFT_OUT, lineCells, mistake, type Change, type Mistake } from './mistake';
import { keepCells, onEveryLine } from './program';

/** How far a block goes, among the other tiles. */
type Distance = (others: number, block: number, cleared: readonly number[]) => number;

export function fallingBy(distance: Distance, isNearFirst = false): Gravity {
  return (board, side, cleared) => {
    const blocks: number[] = [];
    for (let waiting = board.tiles; waiting !== 0;) {
      const cell = 1 << (31 - Math.clz32(waiting));
      const block = cell | (board.sideways & (cell >> 1)) | (board.lengthways & (cell >> LANES));
      waiting &= ~block;
      blocks.push(block);
    }
    const fell: Fall[] = [];
    let { tiles } = board;
    for (const block of isNearFirst ? blocks.reverse() : blocks) {
      const by = distance(tiles & ~block, block, cleared);
      tiles = (tiles & ~block) | (block << (by * LANES));
      if (by > 0) fell.push({ cells: cellsOf(side, block), by });
    }
    return fell.length > 0 ? { type: 'fell', board: side, blocks: fell } : undefined;
  };
}

function falls(distance: Distance, isNearFirst = false): Change {
  return () => ({ gravity: fallingBy(distance, isNearFirst) });
}

/** Cuts the dominoes that lie across from any of these lanes to the next, and then makes the change. */
function cutting(lanes: number, change: Change = () => ({})): Change {
  return (program, side) => {
    const { gravity } = changed(program, change, side);
    return {
      gravity(board, ...rest) {
        board.sideways &= ~onEveryLine(lanes);
        return gravity(board, ...rest);
      },
    };
  };
}

/** A part of a block that falls is not written where it arrives, or not erased where it was. */
function movesBadly({ blocks, half }: Part, how: 'lost' | 'copied'): Change {
  return ({ gravity }) => ({
    gravity(board, side, cleared) {
      const event = gravity(board, side, cleared);
      if (event?.type !== 'fell') return event;
      for (const fall of event.blocks) {
        const block = maskOf(side, fall.cells);
        evolveBoard(board, { ...event, blocks: [fall] });
        if (!blocks.includes(shapeOf(block))) continue;
        if (how === 'copied') board.tiles |= cellsIn(block, half);
        else keepCells(board, ~(cellsIn(block, half) << (fall.by * LANES)));
      }
      return { ...event, blocks: [] };
    },
  });
}

const staysIf = (stays: (block: number) => boolean): Change =>
  falls((others, block) => (stays(block) ? 0 : slideDistance(others, block)));

function breaks(blocks: Blocks): Change {
  return ({ gravity }) => ({
    gravity(board, side, cleared) {
      if (blocks.includes('across')) board.sideways = 0;
      if (blocks.includes('along')) board.lengthways = 0;
      return gravity(board, side, cleared);
    },
  });
}

/** Tiles that lie side by side are taken for a domino. */
const sticks: Change = ({ gravity }) => ({
  gravity(board, side, cleared) {
    board.sideways = board.tiles & (board.tiles >> 1) & onEveryLine(0b0111);
    return gravity(board, side, cleared);
  },
});

/** The line scores and things fall, but some of its tiles stay. */
function leaves(lanes: readonly number[]): Change {
  const staying = onEveryLine(laneBits(lanes));
  return () => ({
    clear(turn, lines, phases) {
      const { side } = turn.common;
      turn.events.push({ type: 'cleared', board: side, lines: [], points: phases.points(lines) });
      keepCells(turn.board, staying | ~lineCells(lines));
      const moved = phases.gravity(turn.board, side, lines);
      if (moved) turn.events.push(moved);
      return moved !== undefined;
    },
  });
}

const fallsAsBlocks: Change = () => ({ gravity: fallOneByOne });

/** In 20061. */
export const FALLS_AT_ALL: readonly Mistake[] = [
  mistake(
    'other-problem',
    () => msg('falling.solves19235'),
    // Its waves are part of that problem, so they do not depend on the style.
    () => ({ gravity: fallOneByOne, scan: phasesWith(fallOneByOne).scan }),
  ),
  mistake('blocks-fall', () => msg('falling.blocksFall'), fallsAsBlocks),
  mistake(
    'tiles-fall',
    () => msg('falling.tilesFall'),
    (program, side) => breaks(['across', 'along'])(changed(program, fallsAsBlocks, side), side),
  ),
];

/** In 19235. */
export const FALLING: readonly Mistake[] = [
  mistake(
    'other-problem',
    () => msg('falling.solves20061'),
    () => ({ gravity: shiftAsOne }),
  ),
  mistake('dominoes-break', () => msg('falling.breaks'), breaks(['across', 'along'])),
  ...[0, 1, 2].map((lane) =>
    mistake('dominoes-break', (on) => msg('falling.breaksIn', { on, lanes: [lane, lane + 1] }), cutting(1 << lane)),
  ),
  ...PARTS.flatMap((part) => [
    mistake('lost-in-fall', (on) => msg('falling.lost', { on, ...part }), movesBadly(part, 'lost')),
    mistake('copied-in-fall', (on) => msg('falling.copied', { on, ...part }), movesBadly(part, 'copied')),
  ]),
  mistake(
    'nothing-falls',
    () => msg('falling.nothingFalls'),
    () => ({ gravity: () => undefined }),
  ),
  mistake('tiles-stick', () => msg('falling.sticks'), sticks),
  mistake('fall-order', () => msg('falling.fallOrder'), falls(slideDistance, true)),

  mistake(
    'falls-short',
    () => msg('falling.fallsByCleared'),
    falls((others, block, cleared) => Math.min(cleared.length, slideDistance(others, block))),
  ),
  ...GROUPS.flatMap((blocks) => {
    const forThese = (distance: Distance): Change =>
      falls((others, block, cleared) =>
        (blocks.includes(shapeOf(block)) ? distance : slideDistance)(others, block, cleared),
      );
    return [
      mistake(
        'block-stays',
        (on) => msg('falling.blockStays', { on, blocks }),
        forThese(() => 0),
      ),
      ...[1, 2].map((most) =>
        mistake(
          'falls-short',
          (on) => msg('falling.fallsAtMost', { on, blocks, most }),
          forThese((others, block) => Math.min(most, slideDistance(others, block))),
        ),
      ),
      ...[4, 3].map((line) =>
        mistake(
          'falls-short',
          (on) => msg('falling.fallsTo', { on, blocks, line }),
          forThese((others, block) =>
            lineOf(block) > line ? 0 : slideDistance(others | (maskThrough(LINES - 1) & ~maskThrough(line)), block),
          ),
        ),
      ),
    ];
  }),
  ...(['first', 'second'] as const).map((half) =>
    mistake(
      'falls-through',
      (on) => msg('falling.fallUnchecked', { on, blocks: ['across'], half }),
      falls((others, block) => slideDistance(others, shapeOf(block) === 'across' ? cellsIn(block, half) : block)),
    ),
  ),
  ...[[4], [3, 4], ...[1, 2, 3, 4].map((count) => ALL_LINES.slice(0, count)), [1, 3], [0, 2, 4]].map((lines) =>
    mistake(
      'line-stays',
      (on) => msg('falling.linesStay', { on, lines }),
      staysIf((block) => lines.includes(lineOf(block))),
    ),
  ),
  ...LANES_LEFT_OUT.flatMap((lanes) => {
    const skipped = onEveryLine(laneBits(lanes));
    return [
      ...[(block: number) => (block & ~skipped) === 0, (block: number) => (firstCell(block) & skipped) !== 0].map(
        (stays) => mistake('lane-stays', (on) => msg('falling.lanesStay', { on, lanes }), staysIf(stays)),
      ),
      mistake(
        'lane-stays',
        (on) => msg('falling.lanesStay', { on, lanes }),
        cutting(
          laneBits(lanes),
          staysIf((block) => (firstCell(block) & skipped) !== 0),
        ),
      ),
      mistake('clear-skips-lane', (on) => msg('falling.clearLeaves', { on, lanes }), leaves(lanes)),
    ];
  }),
];
