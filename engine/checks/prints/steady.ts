// Judges a board that is printed once in every turn, from each of one or more places in the program.
import { cropped, extraTiles, grewFrom, readPicture, tilesIn, type Picture } from '../shared';
import { isQuiet, lastOf, STAGE, type PrintInterval } from './expected';
import type { Row } from './text/rows';
import {
  cellsOf,
  isOneBlock,
  momentShown,
  printsOf,
  topRowOf,
  type ComparedPrint,
  type Judgement,
  type PrintedAnswer,
  type Track,
} from './track';

interface Seen extends ComparedPrint {
  /** Whether it is the board that the turn ends with. */
  readonly isFinal: boolean;
  /** The latest stage that the track has shown before it. */
  readonly reached: number;
  /** Whether the track has been seen to come before any line goes. */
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

/** Learns from each right print when in the turn the track is printed, and holds the later prints to that. */
function follow(track: Track): Seen[] {
  const { turns } = track.expected;
  const crop = (picture: Picture): Picture => cropped(picture, cellsOf(track));
  let reached: number = STAGE.moving;
  /** A stage that the track has been seen to come before. */
  let before = Infinity;
  return printsOf(track, turns.length).flatMap((yours, index) => {
    const turn = turns[index];
    if (!turn) return [];
    const seen = {
      print: index,
      turn: index,
      yours,
      reached,
      isEarly: before <= STAGE.emptied,
      isFinal: yours === crop(lastOf(turn)),
    };
    const shown = momentShown(track, turn, yours, momentAt(turn, reached));
    if (shown < 0) {
      const right = turn.moments.findLast(({ stage }) => stage < before)?.picture ?? lastOf(turn);
      return [{ ...seen, right: crop(crop(right) === yours ? lastOf(turn) : right) }];
    }
    reached = Math.max(reached, turn.moments[momentShown(track, turn, yours)]?.stage ?? reached);
    const next = turn.moments.slice(shown + 1).find(({ picture }) => crop(picture) !== yours);
    if (next && !seen.isFinal && next.stage > reached) before = Math.min(before, next.stage);
    return [{ ...seen, right: yours }];
  });
}

function isRight(seen: Seen | undefined): boolean {
  return seen !== undefined && seen.yours === seen.right;
}

/** A print made before the clears hides a wrong clear until the next turn. What that turn started from tells. */
function blame(track: Track, seen: readonly Seen[], shown: Seen, wasSettled: boolean): Judgement['wrong'] {
  const { turn } = shown;
  const [previous, earlier, now] = [seen[turn - 1], track.expected.turns[turn - 1], track.expected.turns[turn]];
  if (!previous || !earlier || !now || wasSettled || isQuiet(earlier)) return { turn, shown };
  const settled = cropped(lastOf(earlier), cellsOf(track));
  const landed = now.moments.find(({ stage }) => stage === STAGE.landed)?.picture ?? '';
  const block = extraTiles(landed, lastOf(earlier)).length;
  if (grewFrom(previous.yours, shown.yours, block)) return { turn: turn - 1, shown: { ...previous, right: settled } };
  if (grewFrom(settled, shown.yours, block)) return { turn, shown };
  const showsLanding = shown.right === cropped(landed, cellsOf(track));
  return showsLanding ? { turn: turn - 1, shown } : { turn, shown, mayBeEarlier: true };
}

/** The last print may be of a right board part-way. If the answer counts that board's tiles, the program stopped there. */
function leftUnfinished(track: Track, seen: readonly Seen[], { surplus }: PrintedAnswer): Judgement['wrong'] {
  const { turns, shape } = track.expected;
  const [last, final] = [seen[turns.length - 1], turns.at(-1)];
  if (!last || !final || last.isFinal || surplus === 0) return undefined;
  const right = cropped(lastOf(final), cellsOf(track));
  const counted = [last.yours, cropped(last.yours, shape.lanes * shape.coreLines)].map(
    (picture) => tilesIn(picture).length,
  );
  return counted.includes(tilesIn(right).length + surplus) ? { turn: last.turn, shown: { ...last, right } } : undefined;
}

/** Whether the right board follows in the same turn, in a block of a kind that the track does not take. */
function isRightElsewhere(track: Track, turn: number, allRows: readonly Row[]): boolean {
  const { rows, placement, period, values, expected } = track;
  const [top, due] = [placement.top + turn * period, expected.turns[turn]];
  const own = new Set(rows.slice(top, top + period + 1));
  const [from, to] = [rows[top]?.index ?? 0, rows[top + period]?.index ?? allRows.length];
  const right = due && cropped(lastOf(due), cellsOf(track));
  return allRows.slice(from, to).some((row) => {
    const there = { ...placement, top: row.index };
    return !own.has(row) && isOneBlock(allRows, there) && readPicture(allRows, there, values) === right;
  });
}

/**
 * A right program may print in the midst of a clear, at a moment that the rules do not have. Such a difference is
 * gone by the next turn in which no line goes, where a wrong board stays wrong.
 */
function judge(
  track: Track,
  seen: readonly Seen[],
  others: readonly [Track, Seen[]][],
  answer: PrintedAnswer,
  allRows: readonly Row[],
): Judgement {
  const { turns } = track.expected;
  const rowOf = (of: Track, turn: number): number => topRowOf(of, turn)?.index ?? 0;
  const wide = others.filter(([other]) => other.placement.lines >= track.placement.lines);
  const isExcused = ({ turn, reached }: Seen): boolean =>
    wide.some(
      ([other, its]) =>
        (rowOf(other, turn) > rowOf(track, turn) && its[turn]?.isFinal) ||
        ((reached < STAGE.settled || answer.is === 'right') && isRight(its[turn]) && isRight(its[turn + 1])),
    );

  const passed = new Set<Seen>();
  let doubt: Judgement['doubt'];
  let wrong: Judgement['wrong'];
  for (let start = 0; start < seen.length && !wrong; start++) {
    const first = seen[start];
    if (!first || isRight(first)) continue;
    if (isExcused(first) || isRightElsewhere(track, start, allRows)) {
      passed.add(first);
      continue;
    }
    let end = start + 1;
    while (end < seen.length && !isRight(seen[end])) end++;
    const isLast = end === seen.length;
    const lasts = turns.slice(start, end).some(isQuiet) && (answer.is !== 'right' || isLast || end - start > 1);
    const mayBeMidClear =
      !first.isEarly && (turns[start]?.moments.some(({ stage }) => stage === STAGE.emptied) ?? false);
    const isLikely =
      answer.is === 'wrong' || (answer.is === 'absent' && (!mayBeMidClear || (isLast && passed.size === 0)));
    if (lasts || isLikely || first.reached === STAGE.settled) {
      wrong = blame(
        track,
        seen,
        first,
        [seen, ...wide.map(([, its]) => its)].some((its) => its[start - 1]?.isFinal),
      );
    } else {
      doubt ??= { turn: start, print: start };
      for (const skipped of seen.slice(start, end)) passed.add(skipped);
      start = end;
    }
  }
  const isLatest = wide.every(([other, its]) => its.length < turns.length || rowOf(other, 0) < rowOf(track, 0));
  if (!wrong && isLatest) wrong = leftUnfinished(track, seen, answer);
  // Rows that go on in another layout were not checked.
  const isCut = seen.length < turns.length && topRowOf(track, seen.length + 1) !== undefined;
  if (isCut && !wide.some(([, its]) => its.length > seen.length)) doubt ??= { turn: seen.length, print: seen.length };
  const shown = wrong?.shown;
  const sightings = seen.filter((one) => !passed.has(one)).map((one) => (one.turn === shown?.turn ? shown : one));
  return { track, isSteady: true, sightings, wrong, doubt, passedOver: passed.size };
}

/** The tracks are of one board. */
export function judgeSteady(tracks: readonly Track[], answer: PrintedAnswer, allRows: readonly Row[]): Judgement[] {
  const all = tracks.map((track): [Track, Seen[]] => [track, follow(track)]);
  return all.map(([track, seen]) =>
    judge(
      track,
      seen,
      all.filter(([other]) => other !== track),
      answer,
      allRows,
    ),
  );
}
