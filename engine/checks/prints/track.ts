import { cropped, readPicture, rowCountOf, type Picture, type Placement, type Values } from '../shared';
import type { Expected, PrintInterval } from './expected';
import type { Row } from './text/rows';

/** A board that is printed again and again, `period` rows apart. The placement is that of its first print. */
export interface Track {
  readonly expected: Expected;
  readonly rows: readonly Row[];
  readonly placement: Placement;
  readonly values: Values;
  readonly period: number;
}

/** A print, with the turn that it belongs to. Both count from 0. */
export interface ComparedPrint {
  readonly print: number;
  readonly turn: number;
  readonly yours: Picture;
  readonly right: Picture;
}

/** What one track shows of a program. */
export interface Judgement {
  readonly track: Track;
  /** Whether there is one print for each turn. */
  readonly isSteady: boolean;
  readonly sightings: readonly ComparedPrint[];
  /** The first wrong board. It may show a turn later than the one that made it wrong. */
  readonly wrong?: { readonly turn: number; readonly shown: ComparedPrint; readonly mayBeEarlier?: boolean };
  /** A print that is not right, where the evidence does not put it down to the program. */
  readonly doubt?: { readonly turn: number; readonly print: number };
  /** How many prints were passed over as made part-way through a drop. */
  readonly passedOver: number;
}

/** What the prints end with, where a judge expects an answer. */
export interface PrintedAnswer {
  readonly is: 'right' | 'wrong' | 'absent';
  /** How many more tiles it counts than there should be. */
  readonly surplus: number;
}

/** A board's rows follow one another, or else each stands apart. Their form changes once at most, where a neighbour ends. */
export function isOneBlock(rows: readonly Row[], placement: Placement): boolean {
  const second = rows[placement.top + 1]?.opensBlock;
  let changes = 0;
  for (let row = placement.top + 1; row < placement.top + rowCountOf(placement); row++)
    if (rows[row]?.opensBlock !== second || (rows[row]?.form !== rows[row - 1]?.form && ++changes > 1)) return false;
  return true;
}

export function cellsOf({ placement }: Track): number {
  return placement.lanes * placement.lines;
}

export function topRowOf({ rows, placement, period }: Track, print: number): Row | undefined {
  return rows[placement.top + print * period];
}

/** Undefined past the last print, and where the rows are not laid out as those of the first. */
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

/** The index of the first of the turn's moments, from `from` on, that the print shows, or -1. */
export function momentShown(track: Track, { moments }: PrintInterval, print: Picture, from = 0): number {
  return moments.findIndex(({ picture }, index) => index >= from && cropped(picture, cellsOf(track)) === print);
}

/** The first turn in which a tile lies in the light or hidden lines, or else the number of turns. */
export function firstInZone({ expected: { turns, shape } }: Track): number {
  const first = turns.findIndex(({ moments }) =>
    moments.some(({ picture }) => picture.length > shape.lanes * shape.coreLines),
  );
  return first < 0 ? turns.length : first;
}

/** How many cells the right prints have that differ from the one before. Chance seldom gets fifty right. */
export function proofIn(track: Track, sightings: readonly ComparedPrint[]): number {
  const wrong = sightings.findIndex(({ yours, right }) => yours !== right);
  const run = sightings.slice(0, wrong < 0 ? undefined : wrong);
  const { lanes, coreLines } = track.expected.shape;
  return run.filter(({ yours }, at) => yours !== '' && yours !== run[at - 1]?.yours).length * lanes * coreLines;
}

export const ENOUGH_PROOF = 48;
