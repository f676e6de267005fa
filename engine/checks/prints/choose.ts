// Of all the ways to read the rows, takes the best that do not overlap.
import { columnOf, cropped, isTile, rowCountOf, rowOf, TILE, valueAt, withLines } from '../shared';
import { isQuiet, lastOf } from './expected';
import type { Candidate } from './search';
import { cellsOf, firstInZone, isOneBlock, momentShown, printOf, type Track } from './track';

/** Scores that differ by less than this differ in plausibility alone. */
const TIE = 0.6;
const MOST_RIVALS = 24;
/** How many prints of a track are checked for overlap. */
const CLAIMED_PRINTS = 8;
/** No row has more cells. */
const ROW = 2 ** 14;

function placesOf({ rows, placement, period, expected }: Track): number[] {
  const places: number[] = [];
  for (let print = 0; print < Math.min(CLAIMED_PRINTS, expected.turns.length); print++)
    for (let at = 0; at < placement.lanes * placement.lines; at++) {
      const row = rows[placement.top + print * period + rowOf(placement, at)];
      if (row) places.push(row.index * ROW + placement.left + columnOf(placement, at));
    }
  return places;
}

/** How many turns are right before the first that is not. */
function rightRun(track: Track): number {
  const { turns } = track.expected;
  const wrong = turns.findIndex((turn, index) => momentShown(track, turn, printOf(track, index) ?? '?') < 0);
  return wrong < 0 ? turns.length : wrong;
}

/** Adds the light or hidden lines, as far as they are there. Padding and other grids go wrong before they could. */
function widened(track: Candidate, taken: ReadonlySet<number>): Candidate {
  const { turns, shape } = track.expected;
  const needed = Math.min(rightRun(track), Math.max(1, firstInZone(track)));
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
    if (first === undefined || (needed === 0 && first.length > cellsOf(track))) break;
    if (placesOf(wider).some((place) => taken.has(place) && !own.has(place))) break;
    if (turns.slice(0, needed).some((turn, index) => momentShown(wider, turn, printOf(wider, index) ?? '?') < 0)) break;
    widest = wider;
  }
  // A light zone is there whole or not at all, where a game prints as many hidden rows as it likes.
  return shape.grid.hasHiddenRows || widest.placement.lines === shape.lines ? widest : track;
}

/** A program may have a second value for an empty cell, such as a mark left by a clear. It never stands for a tile. */
function withSecondEmpty(track: Candidate): Candidate {
  const { rows, placement, values, period, expected } = track;
  const run = rightRun(track);
  const turn = expected.turns[run];
  const print = printOf(track, run);
  if (!turn || print === undefined || values.are === 'tiles' || isQuiet(turn)) return track;
  const right = cropped(lastOf(turn), cellsOf(track));
  const at = Array.from(print).findIndex((cell, index) => cell === TILE && right[index] !== TILE);
  const value = at < 0 ? undefined : valueAt(rows, placement, at, run * period);
  // An id is above zero, and may well be on one misplaced block alone.
  if (value === undefined || !isTile(values, value) || Number(value) > 0) return track;
  const other = { ...track, values: { ...values, listed: [...values.listed, value] } };
  return rightRun(other) > run ? other : track;
}

export interface Choice {
  readonly track: Candidate;
  /** Whether the same cells are as likely to be another board. */
  readonly isAmbiguous: boolean;
}

/** A board may have several tracks, if it is printed several times in a turn. They all lie the same way. */
export function choose(candidates: readonly Candidate[]): Choice[] {
  const ranked = candidates.toSorted((a, b) => b.score - a.score);
  const taken = new Set<number>();
  const chosen: Choice[] = [];
  const leaderOf = ({ expected }: Track): Candidate | undefined =>
    chosen.find(({ track }) => track.expected.shape === expected.shape)?.track;
  const isOpen = (track: Candidate): boolean => {
    const leader = leaderOf(track);
    const follows =
      !leader ||
      (leader.expected === track.expected &&
        leader.placement.floor === track.placement.floor &&
        leader.placement.isMirrored === track.placement.isMirrored &&
        track.score >= Math.max(1, leader.score / 2));
    return follows && !placesOf(track).some((place) => taken.has(place));
  };

  for (let index = 0; index < ranked.length; index++) {
    const best = ranked[index];
    if (!best || !isOpen(best)) continue;
    // The sample may end before the game tells two readings apart. The one that stays right longer is the fair one.
    const places = new Set(placesOf(best));
    const rivals = ranked
      .slice(index, index + 10 * MOST_RIVALS)
      .filter(
        (rival) => best.score - rival.score < TIE && isOpen(rival) && placesOf(rival).some((at) => places.has(at)),
      )
      .slice(0, MOST_RIVALS)
      .map((track) => ({ track, run: rightRun(track), isNew: Number(!leaderOf(track)) }))
      .sort((a, b) => b.run - a.run || b.isNew - a.isNew);
    const { track = best, run = 0 } = rivals[0] ?? {};
    const isAmbiguous = rivals.some(
      (rival) =>
        rival.run === run &&
        rival.track.expected.shape !== track.expected.shape &&
        !leaderOf(rival.track) &&
        Math.abs(rival.track.score - track.score) < 0.02,
    );
    chosen.push({ track, isAmbiguous });
    for (const place of placesOf(track)) taken.add(place);
  }
  return chosen.map((choice) => ({ ...choice, track: withSecondEmpty(widened(choice.track, taken)) }));
}
