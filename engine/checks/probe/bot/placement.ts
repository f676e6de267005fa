// Where the bot puts a piece.
import { boundsOf, moved, type XY } from '../../../game';
import type { Picture, Random } from '../../shared';
import type { Frame } from '../frame';
import { hasGap, range } from '../shapes';

type Cells = readonly XY[];

/**
 * How the bot plays one game.
 * - `tidy` clears rows as soon as it can.
 * - `well` keeps the last column open, to clear several rows at once.
 * - `holes` does the same but leaves holes, so that full rows have other rows between them.
 * - `rough` builds a rough stack, to rotate pieces in.
 */
export type Style = 'tidy' | 'well' | 'holes' | 'rough';

const COST_PER_HOLE: Record<Style, number> = { tidy: 8, well: 8, holes: 2, rough: 1 };
/** These outweigh any difference in the stack's shape. */
const [SPLIT_CLEAR_REWARD, BLOCKED_WELL_COST] = [500, 100];

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export function columnHeights(frame: Frame, stack: Picture): number[] {
  const rows = frame.rowsOf(stack);
  return range(0, frame.width - 1).map((x) => rows.findLastIndex((row) => row[x] === '#') + 1);
}

function costOf(frame: Frame, stack: Picture, landed: Cells, style: Style): number {
  const locked = frame.with(stack, landed);
  const [full, after] = [frame.fullRows(locked), frame.cleared(locked)];
  if (hasGap(full)) return -SPLIT_CLEAR_REWARD;
  const allHeights = columnHeights(frame, after);
  const holes = sum(allHeights) - frame.minus(after).length;
  const keepsWell = (style === 'well' || style === 'holes') && frame.heightOf(stack) < frame.height / 2;
  const heights = keepsWell ? allHeights.slice(0, -1) : allHeights;
  const roughness = sum(heights.map((height, x) => Math.abs(height - (heights[x - 1] ?? height))));
  const blocksWell = keepsWell && full.length < 2 && boundsOf(landed).right === frame.width - 1;
  return (
    COST_PER_HOLE[style] * holes +
    roughness +
    2 * boundsOf(landed).bottom -
    4 * full.length +
    (blocksWell ? BLOCKED_WELL_COST : 0)
  );
}

/** The best place to drop one of `shapes` from the height of `piece`. */
export function choosePlace(
  frame: Frame,
  stack: Picture,
  piece: Cells,
  shapes: readonly Cells[],
  style: Style,
  random: Random,
): Cells {
  const { top } = boundsOf(piece);
  const places = shapes.flatMap((shape) => {
    const own = boundsOf(shape);
    return range(0, frame.width - 1).map((x) => moved(shape, x - own.left, top - own.top));
  });
  const rated = places
    .filter((cells) => frame.fits(stack, cells))
    .map((cells) => moved(cells, 0, -frame.fallDistance(stack, cells)))
    .map((cells) => ({ cells, cost: costOf(frame, stack, cells, style) + random(style === 'rough' ? 16 : 2) }));
  return rated.sort((a, b) => a.cost - b.cost)[0]?.cells ?? piece;
}

/** For a game whose stack can be set: a few rows with one gap, and a tower by the left wall that reaches the top row. */
export function towerStack({ width, height }: Frame, random: Random): string[] {
  const [gap, rows] = [2 + random(width - 3), 1 + random(4)];
  const withGap = `${'#'.repeat(gap)}..`.padEnd(width, '#');
  return range(0, height - 1).map((y) => (y < rows ? withGap : '#'.padEnd(width, '.')));
}
