// Chooses the best candidate tracks that do not share any printed cell.
import { columnOf, cropped, isTile, rowCountOf, rowOf, TILE, valueAt, withLines } from '../shared';
import { clearsNothing, finalPictureOf } from './expected';
import type { Candidate } from './search';
import { cellCountOf, firstInZone, isOneBlock, momentShown, printOf, type Track } from './track';

/** Scores closer than this count as a tie. A right print is worth 1, so such a gap comes only from layout bonuses. */
const TIE_MARGIN = 0.6;
/** Scores closer than this cannot tell green from blue. It is less than the bonus for any usual trait of a layout. */
const AMBIGUITY_MARGIN = 0.02;
/** Each tied rival is compared with the whole game, so these limits trade accuracy in ties for speed. */
const MAX_RIVALS = 24;
const MAX_RIVALS_SCANNED = 240;
/** How many prints of a track are checked for overlap with other tracks. */
const OVERLAP_PRINTS = 8;
/** More than the cells in any row, so that a row and a column fit in one number. */
const ROW_STRIDE = 2 ** 14;

/** Identifies the printed cells that the track reads in its first prints. */
function placesOf({ rows, placement, period, expected }: Track): number[] {
  const places: number[] = [];
  for (let print = 0; print < Math.min(OVERLAP_PRINTS, expected.intervals.length); print++)
    for (let at = 0; at < placement.lanes * placement.lines; at++) {
      const row = rows[placement.top + print * period + rowOf(placement, at)];
      if (row) places.push(row.index * ROW_STRIDE + placement.left + columnOf(placement, at));
    }
  return places;
}

/** The number of right prints before the first wrong one. */
function countRightPrints(track: Track): number {
  const { intervals } = track.expected;
  const wrong = intervals.findIndex(
    (interval, index) => momentShown(track, interval, printOf(track, index) ?? '?') < 0,
  );
  return wrong < 0 ? intervals.length : wrong;
}

/**
 * Extends the track to the light zone or hidden rows, if they are printed. Padding and neighbouring grids stop matching
 * sooner than those do.
 */
function widened(track: Candidate, taken: ReadonlySet<number>): Candidate {
  const { intervals, shape } = track.expected;
  const needed = Math.min(countRightPrints(track), Math.max(1, firstInZone(track)));
  const own = new Set(placesOf(track));
  let widest = track;
  for (let lines = shape.coreLines + 1; lines <= shape.lines; lines++) {
    const wider = { ...track, placement: withLines(track.placement, lines) };
    const first = printOf(wider, 0);
    if (
      rowCountOf(wider.placement) > track.period ||
      (shape.grid.hasHiddenRows && !isOneBlock(track.rows, wider.placement))
    )
      break;
    if (first === undefined || (needed === 0 && first.length > cellCountOf(track))) break;
    if (placesOf(wider).some((place) => taken.has(place) && !own.has(place))) break;
    if (
      intervals
        .slice(0, needed)
        .some((interval, index) => momentShown(wider, interval, printOf(wider, index) ?? '?') < 0)
    )
      break;
    widest = wider;
  }
  // A light zone is printed whole or not at all, but a game may print any number of hidden rows.
  return shape.grid.hasHiddenRows || widest.placement.lines === shape.lines ? widest : track;
}

/** Adds a second value for an empty cell, such as a marker left by a clear, if that makes more prints right. */
function withSecondEmpty(track: Candidate): Candidate {
  const { rows, placement, values, period, expected } = track;
  const run = countRightPrints(track);
  const interval = expected.intervals[run];
  const print = printOf(track, run);
  if (!interval || print === undefined || values.are === 'tiles' || clearsNothing(interval)) return track;
  const right = cropped(finalPictureOf(interval), cellCountOf(track));
  const at = Array.from(print).findIndex((cell, index) => cell === TILE && right[index] !== TILE);
  const value = at < 0 ? undefined : valueAt(rows, placement, at, run * period);
  // A positive value may be the id of one misplaced block, so it is never taken as empty.
  if (value === undefined || !isTile(values, value) || Number(value) > 0) return track;
  const other = { ...track, values: { ...values, listed: [...values.listed, value] } };
  return countRightPrints(other) > run ? other : track;
}

export interface Choice {
  readonly track: Candidate;
  /** True if the same cells fit the other board equally well. */
  readonly isAmbiguous: boolean;
}

/** A board has several tracks if it is printed several times per interval. They must all have the same orientation. */
export function choose(candidates: readonly Candidate[]): Choice[] {
  const ranked = candidates.toSorted((a, b) => b.score - a.score);
  const taken = new Set<number>();
  const chosen: Choice[] = [];
  const firstTrackOfBoard = ({ expected }: Track): Candidate | undefined =>
    chosen.find(({ track }) => track.expected.shape === expected.shape)?.track;
  const isAvailable = (track: Candidate): boolean => {
    const first = firstTrackOfBoard(track);
    const follows =
      !first ||
      (first.expected === track.expected &&
        first.placement.floor === track.placement.floor &&
        first.placement.isMirrored === track.placement.isMirrored &&
        track.score >= Math.max(1, first.score / 2));
    return follows && !placesOf(track).some((place) => taken.has(place));
  };

  for (let index = 0; index < ranked.length; index++) {
    const best = ranked[index];
    if (!best || !isAvailable(best)) continue;
    // Two candidates may tie on the sample and differ later. Prefer the one that stays right longer.
    const places = new Set(placesOf(best));
    const rivals = ranked
      .slice(index, index + MAX_RIVALS_SCANNED)
      .filter(
        (rival) =>
          best.score - rival.score < TIE_MARGIN && isAvailable(rival) && placesOf(rival).some((at) => places.has(at)),
      )
      .slice(0, MAX_RIVALS)
      .map((track) => ({ track, run: countRightPrints(track), isNew: Number(!firstTrackOfBoard(track)) }))
      .sort((a, b) => b.run - a.run || b.isNew - a.isNew);
    const { track = best, run = 0 } = rivals[0] ?? {};
    const isAmbiguous = rivals.some(
      (rival) =>
        rival.run === run &&
        rival.track.expected.shape !== track.expected.shape &&
        !firstTrackOfBoard(rival.track) &&
        Math.abs(rival.track.score - track.score) < AMBIGUITY_MARGIN,
    );
    chosen.push({ track, isAmbiguous });
    for (const place of placesOf(track)) taken.add(place);
  }
  return chosen.map((choice) => ({ ...choice, track: withSecondEmpty(widened(choice.track, taken)) }));
}
