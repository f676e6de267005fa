// Finds and scores candidate tracks: places where a program may print a board once per interval.
import {
  columnCountOf,
  cropped,
  extraTiles,
  isTile,
  placementsIn,
  rowCountOf,
  similarity,
  TILE,
  tilesIn,
  valueAt,
  withLines,
  type Picture,
} from '../shared';
import { finalPictureOf, STAGE, type Expected, type PrintInterval } from './expected';
import { fitsOf, type Fit } from './grid/fit';
import type { Row } from './text/rows';
import { cellCountOf, isOneBlock, momentShown, printOf, topRowOf, type Track } from './track';

export interface Candidate extends Track {
  /** Roughly the number of right prints in the sample, plus small bonuses for a plausible layout. */
  readonly score: number;
  /** How much its first wrong prints resemble the right boards, from 0 to 1. */
  readonly likeness: number;
  /** True if the number of rows is about one period for each interval. */
  readonly fitsRowCount: boolean;
  /** True if it has the same period as the best track of the other board. See `withPartners`. */
  readonly isPartner?: boolean;
}

/** How many drops are scored. */
const SAMPLE_DROPS = 24;
/**
 * A wrong board drifts further from the right one at each drop. So each consecutive wrong print has less weight, and
 * scoring stops after a few.
 */
const [MISS_DECAY, MAX_MISSES] = [0.7, 5];
/** The most rows that one interval may print. A higher limit finds boards among more output, and searches longer. */
const MAX_PERIOD = 240;
/** The most intervals that may pass before the first tile is visible. */
const MAX_EMPTY_INTERVALS = 24;
/** How many other rows, such as an answer, may come before or after the boards. */
const STRAY_ROWS = 4;
/** How many tiles of the first board may be out of place. */
const MAX_MISPLACED_TILES = 2;
/** A right print scores 1. A repeat proves little, and a wrong print must score less than a right one however similar. */
const PRINT_SCORE = { repeated: 0.05, wrong: 0.6 };
/** Together these stay below 1, so that a plausible layout never outweighs a right print. */
const BONUS = { roomForZone: 0.4, named: 0.2, fitsRowCount: 0.1, usualTrait: 0.03, minorTrait: 0.005 };
/** The score that a track needs if its period does not fit the row count. A lower one lets chance matches through. */
const MIN_SCORE = 3;
/**
 * Tracks within `leaderMargin` of the best score count as the best. A larger `bonus` finds more boards that are wrong
 * from the start, and also takes more unrelated grids for boards.
 */
const PARTNER = { leaderMargin: 0.2, bonus: 1.5 };

export const BOARD_NAMES: Readonly<Record<string, RegExp>> = {
  green: /green|초록|녹색|그린/i,
  yellow: /yellow|노란|노랑|옐로/i,
  red: /\bred|빨간|빨강|레드/i,
  blue: /blue|파[랑란]|블루/i,
};

export function isNamed(track: Track): boolean {
  return BOARD_NAMES[track.expected.shape.grid.name]?.test(topRowOf(track, 0)?.label ?? '') ?? false;
}

/** True if the print has room for the light zone or hidden rows as well. */
function hasRoomForZone({ rows, placement, expected }: Track): boolean {
  const whole = withLines(placement, expected.shape.lines);
  return isOneBlock(rows, whole) && valueAt(rows, whole, whole.lanes * whole.lines - 1) !== undefined;
}

/** A bonus that breaks ties between tracks with the same right prints. */
function plausibility(track: Track): number {
  const { rows, placement, expected, values } = track;
  const { floor, top, left, isMirrored } = placement;
  const isAtEdge = {
    bottom: rows[top + rowCountOf(placement)]?.opensBlock ?? true,
    right: rows[top]?.cells.length === left + columnCountOf(placement),
    top: rows[top]?.opensBlock,
    left: left === 0,
  }[floor];
  const usualTraits = [isAtEdge, floor === expected.shape.floor, floor === 'bottom' || floor === 'right'];
  const minorTraits = [!isMirrored, values.are === 'empty'];
  return (
    (hasRoomForZone(track) ? BONUS.roomForZone : 0) +
    (isNamed(track) ? BONUS.named : 0) +
    BONUS.usualTrait * usualTraits.filter(Boolean).length +
    BONUS.minorTrait * minorTraits.filter(Boolean).length
  );
}

/**
 * How much a wrong print resembles the right board, from 0 to 1. It averages three tests: the tiles in common, the tile
 * count, and whether new tiles are in the block's lanes.
 */
function likenessOf(
  track: Track,
  yours: Picture,
  yoursBefore: Picture,
  interval: PrintInterval,
  before?: PrintInterval,
): number {
  const crop = (picture: Picture): Picture => cropped(picture, cellCountOf(track));
  const lanesOf = (tiles: number[]): string =>
    [...new Set(tiles.map((at) => at % track.placement.lanes))].sort().join();
  const right = crop(finalPictureOf(interval));
  const landed = extraTiles(interval.moments[0]?.picture ?? '', before ? finalPictureOf(before) : '');
  const count = tilesIn(yours).length;
  const hasCount = count === tilesIn(right).length || count === tilesIn(yoursBefore).length + landed.length;
  const hasLanes = lanesOf(extraTiles(yours, yoursBefore)) === lanesOf(landed);
  return (similarity(yours, right) + Number(hasCount) + Number(hasLanes)) / 3;
}

function scored(track: Track, fitsRowCount: boolean): Candidate {
  const { intervals } = track.expected;
  let [score, misses, likeness, weights, before, isLastRight] = [0, 0, 0, 0, '', false];
  for (const [index, interval] of intervals.entries()) {
    const print = interval.drop > SAMPLE_DROPS || misses === MAX_MISSES ? undefined : printOf(track, index);
    if (print === undefined) break;
    const isRight = momentShown(track, interval, print) >= 0;
    if (isRight) {
      // One right print among wrong ones may be chance.
      score += print === before ? PRINT_SCORE.repeated : MISS_DECAY ** (2 * misses);
      misses = isLastRight ? 0 : misses;
    } else {
      const weight = MISS_DECAY ** misses++;
      const like = weight * likenessOf(track, print, before, interval, intervals[index - 1]);
      score += PRINT_SCORE.wrong * like;
      likeness += like;
      weights += weight;
    }
    [before, isLastRight] = [print, isRight];
  }
  score += plausibility(track) + (fitsRowCount ? BONUS.fitsRowCount : 0);
  return { ...track, score, fitsRowCount, likeness: weights === 0 ? 1 : likeness / weights };
}

/**
 * The periods that divide the rows evenly among the intervals, allowing one extra print at the start and one at the
 * end.
 */
function periodsFittingRowCount(rows: number, intervals: number): number[] {
  const periods = new Set([Math.floor(rows / intervals)]);
  for (const prints of [intervals, intervals + 1, intervals + 2])
    for (let stray = 0; stray <= STRAY_ROWS; stray++)
      if ((rows - stray) % prints === 0) periods.add((rows - stray) / prints);
  return [...periods];
}

/**
 * The tracks whose first print is close to the first board. If it matches exactly, periods that do not fit the row
 * count are tried too.
 */
export function candidatesIn(rows: readonly Row[], expected: Expected): Candidate[] {
  const { intervals, shape } = expected;
  const size = { lanes: shape.lanes, lines: shape.coreLines };
  const crop = (picture: Picture): Picture => cropped(picture, size.lanes * size.lines);
  const emptyIntervals = intervals.findIndex((interval) => crop(finalPictureOf(interval)) !== '');
  const [first, second] = emptyIntervals < 0 ? [] : intervals.slice(emptyIntervals, emptyIntervals + 2);
  if (!first) return [];

  const fittingPeriods = periodsFittingRowCount(rows.length, intervals.length);
  const usual = Math.min(Math.ceil(rows.length / intervals.length), MAX_PERIOD);
  const before = Math.max(MAX_PERIOD / 2, Math.min(emptyIntervals + 3, MAX_EMPTY_INTERVALS) * usual);
  const known = new Set(
    [first.moments.findLast(({ stage }) => stage <= STAGE.landed)?.picture ?? '', finalPictureOf(first)].map(crop),
  );
  known.delete('');
  const candidates: Candidate[] = [];
  const add = ({ placement, values }: Fit, period: number): void => {
    const top = placement.top - emptyIntervals * period;
    const track = { expected, rows, values, period, placement: { ...placement, top } };
    const spare = rows.length - period * intervals.length;
    const fitsRowCount = fittingPeriods.includes(period) || (spare >= 0 && spare <= period);
    if (top >= 0 && period >= rowCountOf(placement)) candidates.push(scored(track, fitsRowCount));
  };
  const placements = placementsIn(rows, size, emptyIntervals * Math.min(size.lanes, size.lines), before).filter(
    (placement) => isOneBlock(rows, placement),
  );
  for (const picture of known) {
    const [kept = -1] = tilesIn(picture).filter((at) => second?.moments.every((moment) => moment.picture[at] === TILE));
    for (const fit of fitsOf(rows, placements, picture, MAX_MISPLACED_TILES)) {
      for (const period of fittingPeriods)
        if (fit.placement.top < (emptyIntervals + 3) * period + STRAY_ROWS) add(fit, period);
      if (!second || fit.picture !== picture || crop(finalPictureOf(second)) === picture) continue;
      for (let period = rowCountOf(fit.placement); period <= MAX_PERIOD; period++) {
        // A quick test that rejects most periods: this cell is filled at every moment of the next interval.
        const value = valueAt(rows, fit.placement, Math.max(0, kept), period);
        if (value === undefined || (kept >= 0 && !isTile(fit.values, value))) continue;
        const track = { expected, rows, period, placement: fit.placement, values: fit.values };
        const next = fittingPeriods.includes(period) ? undefined : printOf(track, 1);
        if (next !== undefined && momentShown(track, second, next) >= 0) add(fit, period);
      }
    }
  }
  // Some of these periods fit two prints by chance, so require more than that.
  const reachesEnd = (track: Candidate): boolean =>
    track.fitsRowCount && topRowOf(track, intervals.length - 2) !== undefined;
  return candidates.filter((track) => track.score >= MIN_SCORE || intervals.length < 3 || reachesEnd(track));
}

/**
 * Raises the score of the other board's best track that has the same period as the overall best track. A board that is
 * wrong from the start matches little, but programs usually print both boards together.
 */
export function withPartners(candidates: readonly Candidate[]): Candidate[] {
  const [best] = candidates.toSorted((a, b) => b.score - a.score);
  const leaders = candidates.filter(
    ({ score, expected }) => best && expected === best.expected && score > best.score - PARTNER.leaderMargin,
  );
  const periods = new Set(leaders.map(({ rows, period }) => `${rows.length} ${period}`));
  const samePeriod = candidates.filter(
    (track) =>
      track.expected.shape !== best?.expected.shape &&
      periods.has(`${track.rows.length} ${track.period}`) &&
      hasRoomForZone(track),
  );
  // Only the best one: the others may be prints of the same board, made before its block has landed.
  const [partner] = samePeriod.sort((a, b) => b.score - a.score);
  if (!best || !partner) return [...candidates];
  const score = Math.max(partner.score, Math.min(partner.score + PARTNER.bonus, best.score - 1));
  return candidates.map((track) => (track === partner ? { ...track, score, isPartner: true } : track));
}
