// Reads the prints in each syntax, and keeps the reading that explains the most drops.
import { cropped, withLines } from '../shared';
import { fitsRowCountExactly, hasEveryRow, trustedJudgements, withDoubtInstead } from './believe';
import { choose, type Choice } from './choose';
import { finalPictureOf, type BoardShape, type Expected } from './expected';
import { looksLikeRing } from './ring';
import { candidatesIn, withPartners } from './search';
import { stripsOf, type Row, type Strip } from './text/rows';
import { SYNTAXES, type Syntax } from './text/syntaxes';
import { cellCountOf, evidenceIn, topRowOf, type Judgement, type PrintedAnswer } from './track';
import { judgeUneven } from './uneven';

export interface PrintsReading {
  readonly syntax: Syntax['name'];
  readonly judgements: readonly Judgement[];
  /** Every row in the prints, as that syntax reads them. */
  readonly rows: readonly Row[];
}

/** In a long output, a rare syntax is tried on this many lines first, and dropped if it finds nothing there. */
const TRIAL_LINES = 1500;
/** Two prints of a judge's dark lines. Less would read ordinary text as boards, and more would miss short games. */
const RARE_SYNTAX_EVIDENCE = 32;

/** The last drop up to which every print is right. */
function lastRightDrop({ track, comparedPrints, wrong, doubt }: Judgement): number {
  const interval = Math.min(
    wrong?.shown.interval ?? Infinity,
    doubt?.interval ?? Infinity,
    (comparedPrints.at(-1)?.interval ?? -1) + 1,
  );
  return track.expected.intervals[interval - 1]?.drop ?? 0;
}

function isClean({ wrong, doubt }: Judgement): boolean {
  return !wrong && !doubt;
}

/**
 * True if an extra print probably shifted the track. A shifted track stays wrong, whereas a wrong board often becomes
 * right again.
 */
function isShifted({ track, comparedPrints, wrong }: Judgement): boolean {
  const later = comparedPrints.filter(({ interval }) => interval > (wrong?.shown.interval ?? Infinity));
  return (
    wrong !== undefined &&
    !fitsRowCountExactly(track) &&
    later.filter(({ yours, right }) => yours === right).length * 2 <= later.length
  );
}

/**
 * True if the uneven reading explains the print that the steady reading calls wrong: as a print of another drop, or as
 * one that the right final board follows.
 */
function overrules(uneven: Judgement, steady: Judgement): boolean {
  const { track, wrong } = steady;
  const interval = wrong && track.expected.intervals[wrong.shown.interval];
  if (!wrong || !interval || lastRightDrop(uneven) < interval.drop) return false;
  const row = topRowOf(track, wrong.shown.print)?.index ?? 0;
  const final = cropped(
    finalPictureOf(uneven.track.expected.intervals[interval.drop - 1] ?? interval),
    cellCountOf(uneven.track),
  );
  return uneven.comparedPrints.some(({ print, interval: at, yours }) => {
    const after = (topRowOf(uneven.track, print)?.index ?? 0) - row;
    if (after === 0) return at !== interval.drop - 1 && isShifted(steady);
    return (
      after > 0 && at === interval.drop - 1 && yours === final && uneven.track.placement.lines >= track.placement.lines
    );
  });
}

function judgeBoard(
  shape: BoardShape,
  choices: readonly Choice[],
  strips: readonly Strip[],
  boards: readonly Expected[],
  answer: PrintedAnswer,
  isRareSyntax: boolean,
): Judgement[] {
  const variants = boards.filter((expected) => expected.shape === shape);
  const steady = trustedJudgements(shape, choices, answer, strips[0]?.rows ?? []);
  if (steady.some((judgement) => looksLikeRing(judgement, answer))) return steady.map(withDoubtInstead);
  const isComplete = ({ track, comparedPrints, skippedCount }: Judgement): boolean =>
    comparedPrints.length + skippedCount >= track.expected.intervals.length - 1;
  if (steady.every(isClean) && steady.some(isComplete)) return steady;
  if (steady.some(({ wrong, track }) => wrong && fitsRowCountExactly(track) && hasEveryRow(track))) return steady;
  // A rare syntax turns any text into wide rows, which is slow to search. Only try placements with two right prints.
  const likelyPlacements = choices
    .filter(({ track }) => track.expected.shape === shape && track.score >= 2)
    .map(({ track }) => withLines(track.placement, shape.coreLines));
  if (isRareSyntax && likelyPlacements.length === 0) return steady;
  const uneven = judgeUneven(
    strips,
    variants,
    answer,
    ({ floor, left, isMirrored }) =>
      !isRareSyntax ||
      likelyPlacements.some(
        (likely) => likely.floor === floor && likely.left === left && likely.isMirrored === isMirrored,
      ),
  );
  if (!uneven) return steady;
  const notClean = steady.filter((judgement) => !isClean(judgement));
  const reach =
    notClean.length > 0 ? Math.min(...notClean.map(lastRightDrop)) : Math.max(0, ...steady.map(lastRightDrop));
  if (!notClean.some(({ wrong }) => wrong))
    return lastRightDrop(uneven) > reach || (uneven.wrong && lastRightDrop(uneven) === reach) ? [uneven] : steady;
  return notClean.every((judgement) => !judgement.wrong || overrules(uneven, judgement)) ? [uneven] : steady;
}

/** True if the print that a judgement calls wrong is a right print of the other board, which `other` follows. */
function explainsFault(other: Judgement, { track, wrong }: Judgement): boolean {
  if (!wrong || other.track.expected.shape === track.expected.shape) return false;
  const row = topRowOf(track, wrong.shown.print);
  return (
    other.track.placement.left === track.placement.left &&
    other.comparedPrints.some(({ print, yours, right }) => yours === right && topRowOf(other.track, print) === row)
  );
}

function judgeRows(
  rows: readonly Row[],
  boards: readonly Expected[],
  minSide: number,
  answer: PrintedAnswer,
  isRareSyntax: boolean,
): Judgement[] {
  const strips = stripsOf(rows, minSide);
  const choices = choose(
    withPartners(strips.flatMap((strip) => boards.flatMap((expected) => candidatesIn(strip.rows, expected)))),
  );
  const shapes = new Set(boards.map(({ shape }) => shape));
  const judgements = [...shapes].flatMap((shape) => judgeBoard(shape, choices, strips, boards, answer, isRareSyntax));
  return judgements.map((one) => (judgements.some((other) => explainsFault(other, one)) ? withDoubtInstead(one) : one));
}

/** The number of drops that are right, summed over the boards. Finding a board at all is worth half a drop. */
function coverageOf(judgements: readonly Judgement[]): number {
  const reaches = new Map<BoardShape, number>();
  for (const judgement of judgements) {
    const { shape } = judgement.track.expected;
    reaches.set(shape, Math.max(reaches.get(shape) ?? 0, lastRightDrop(judgement) + 0.5));
  }
  return [...reaches.values()].reduce((sum, reach) => sum + reach, 0);
}

export function readPrints(
  lines: readonly string[],
  boards: readonly Expected[],
  answer: PrintedAnswer,
): PrintsReading | undefined {
  const lanes = Math.max(...boards.map(({ shape }) => shape.lanes));
  const minSide = Math.min(...boards.flatMap(({ shape }) => [shape.lanes, shape.coreLines]));
  let best: PrintsReading | undefined;
  for (const [index, { name, rowsOf }] of SYNTAXES.entries()) {
    const read = (rows: readonly Row[]): Judgement[] => judgeRows(rows, boards, minSide, answer, index > 0);
    if (
      index > 0 &&
      lines.length > 2 * TRIAL_LINES &&
      read(rowsOf(lines.slice(0, TRIAL_LINES), minSide, lanes)).length === 0
    )
      continue;
    const rows = rowsOf(lines, minSide, lanes);
    const judgements = read(rows);
    // A rare syntax turns any text into rows, so it needs more evidence.
    const hasEvidence = judgements.some(
      ({ track, comparedPrints }) => evidenceIn(track, comparedPrints) >= (index === 0 ? 0 : RARE_SYNTAX_EVIDENCE),
    );
    if (hasEvidence && coverageOf(judgements) > coverageOf(best?.judgements ?? []))
      best = { syntax: name, judgements, rows };
    if (best?.judgements.every(({ doubt }) => !doubt) && (name !== 'columns' || best.judgements.every(isClean))) break;
  }
  return best;
}
