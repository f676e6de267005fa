import { cropped, readPicture, rowCountOf, type Picture, type Placement, type Values } from '../shared';
import { finalPictureOf, type Expected, type PrintInterval } from './expected';
import type { Row } from './text/rows';

/** A board that is printed repeatedly, `period` rows apart. The placement is that of its first print. */
export interface Track {
  readonly expected: Expected;
  readonly rows: readonly Row[];
  readonly placement: Placement;
  readonly values: Values;
  readonly period: number;
}

/** A print, and the interval that it belongs to. Both are indices from 0. */
export interface ComparedPrint {
  readonly print: number;
  readonly interval: number;
  readonly yours: Picture;
  readonly right: Picture;
}

/** The result of comparing one track with the game. */
export interface Judgement {
  readonly track: Track;
  /** True if there is exactly one print for each interval. */
  readonly isSteady: boolean;
  readonly comparedPrints: readonly ComparedPrint[];
  /** The interval in which the board first went wrong. The print that shows this may belong to the next interval. */
  readonly wrong?: { readonly interval: number; readonly shown: ComparedPrint };
  /** A print that does not match, but without enough evidence to call the program wrong. */
  readonly doubt?: { readonly interval: number; readonly print: number };
  /** How many prints were skipped because they seem to be from the middle of a drop. */
  readonly skippedCount: number;
}

/** Whether the output ends with the answer that the judge expects. */
export interface PrintedAnswer {
  readonly is: 'right' | 'wrong' | 'absent';
  /** The printed tile count minus the right one. */
  readonly surplus: number;
}

/**
 * True if the rows can be one board: they are all adjacent or all separated, and their form changes at most once (where
 * a board beside them ends).
 */
export function isOneBlock(rows: readonly Row[], placement: Placement): boolean {
  const second = rows[placement.top + 1]?.opensBlock;
  let changes = 0;
  for (let row = placement.top + 1; row < placement.top + rowCountOf(placement); row++)
    if (rows[row]?.opensBlock !== second || (rows[row]?.form !== rows[row - 1]?.form && ++changes > 1)) return false;
  return true;
}

export function cellCountOf({ placement }: Track): number {
  return placement.lanes * placement.lines;
}

export function topRowOf({ rows, placement, period }: Track, print: number): Row | undefined {
  return rows[placement.top + print * period];
}

/**
 * The picture in the print with this index. Undefined past the last print, or if its layout differs from the first
 * print's.
 */
export function printOf({ rows, placement, values, period }: Track, print: number): Picture | undefined {
  const down = print * period;
  for (let row = placement.top, end = row + rowCountOf(placement); row < end; row++) {
    const first = rows[row];
    const now = rows[row + down];
    if (!first || first.form !== now?.form) return undefined;
    if (row > placement.top && first.opensBlock !== now.opensBlock) return undefined;
  }
  return readPicture(rows, placement, values, down);
}

/** The prints, as far as they can be read. */
export function printsOf(track: Track, most: number): Picture[] {
  const prints: Picture[] = [];
  for (
    let print = printOf(track, 0);
    print !== undefined && prints.length < most;
    print = printOf(track, prints.length)
  )
    prints.push(print);
  return prints;
}

/** The index of the interval's first moment, at or after `from`, that equals the print. -1 if there is none. */
export function momentShown(track: Track, { moments }: PrintInterval, print: Picture, from = 0): number {
  return moments.findIndex(({ picture }, index) => index >= from && cropped(picture, cellCountOf(track)) === print);
}

/** The intervals whose final board is in a print, together with every line that the interval touches. */
export function endsShownBy({ track, comparedPrints }: Judgement): number[] {
  return comparedPrints.flatMap(({ interval: index, yours }) => {
    const interval = track.expected.intervals[index];
    const isWhole = interval?.moments.every(({ picture }) => picture.length <= cellCountOf(track));
    return interval && isWhole && yours === finalPictureOf(interval) ? index : [];
  });
}

/** The first interval with a tile in the light zone or hidden rows. If there is none, the number of intervals. */
export function firstInZone({ expected: { intervals, shape } }: Track): number {
  const first = intervals.findIndex(({ moments }) =>
    moments.some(({ picture }) => picture.length > shape.lanes * shape.coreLines),
  );
  return first < 0 ? intervals.length : first;
}

/** The evidence that a track is a board: the cells in its leading right prints, without empty or repeated prints. */
export function evidenceIn(track: Track, comparedPrints: readonly ComparedPrint[]): number {
  const wrong = comparedPrints.findIndex(({ yours, right }) => yours !== right);
  const run = comparedPrints.slice(0, wrong < 0 ? undefined : wrong);
  const { lanes, coreLines } = track.expected.shape;
  return run.filter(({ yours }, at) => yours !== '' && yours !== run[at - 1]?.yours).length * lanes * coreLines;
}

/**
 * Three prints of a judge's dark lines, which rarely match by chance. A lower value would take other grids for boards,
 * and a higher one would give no verdict on short games.
 */
export const ENOUGH_EVIDENCE = 48;
