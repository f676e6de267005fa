// Finds the places at which a program prints a board once in every turn.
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
import { lastOf, type Expected, type PrintInterval } from './expected';
import { fitsOf, type Fit } from './grid/fit';
import type { Row } from './text/rows';
import { cellsOf, isOneBlock, momentShown, printOf, topRowOf, type Track } from './track';

export interface Candidate extends Track {
  /** About the number of prints that it gets right, among the first. */
  readonly score: number;
  /** How like the right boards its first wrong prints are, from 0 to 1. */
  readonly likeness: number;
  /** Whether the rows come out at one period for each turn. */
  readonly isCounted: boolean;
  readonly isPartner?: boolean;
}

/** How many drops are scored. */
const SAMPLE = 24;
/** Wrong boards drift ever further from the right ones, so each in a run counts for less, and few are scored. */
const [FADING, MOST_MISSES] = [0.7, 5];
/** The most rows that one turn may print, and that may come before the first board. */
const LONGEST_PERIOD = 240;
/** The most turns that may pass before a tile shows. */
const MOST_LEAD = 24;
/** Rows that may stand before or after the boards, such as an answer. */
const STRAY_ROWS = 4;
/** How many tiles of the first board may be out of place. */
const SLACK = 2;
export const BOARD_NAMES: Readonly<Record<string, RegExp>> = {
  green: /green|초록|녹색|그린/i,
  blue: /blue|파[랑란]|블루/i,
};

export function isNamed(track: Track): boolean {
  return BOARD_NAMES[track.expected.shape.grid.name]?.test(topRowOf(track, 0)?.label ?? '') ?? false;
}

function hasRoom({ rows, placement, expected }: Track): boolean {
  const whole = withLines(placement, expected.shape.lines);
  return isOneBlock(rows, whole) && valueAt(rows, whole, whole.lanes * whole.lines - 1) !== undefined;
}

/** Breaks ties: room for the light lines, a label, a floor at the edge of its block, the problem's own orientation. */
function plausibility(track: Track): number {
  const { rows, placement, expected, values } = track;
  const { floor, top, left, isMirrored } = placement;
  const isAtEdge = {
    bottom: rows[top + rowCountOf(placement)]?.opensBlock ?? true,
    right: rows[top]?.cells.length === left + columnCountOf(placement),
    top: rows[top]?.opensBlock,
    left: left === 0,
  }[floor];
  const signs = [isAtEdge, floor === expected.shape.floor, floor === 'bottom' || floor === 'right'];
  const lesser = [!isMirrored, values.are === 'empty'];
  return (
    (hasRoom(track) ? 0.4 : 0) +
    (isNamed(track) ? 0.2 : 0) +
    0.03 * signs.filter(Boolean).length +
    0.005 * lesser.filter(Boolean).length
  );
}

/** A wrong board still has about the right tiles, as many or one block more, and new ones in the lanes that the block fell in. */
function likenessOf(
  track: Track,
  yours: Picture,
  yoursBefore: Picture,
  turn: PrintInterval,
  before?: PrintInterval,
): number {
  const crop = (picture: Picture): Picture => cropped(picture, cellsOf(track));
  const lanesOf = (tiles: number[]): string =>
    [...new Set(tiles.map((at) => at % track.placement.lanes))].sort().join();
  const right = crop(lastOf(turn));
  const landed = extraTiles(turn.moments[0]?.picture ?? '', before ? lastOf(before) : '');
  const count = tilesIn(yours).length;
  const hasCount = count === tilesIn(right).length || count === tilesIn(yoursBefore).length + landed.length;
  const hasLanes = lanesOf(extraTiles(yours, yoursBefore)) === lanesOf(landed);
  return (similarity(yours, right) + Number(hasCount) + Number(hasLanes)) / 3;
}

function scored(track: Track, isCounted: boolean): Candidate {
  const { turns } = track.expected;
  let [score, misses, likeness, weights, before, isLastRight] = [0, 0, 0, 0, '', false];
  for (const [index, turn] of turns.entries()) {
    const print = turn.drop > SAMPLE || misses === MOST_MISSES ? undefined : printOf(track, index);
    if (print === undefined) break;
    const isRight = momentShown(track, turn, print) >= 0;
    if (isRight) {
      // One right print among wrong ones may be chance.
      score += print === before ? 0.05 : FADING ** (2 * misses);
      misses = isLastRight ? 0 : misses;
    } else {
      const weight = FADING ** misses++;
      const like = weight * likenessOf(track, print, before, turn, turns[index - 1]);
      score += 0.6 * like;
      likeness += like;
      weights += weight;
    }
    [before, isLastRight] = [print, isRight];
  }
  score += plausibility(track) + (isCounted ? 0.1 : 0);
  return { ...track, score, isCounted, likeness: weights === 0 ? 1 : likeness / weights };
}

/** The periods that share out the rows among the turns, with a print to spare at the start, the end or both. */
function countedPeriods(rows: number, turns: number): number[] {
  const periods = new Set([Math.floor(rows / turns)]);
  for (const prints of [turns, turns + 1, turns + 2])
    for (let stray = 0; stray <= STRAY_ROWS; stray++)
      if ((rows - stray) % prints === 0) periods.add((rows - stray) / prints);
  return [...periods];
}

/** The tracks that start with something like the first board. Those that start exactly so need no counted period. */
export function candidatesIn(rows: readonly Row[], expected: Expected): Candidate[] {
  const { turns, shape } = expected;
  const size = { lanes: shape.lanes, lines: shape.coreLines };
  const crop = (picture: Picture): Picture => cropped(picture, size.lanes * size.lines);
  const lead = turns.findIndex((turn) => crop(lastOf(turn)) !== '');
  const [first, second] = lead < 0 ? [] : turns.slice(lead, lead + 2);
  if (!first) return [];

  const counted = countedPeriods(rows.length, turns.length);
  const usual = Math.min(Math.ceil(rows.length / turns.length), LONGEST_PERIOD);
  const before = Math.max(LONGEST_PERIOD / 2, Math.min(lead + 3, MOST_LEAD) * usual);
  const known = new Set([first.moments.findLast(({ stage }) => stage <= 1)?.picture ?? '', lastOf(first)].map(crop));
  known.delete('');
  const candidates: Candidate[] = [];
  const add = ({ placement, values }: Fit, period: number): void => {
    const top = placement.top - lead * period;
    const track = { expected, rows, values, period, placement: { ...placement, top } };
    const spare = rows.length - period * turns.length;
    const isCounted = counted.includes(period) || (spare >= 0 && spare <= period);
    if (top >= 0 && period >= rowCountOf(placement)) candidates.push(scored(track, isCounted));
  };
  const placements = placementsIn(rows, size, lead * Math.min(size.lanes, size.lines), before).filter((placement) =>
    isOneBlock(rows, placement),
  );
  for (const picture of known) {
    const [kept = -1] = tilesIn(picture).filter((at) => second?.moments.every((moment) => moment.picture[at] === TILE));
    for (const fit of fitsOf(rows, placements, picture, SLACK)) {
      for (const period of counted) if (fit.placement.top < (lead + 3) * period + STRAY_ROWS) add(fit, period);
      if (!second || fit.picture !== picture || crop(lastOf(second)) === picture) continue;
      for (let period = rowCountOf(fit.placement); period <= LONGEST_PERIOD; period++) {
        // Most periods fail on this one cell, which any next board has.
        const value = valueAt(rows, fit.placement, Math.max(0, kept), period);
        if (value === undefined || (kept >= 0 && !isTile(fit.values, value))) continue;
        const track = { expected, rows, period, placement: fit.placement, values: fit.values };
        const next = counted.includes(period) ? undefined : printOf(track, 1);
        if (next !== undefined && momentShown(track, second, next) >= 0) add(fit, period);
      }
    }
  }
  // Among so many periods some fit two prints by chance.
  const lasts = (track: Candidate): boolean => track.isCounted && topRowOf(track, turns.length - 2) !== undefined;
  return candidates.filter((track) => track.score >= 3 || turns.length < 3 || lasts(track));
}

/** A board that is wrong from the start matches little. It is likely to be printed in step with one that is right. */
export function withPartners(candidates: readonly Candidate[]): Candidate[] {
  const [best] = candidates.toSorted((a, b) => b.score - a.score);
  const leaders = candidates.filter(
    ({ score, expected }) => best && expected === best.expected && score > best.score - 0.2,
  );
  const steps = new Set(leaders.map(({ rows, period }) => `${rows.length} ${period}`));
  const inStep = candidates.filter(
    (track) =>
      track.expected.shape !== best?.expected.shape &&
      steps.has(`${track.rows.length} ${track.period}`) &&
      hasRoom(track),
  );
  // Only the likeliest: the others may be prints of the same board, made before its block has landed.
  const [partner] = inStep.sort((a, b) => b.score - a.score);
  if (!best || !partner) return [...candidates];
  const score = Math.max(partner.score, Math.min(partner.score + 1.5, best.score - 1));
  return candidates.map((track) => (track === partner ? { ...track, score, isPartner: true } : track));
}
