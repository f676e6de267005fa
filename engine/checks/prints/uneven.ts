// Judges a board that is printed more often in some drops than in others, or only in some drops.
import {
  cropped,
  placementsIn,
  rowCountOf,
  similarity,
  valueAt,
  withLines,
  type Picture,
  type Placement,
  type Values,
} from '../shared';
import { clearsNothing, finalPictureOf, type Expected } from './expected';
import { isRotated } from './ring';
import type { Strip } from './text/rows';
import {
  cellCountOf,
  ENOUGH_EVIDENCE,
  evidenceIn,
  firstInZone,
  isOneBlock,
  momentShown,
  printOf,
  type ComparedPrint,
  type Judgement,
  type PrintedAnswer,
  type Track,
} from './track';

/**
 * How many consecutive prints may match no moment of the rules, as those of a falling block do. Before the first match,
 * a quarter as many.
 */
const MAX_UNMATCHED_PRINTS = 48;
/** How many prints are read to tell placements apart. */
const SAMPLE_PRINTS = 120;
/** The most rows in one print, including anything printed with the board. */
const MAX_PERIOD = 48;
/** How many of the best sampled tracks are aligned with the whole game. More is slower, and settles more ties. */
const FINALISTS = 6;
/**
 * If one of the next prints matches one of the next drops, the program is not called wrong. Looking further excuses
 * more skipped prints, and also more wrong boards.
 */
const LOOKAHEAD = { prints: 6, drops: 12 };

type Filter = (placement: Placement) => boolean;

interface Alignment {
  readonly track: Track;
  readonly comparedPrints: readonly ComparedPrint[];
  /** The prints after the last right one. */
  readonly unmatched: readonly Picture[];
  readonly prints: number;
}

/** Matches prints to drops in order. With `maySkip`, drops may have no print, but every print must be right. */
function align(track: Track, maySkip: boolean, most = Infinity): Alignment {
  const { intervals } = track.expected;
  const comparedPrints: ComparedPrint[] = [];
  let unmatched: Picture[] = [];
  let [interval, moment, print] = [-1, 0, 0];
  for (
    ;
    print < most && unmatched.length < (maySkip ? 1 : interval < 0 ? MAX_UNMATCHED_PRINTS / 4 : MAX_UNMATCHED_PRINTS);
    print++
  ) {
    const yours = printOf(track, print);
    if (yours === undefined) break;
    if (interval < 0 && yours === '') continue;
    const last = comparedPrints.at(-1)?.yours ?? '';
    let [next, shown] = [Math.max(interval, 0), -1];
    for (let at = intervals[next]; at; at = intervals[++next]) {
      shown = momentShown(track, at, yours, next === interval ? moment : 0);
      // A drop that leaves the board unchanged needs no print of its own.
      if (shown >= 0 || (!maySkip && next > interval && cropped(finalPictureOf(at), cellCountOf(track)) !== last))
        break;
    }
    if (shown < 0) unmatched.push(yours);
    else {
      [interval, moment, unmatched] = [next, shown, []];
      comparedPrints.push({ print, interval, yours, right: yours });
    }
  }
  return { track, comparedPrints, unmatched, prints: print };
}

function tracksIn({ rows, blockHeight }: Strip, expected: Expected, isLikely: Filter): Track[] {
  const { lanes, coreLines } = expected.shape;
  // Boards with nothing between them make one tall block.
  const divisors = Array.from({ length: MAX_PERIOD }, (_, at) => at + 1).filter((height) => rows.length % height === 0);
  const heights = blockHeight !== undefined && blockHeight <= MAX_PERIOD ? [blockHeight, 2 * blockHeight] : divisors;
  return heights.flatMap((period) =>
    placementsIn(rows, { lanes, lines: coreLines }, 0, period)
      .filter(
        (placement) =>
          placement.top + rowCountOf(placement) <= period && isLikely(placement) && isOneBlock(rows, placement),
      )
      .flatMap((placement) => {
        const farthest = Array.from({ length: lanes }, (_, lane) =>
          valueAt(rows, placement, (coreLines - 1) * lanes + lane),
        );
        const empties = [...new Set(farthest)].slice(0, 2).filter((value) => value !== undefined);
        return empties
          .map((empty): Values => ({ listed: [empty], are: 'empty' }))
          .map((values) => ({ expected, rows, placement, values, period }));
      }),
  );
}

function countDropsSeen({ comparedPrints }: Alignment): number {
  return new Set(comparedPrints.map(({ interval }) => interval)).size;
}

/**
 * Picks the best track by its first prints, aligns it to the end, and adds light or hidden lines while they keep
 * matching.
 */
function bestOf(tracks: readonly Track[], maySkip: boolean): Alignment | undefined {
  const isAtEnd = ({ track, comparedPrints }: Alignment): number => {
    const final = track.expected.intervals.at(-1);
    return Number(
      maySkip && final !== undefined && momentShown(track, final, comparedPrints.at(-1)?.yours ?? '?') >= 0,
    );
  };
  const bestFirst = (a: Alignment, b: Alignment): number =>
    isAtEnd(b) - isAtEnd(a) ||
    countDropsSeen(b) - countDropsSeen(a) ||
    b.comparedPrints.length - a.comparedPrints.length ||
    a.prints - b.prints;
  const sampled = tracks
    .map((track) => align(track, maySkip, SAMPLE_PRINTS))
    .filter(({ comparedPrints, unmatched }) => comparedPrints.length > 0 && !(maySkip && unmatched.length > 0));
  let [best] = sampled
    .sort(bestFirst)
    .slice(0, FINALISTS)
    .map(({ track }) => align(track, maySkip))
    .sort(bestFirst);
  while (best && best.track.placement.lines < best.track.expected.shape.lines) {
    const placement = withLines(best.track.placement, best.track.placement.lines + 1);
    const wider = rowCountOf(placement) <= best.track.period ? align({ ...best.track, placement }, maySkip) : undefined;
    // In a program that is wrong anyway, the light lines may show the mistake sooner.
    const isEarlier =
      best.unmatched.length > 0 &&
      wider &&
      isOneBlock(best.track.rows, placement) &&
      countDropsSeen(wider) >= firstInZone(best.track);
    if (!wider || (countDropsSeen(wider) < countDropsSeen(best) && !isEarlier)) break;
    best = wider;
  }
  return best;
}

/** Judges a track that has at least one print in every drop. */
function judgeEveryDrop(
  { track, comparedPrints, unmatched, prints }: Alignment,
  answer: PrintedAnswer,
): Judgement | undefined {
  const { intervals } = track.expected;
  const last = comparedPrints.at(-1);
  const interval = last && intervals[last.interval];
  if (!last || !interval || evidenceIn(track, comparedPrints) < ENOUGH_EVIDENCE) return undefined;
  // Find a drop whose last print matched nothing. Its final board was never seen, even though the next drop is right.
  const unseen = comparedPrints.find(({ print, interval: at, yours }, index) => {
    const [next, whole] = [comparedPrints[index + 1], intervals[at]];
    return (
      next &&
      whole &&
      next.interval > at &&
      next.print > print + 1 &&
      yours !== cropped(finalPictureOf(whole), cellCountOf(track))
    );
  });
  const earlier = unseen && answer.is !== 'right' ? { interval: unseen.interval, print: unseen.print + 1 } : undefined;
  const judgement = {
    track,
    isSteady: false,
    comparedPrints,
    doubt: earlier,
    skippedCount: prints - unmatched.length - comparedPrints.length,
  };
  const isSettled = last.yours === cropped(finalPictureOf(interval), cellCountOf(track));
  const suspect = isSettled ? last.interval + 1 : last.interval;
  const due = intervals[suspect];
  if (unmatched.length === 0 || !due) return judgement;

  const doubt = { interval: suspect, print: last.print + 1 };
  const near = unmatched.slice(0, LOOKAHEAD.prints);
  const matchesLaterDrop = intervals
    .slice(suspect + 1, suspect + LOOKAHEAD.drops)
    .some((later) => near.some((print) => print !== '' && momentShown(track, later, print) >= 0));
  const mayBeRing = answer.is !== 'wrong' && near.some((print) => isRotated(track, suspect, print));
  if (
    matchesLaterDrop ||
    mayBeRing ||
    answer.is === 'right' ||
    (answer.is === 'absent' && unmatched.length < near.length + 1)
  )
    return { ...judgement, doubt };
  const right = cropped(finalPictureOf(due), cellCountOf(track));
  const likeness = near.map((print) => similarity(print, right));
  const closest = likeness.indexOf(Math.max(...likeness));
  const shown = { print: doubt.print + closest, interval: suspect, yours: near[closest] ?? '', right };
  return { ...judgement, comparedPrints: [...comparedPrints, shown], wrong: { interval: suspect, shown } };
}

/**
 * Judges a track that skips drops. In a long game most boards occur at some time, so the prints must be at the clears
 * or at the end.
 */
function judgeSomeDrops({ track, comparedPrints, unmatched }: Alignment): Judgement | undefined {
  const { intervals, shape } = track.expected;
  const final = intervals.at(-1);
  const last = comparedPrints.at(-1);
  if (!final || !last || unmatched.length > 0) return undefined;
  const isAtEnd = momentShown(track, final, last.yours) >= 0;
  const isAtClears = comparedPrints.every(({ interval, yours }) =>
    intervals.slice(interval, interval + 2).some((at) => !clearsNothing(at) && momentShown(track, at, yours) >= 0),
  );
  const isWhole = track.placement.lines > shape.coreLines || cellCountOf(track) >= ENOUGH_EVIDENCE;
  const hasEvidence = evidenceIn(track, comparedPrints) >= ENOUGH_EVIDENCE;
  if (!(isAtEnd ? hasEvidence || (isWhole && last.yours.length > shape.lanes) : isAtClears && hasEvidence))
    return undefined;
  const dated = isAtEnd
    ? [...comparedPrints.slice(0, -1), { ...last, interval: intervals.length - 1 }]
    : comparedPrints;
  return { track, isSteady: false, comparedPrints: dated, skippedCount: 0 };
}

export function judgeUneven(
  strips: readonly Strip[],
  variants: readonly Expected[],
  answer: PrintedAnswer,
  isLikely: Filter,
): Judgement | undefined {
  const tracks = variants
    .filter(({ every }) => every === 'drop')
    .flatMap((expected) => strips.flatMap((strip) => tracksIn(strip, expected, isLikely)));
  const inOrder = bestOf(tracks, false);
  const judgement = inOrder && judgeEveryDrop(inOrder, answer);
  if (
    judgement &&
    !judgement.wrong &&
    !judgement.doubt &&
    judgement.comparedPrints.at(-1)?.interval === judgement.track.expected.intervals.length - 1
  )
    return judgement;
  const skipping = bestOf(tracks, true);
  const sparse = skipping && judgeSomeDrops(skipping);
  // A few right prints under their own label must not hide a longer track that is wrong.
  return sparse && sparse.comparedPrints.length >= (judgement?.comparedPrints.length ?? 0) ? sparse : judgement;
}
