// Judges a board that each of one or more print statements prints exactly once per interval.
import { cropped, extraTiles, grewFrom, readPicture, tilesIn, type Picture } from '../shared';
import { clearsNothing, finalPictureOf, STAGE, type PrintInterval } from './expected';
import type { Row } from './text/rows';
import {
  cellCountOf,
  isOneBlock,
  momentShown,
  printsOf,
  topRowOf,
  type ComparedPrint,
  type Judgement,
  type PrintedAnswer,
  type Track,
} from './track';

interface CheckedPrint extends ComparedPrint {
  /** True if it shows the board at the end of its interval. */
  readonly isFinal: boolean;
  /** The latest stage that any earlier print of the track showed. */
  readonly reached: number;
  /** True if earlier prints showed that the track is printed before lines are cleared. */
  readonly isEarly: boolean;
}

/** The first moment of the latest stage that is not past `stage`. */
function momentAt({ moments }: PrintInterval, stage: number): number {
  const latest = moments.findLast((moment) => moment.stage <= stage)?.stage;
  return Math.max(
    0,
    moments.findIndex((moment) => moment.stage === latest),
  );
}

/**
 * Compares each print. Right prints reveal at which stage the track is printed, and later prints must agree with that.
 */
function checkPrints(track: Track): CheckedPrint[] {
  const { intervals } = track.expected;
  const crop = (picture: Picture): Picture => cropped(picture, cellCountOf(track));
  let reached: number = STAGE.moving;
  /** The track is known to be printed before this stage. */
  let before = Infinity;
  return printsOf(track, intervals.length).flatMap((yours, index) => {
    const interval = intervals[index];
    if (!interval) return [];
    const checked = {
      print: index,
      interval: index,
      yours,
      reached,
      isEarly: before <= STAGE.emptied,
      isFinal: yours === crop(finalPictureOf(interval)),
    };
    const shown = momentShown(track, interval, yours, momentAt(interval, reached));
    if (shown < 0) {
      const right = interval.moments.findLast(({ stage }) => stage < before)?.picture ?? finalPictureOf(interval);
      return [{ ...checked, right: crop(crop(right) === yours ? finalPictureOf(interval) : right) }];
    }
    reached = Math.max(reached, interval.moments[momentShown(track, interval, yours)]?.stage ?? reached);
    const next = interval.moments.slice(shown + 1).find(({ picture }) => crop(picture) !== yours);
    if (next && !checked.isFinal && next.stage > reached) before = Math.min(before, next.stage);
    return [{ ...checked, right: yours }];
  });
}

function isRight(prints: CheckedPrint | undefined): boolean {
  return prints !== undefined && prints.yours === prints.right;
}

/**
 * Decides which drop was wrong. If the board is printed before its clears, a wrong clear only shows in the next print,
 * so check which board that print's block landed on.
 */
function locateFault(
  track: Track,
  prints: readonly CheckedPrint[],
  shown: CheckedPrint,
  wasSettled: boolean,
): Judgement['wrong'] {
  const { interval } = shown;
  const [previous, earlier, now] = [
    prints[interval - 1],
    track.expected.intervals[interval - 1],
    track.expected.intervals[interval],
  ];
  if (!previous || !earlier || !now || wasSettled || clearsNothing(earlier)) return { interval, shown };
  const settled = cropped(finalPictureOf(earlier), cellCountOf(track));
  const landed = now.moments.find(({ stage }) => stage === STAGE.landed)?.picture ?? '';
  const block = extraTiles(landed, finalPictureOf(earlier)).length;
  if (grewFrom(previous.yours, shown.yours, block))
    return { interval: interval - 1, shown: { ...previous, right: settled } };
  if (grewFrom(settled, shown.yours, block)) return { interval, shown };
  const showsLanding = shown.right === cropped(landed, cellCountOf(track));
  return { interval: showsLanding ? interval - 1 : interval, shown };
}

/**
 * Detects a last drop that was left unfinished: its print is a right intermediate board, and the answer counts that
 * board's tiles.
 */
function leftUnfinished(track: Track, prints: readonly CheckedPrint[], { surplus }: PrintedAnswer): Judgement['wrong'] {
  const { intervals, shape } = track.expected;
  const [last, final] = [prints[intervals.length - 1], intervals.at(-1)];
  if (!last || !final || last.isFinal || surplus === 0) return undefined;
  const right = cropped(finalPictureOf(final), cellCountOf(track));
  const counted = [last.yours, cropped(last.yours, shape.lanes * shape.coreLines)].map(
    (picture) => tilesIn(picture).length,
  );
  return counted.includes(tilesIn(right).length + surplus)
    ? { interval: last.interval, shown: { ...last, right } }
    : undefined;
}

/** True if the right board is printed later in the same interval, in rows outside this track. */
function isRightElsewhere(track: Track, interval: number, allRows: readonly Row[]): boolean {
  const { rows, placement, period, values, expected } = track;
  const [top, dueInterval] = [placement.top + interval * period, expected.intervals[interval]];
  const own = new Set(rows.slice(top, top + period + 1));
  const [from, to] = [rows[top]?.index ?? 0, rows[top + period]?.index ?? allRows.length];
  const right = dueInterval && cropped(finalPictureOf(dueInterval), cellCountOf(track));
  return allRows.slice(from, to).some((row) => {
    const there = { ...placement, top: row.index };
    return !own.has(row) && isOneBlock(allRows, there) && readPicture(allRows, there, values) === right;
  });
}

/**
 * Finds the first wrong print. A right program may print in the middle of a clear, in a state that the rules never
 * have. Such a difference is gone by the next interval that clears nothing, whereas a wrong board stays wrong.
 */
function judge(
  track: Track,
  prints: readonly CheckedPrint[],
  others: readonly [Track, CheckedPrint[]][],
  answer: PrintedAnswer,
  allRows: readonly Row[],
): Judgement {
  const { intervals } = track.expected;
  const rowOf = (of: Track, interval: number): number => topRowOf(of, interval)?.index ?? 0;
  const fullerTracks = others.filter(([other]) => other.placement.lines >= track.placement.lines);
  const isExcused = ({ interval, reached }: CheckedPrint): boolean =>
    fullerTracks.some(
      ([other, otherPrints]) =>
        (rowOf(other, interval) > rowOf(track, interval) && otherPrints[interval]?.isFinal) ||
        ((reached < STAGE.settled || answer.is === 'right') &&
          isRight(otherPrints[interval]) &&
          isRight(otherPrints[interval + 1])),
    );

  const skippedPrints = new Set<CheckedPrint>();
  let doubt: Judgement['doubt'];
  let wrong: Judgement['wrong'];
  for (let start = 0; start < prints.length && !wrong; start++) {
    const first = prints[start];
    if (!first || isRight(first)) continue;
    if (isExcused(first) || isRightElsewhere(track, start, allRows)) {
      skippedPrints.add(first);
      continue;
    }
    let end = start + 1;
    while (end < prints.length && !isRight(prints[end])) end++;
    const isLast = end === prints.length;
    const persists =
      intervals.slice(start, end).some(clearsNothing) && (answer.is !== 'right' || isLast || end - start > 1);
    const mayBeMidClear =
      !first.isEarly && (intervals[start]?.moments.some(({ stage }) => stage === STAGE.emptied) ?? false);
    const isLikelyWrong =
      answer.is === 'wrong' || (answer.is === 'absent' && (!mayBeMidClear || (isLast && skippedPrints.size === 0)));
    if (persists || isLikelyWrong || first.reached === STAGE.settled) {
      wrong = locateFault(
        track,
        prints,
        first,
        [prints, ...fullerTracks.map(([, otherPrints]) => otherPrints)].some(
          (otherPrints) => otherPrints[start - 1]?.isFinal,
        ),
      );
    } else {
      doubt ??= { interval: start, print: start };
      for (const skipped of prints.slice(start, end)) skippedPrints.add(skipped);
      start = end;
    }
  }
  const isLatest = fullerTracks.every(
    ([other, otherPrints]) => otherPrints.length < intervals.length || rowOf(other, 0) < rowOf(track, 0),
  );
  if (!wrong && isLatest) wrong = leftUnfinished(track, prints, answer);
  // If the layout changes before the game ends, the remaining prints were not checked.
  const isCut = prints.length < intervals.length && topRowOf(track, prints.length + 1) !== undefined;
  if (isCut && !fullerTracks.some(([, otherPrints]) => otherPrints.length > prints.length))
    doubt ??= { interval: prints.length, print: prints.length };
  const shown = wrong?.shown;
  const comparedPrints = prints
    .filter((one) => !skippedPrints.has(one))
    .map((one) => (one.interval === shown?.interval ? shown : one));
  return { track, isSteady: true, comparedPrints, wrong, doubt, skippedCount: skippedPrints.size };
}

/** All the tracks must be of the same board. */
export function judgeSteady(tracks: readonly Track[], answer: PrintedAnswer, allRows: readonly Row[]): Judgement[] {
  const all = tracks.map((track): [Track, CheckedPrint[]] => [track, checkPrints(track)]);
  return all.map(([track, prints]) =>
    judge(
      track,
      prints,
      all.filter(([other]) => other !== track),
      answer,
      allRows,
    ),
  );
}
