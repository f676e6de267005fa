// Mistakes in how far a block slides.
import { msg, type Blocks } from '../../../core';
import { LANES, LINES, maskThrough, slideDistance } from '../../../game';
import {
  cellsIn,
  firstCell,
  GROUPS,
  HALVES,
  laneOf,
  lineOf,
  mixUpsFor,
  mostDistance,
  moved,
  OUTSIDES,
  PARTS,
  shapeOf,
  SHAPES,
  type Outside,
  type Part,
} from './blocks';
import { lineCells, mistake, type Change, type Mistake } from './mistake';
import type { Simulation } from './program';

type Slide = Simulation['slide'];

function slides(blocks: Blocks, instead: (slide: Slide) => Slide): Change {
  return ({ slide }) => {
    const mistaken = instead(slide);
    return {
      slide: (tiles, block, other) => (blocks.includes(shapeOf(block)) ? mistaken : slide)(tiles, block, other),
    };
  };
}

/** Whether the tiles stop the leading cells from moving to `next`. */
type Test = (tiles: number, next: number, otherLane: number) => boolean | undefined;

function stopsWhen(blocks: Blocks, test: Test): Change {
  return slides(blocks, () => (tiles, block, otherLane) => {
    const lead = shapeOf(block) === 'along' ? cellsIn(block, 'second') : block;
    let distance = 0;
    for (; distance < mostDistance(block); distance++) {
      const stops = test(tiles, lead << ((distance + 1) * LANES), otherLane);
      if (stops === undefined) return undefined;
      if (stops) break;
    }
    return distance;
  });
}

/** A look outside the board may also find a wall, since `undefined` is not 0. */
const SIGHTS: readonly (Outside | 'wall')[] = [...OUTSIDES, 'wall'];

function looksOff({ blocks, half }: Part, lines: number, lanes: (cell: number, otherLane: number) => number): Change[] {
  return SIGHTS.map((outside) =>
    stopsWhen(blocks, (tiles, next, otherLane) => {
      const part = cellsIn(next, half);
      const probe = moved(
        part,
        lines,
        lanes(laneOf(firstCell(next)), otherLane),
        outside === 'wall' ? 'undefined' : outside,
      );
      return probe === undefined ? outside === 'wall' || undefined : (((next & ~part) | probe) & tiles) !== 0;
    }),
  );
}

function deepestFit(tiles: number, block: number): number {
  let distance = mostDistance(block);
  while (distance > 0 && (block << (distance * LANES)) & tiles) distance--;
  return distance;
}

const BOUNDS = GROUPS.flatMap((blocks): Mistake[] => [
  mistake(
    'lands-in-holes',
    (on) => (blocks === SHAPES ? msg('landing.holes') : msg('landing.holesFor', { on, blocks })),
    slides(blocks, () => deepestFit),
  ),
  ...[4, 3, 2, 1, 0].map((line) =>
    mistake(
      'stops-short',
      (on) => msg('landing.stopsShort', { on, blocks, line }),
      slides(
        blocks,
        (slide) => (tiles, block, other) =>
          lineOf(block) >= line ? 0 : slide(tiles | (maskThrough(LINES - 1) & ~maskThrough(line)), block, other),
      ),
    ),
  ),
  ...[[2], [5], [2, 3], [4, 5], [2, 3, 4]].map((lines) => {
    const seen = ~lineCells(lines);
    return mistake(
      'passes-tiles',
      (on) => msg('landing.passes', { on, blocks, lines }),
      slides(blocks, (slide) => (tiles, block, other) => slide(tiles & seen, block, other)),
    );
  }),
  mistake(
    'passes-tiles',
    (on) => msg('landing.passesAll', { on, blocks }),
    stopsWhen(blocks, () => false),
  ),
  ...[1, -1, 2].map((by) =>
    mistake(
      'stops-off',
      (on) => msg('landing.stopsOff', { on, blocks, by }),
      slides(blocks, (slide) => (tiles, block, other) => {
        const distance = slide(tiles, block, other);
        if (distance === undefined || distance === mostDistance(block)) return distance;
        return distance >= by ? distance - by : undefined;
      }),
    ),
  ),
]);

const ACROSS_HALVES = HALVES.map((half): Part => ({ blocks: ['across'], half }));

/** Only the leading tile of a domino that lies along its way is ever checked. */
const CHECKED = PARTS.filter(
  ({ blocks, half }) =>
    half === 'whole' || (half === 'first' ? blocks.includes('across') : blocks.length === 1 && blocks[0] === 'across'),
);

const CHECKS: readonly Mistake[] = [
  ...ACROSS_HALVES.map((part) =>
    mistake(
      'half-unchecked',
      (on) => msg('landing.unchecked', { on, ...part }),
      stopsWhen(part.blocks, (tiles, next) => (tiles & next & ~cellsIn(next, part.half)) !== 0),
    ),
  ),
  mistake(
    'both-halves-blocked',
    (on) => msg('landing.bothBlocked', { on }),
    stopsWhen(['across'], (tiles, next) => (next & ~tiles) === 0),
  ),
  mistake(
    'both-halves-blocked',
    () => msg('landing.twoNeeded'),
    stopsWhen(SHAPES, (tiles, next) => shapeOf(next) === 'across' && (next & ~tiles) === 0),
  ),
  mistake(
    'half-lands-alone',
    (on) => msg('landing.deeperHalf', { on }),
    slides(
      ['across'],
      () => (tiles, block) => Math.max(...HALVES.map((half) => slideDistance(tiles, cellsIn(block, half)))),
    ),
  ),
  ...mixUpsFor('across').flatMap((blocks) =>
    SIGHTS.map((outside) =>
      mistake(
        'wrong-shape-test',
        (on) => msg('landing.checksWide', { on, blocks }),
        () => ({
          slide(tiles, block) {
            const first = shapeOf(block) === 'across' ? firstCell(block) : block;
            if (!blocks.includes(shapeOf(block))) return slideDistance(tiles, first);
            const beside = moved(first, 0, 1);
            if (beside === undefined && outside !== 'lost') return outside === 'wall' ? 0 : undefined;
            return slideDistance(tiles, first | (beside ?? 0));
          },
        }),
      ),
    ),
  ),
  ...CHECKED.flatMap((part) => [
    mistake(
      'check-inverted',
      (on) => msg('landing.inverted', { on, ...part }),
      stopsWhen(part.blocks, (tiles, next) => ((tiles ^ cellsIn(next, part.half)) & next) !== 0),
    ),
    ...[1, -1, -2].flatMap((by) =>
      looksOff(part, by, () => 0).map((change) =>
        mistake('looks-off', (on) => msg('landing.looksAhead', { on, ...part, by }), change),
      ),
    ),
    ...[1, -1, 2, -2].flatMap((by) =>
      looksOff(part, 0, () => by).map((change) =>
        mistake('looks-off', (on) => msg('landing.looksAside', { on, ...part, by }), change),
      ),
    ),
    ...looksOff(part, 0, (lane, other) => other - lane).map((change) =>
      mistake('looks-off', (on) => msg('landing.looksByOther', { on, ...part }), change),
    ),
  ]),
];

export const SLIDING: readonly Mistake[] = [...BOUNDS, ...CHECKS];
