// Mistakes in which cells are written, once a block has stopped.
import { msg } from '../../../core';
import {
  cellsIn,
  firstCell,
  GROUPS,
  laneOf,
  lineOf,
  mixUpsFor,
  mostDistance,
  moved,
  OUTSIDES,
  PARTS,
  shapeOf,
  type Outside,
  type Part,
} from './blocks';
import { ALL_LANES, ALL_LINES, mistake, type Change, type Mistake } from './mistake';

interface Landing {
  readonly block: number;
  readonly distance: number;
  readonly otherLane: number;
}

/** `instead` gives the cells that are written, from those that should be. */
function writes({ blocks, half }: Part, instead: (cells: number, landing: Landing) => number | undefined): Change {
  return ({ place }) => ({
    place(block, distance, otherLane) {
      const cells = place(block, distance, otherLane);
      if (!cells || !blocks.includes(shapeOf(block))) return cells;
      const part = cellsIn(cells, half);
      const written = instead(part, { block, distance, otherLane });
      return written === undefined ? undefined : (cells & ~part) | written;
    },
  });
}

/** One tile is written for every block, and a test of `t` adds the second of a domino. */
function addsSecond(shape: 'across' | 'along', blocks: Part['blocks'], outside: Outside): Change {
  return ({ place }) => ({
    place(block, distance, otherLane) {
      const cells = place(block, distance, otherLane);
      if (!cells) return cells;
      const lead = cellsIn(cells, shapeOf(block) === 'along' ? 'second' : 'first');
      const kept = shapeOf(block) === shape ? lead : cells;
      const second = !blocks.includes(shapeOf(block))
        ? 0
        : shape === 'across'
          ? moved(lead, 0, 1, outside)
          : moved(lead, -1, 0, outside);
      return second === undefined ? undefined : kept | second;
    },
  });
}

export const WRITING: readonly Mistake[] = [
  ...GROUPS.map((blocks) =>
    mistake(
      'lost-at-edge',
      (on) => msg('landing.lostAtEdge', { on, blocks }),
      writes({ blocks, half: 'whole' }, (cells, { block, distance }) => (distance === mostDistance(block) ? 0 : cells)),
    ),
  ),
  ...(['across', 'along'] as const).flatMap((shape) =>
    mixUpsFor(shape).flatMap((blocks) =>
      OUTSIDES.map((outside) =>
        mistake(
          'wrong-shape-test',
          (on) => msg('landing.secondFor', { on, blocks, shape }),
          addsSecond(shape, blocks, outside),
        ),
      ),
    ),
  ),
  ...PARTS.flatMap((part): Mistake[] => [
    mistake(
      'tile-lost',
      (on) => msg('landing.lost', { on, ...part }),
      writes(part, () => 0),
    ),
    ...OUTSIDES.flatMap((outside) => [
      ...[1, -1, 2, -2].flatMap((by) => [
        mistake(
          'written-off',
          (on) => msg('landing.writtenAhead', { on, ...part, by }),
          writes(part, (cells) => moved(cells, by, 0, outside)),
        ),
        mistake(
          'written-off',
          (on) => msg('landing.writtenAside', { on, ...part, by }),
          writes(part, (cells) => moved(cells, 0, by, outside)),
        ),
      ]),
      mistake(
        'written-off',
        (on) => msg('landing.writtenByOther', { on, ...part }),
        writes(part, (cells, { block, otherLane }) => moved(cells, 0, otherLane - laneOf(firstCell(block)), outside)),
      ),
    ]),
    ...ALL_LINES.map((line) =>
      mistake(
        'written-off',
        (on) => msg('landing.writtenOnLine', { on, ...part, line }),
        writes(part, (cells) => cells && moved(cells, line - lineOf(cells), 0)),
      ),
    ),
    ...ALL_LANES.map((lane) =>
      mistake(
        'written-off',
        (on) => msg('landing.writtenInLane', { on, ...part, lane }),
        writes(part, (cells) => cells && moved(cells, 0, lane - laneOf(firstCell(cells)))),
      ),
    ),
  ]),
];
