// Decides whether a track is really a board, and whether a wrong print in it is the program's fault.
import { cropped, tilesIn, type Picture } from '../shared';
import type { Choice } from './choose';
import type { BoardShape } from './expected';
import { isNamed } from './search';
import { judgeSteady } from './steady';
import type { Row } from './text/rows';
import { ENOUGH_EVIDENCE, evidenceIn, momentShown, type Judgement, type PrintedAnswer, type Track } from './track';

// These thresholds decide whether a track with few right prints is a wrong board or some other grid. Looser values
// blame right programs that print other grids. Stricter values miss boards that are wrong from the first drops.
/** How much the wrong prints must resemble the right boards, from 0 to 1. */
const LIKENESS = { withWrongAnswer: 0.6, discountPerEvidence: 0.17, otherwise: 0.5 };
/** Evidence is 1 for each right print, 1 for a whole board, 1 for its name in a label, and this for a partner track. */
const PARTNER_EVIDENCE = 2;
/** With this much evidence and no printed answer, the likeness is not checked. */
const EVIDENCE_WITHOUT_ANSWER = 4;
/** The intervals that a mistimed print may belong to. A wider window excuses more boards that are really wrong. */
const NEARBY = { before: 2, after: 12 };

/** A track with few right prints may be some other grid. It must then be a whole board that resembles the right one. */
function isBelievable({ track }: Choice, judgement: Judgement, answer: PrintedAnswer): boolean {
  const { comparedPrints, wrong, doubt } = judgement;
  const { intervals, shape } = track.expected;
  const matchedCells = evidenceIn(track, comparedPrints);
  if (matchedCells >= ENOUGH_EVIDENCE) return true;
  const isWhole = track.placement.lines === shape.lines || isNamed(track);
  if (!track.fitsRowCount || comparedPrints.length < intervals.length - 1) return false;
  if (!wrong)
    return matchedCells > 0 && !doubt && judgement.skippedCount === 0 && (isWhole || comparedPrints.length > 1);
  const { yours, right } = wrong.shown;
  const evidence =
    matchedCells / (shape.lanes * shape.coreLines) +
    Number(isWhole) +
    Number(isNamed(track)) +
    (track.isPartner ? PARTNER_EVIDENCE : 0);
  if (answer.is === 'wrong')
    return track.likeness >= LIKENESS.withWrongAnswer - LIKENESS.discountPerEvidence * evidence;
  if (answer.is === 'absent' && isWhole && matchedCells > 0 && evidence >= EVIDENCE_WITHOUT_ANSWER) return true;
  return (
    isWhole &&
    matchedCells > 0 &&
    track.likeness >= LIKENESS.otherwise &&
    tilesIn(yours).length === tilesIn(right).length
  );
}

/**
 * A print that is right for a nearby interval is probably early or late rather than wrong, unless the row count rules
 * that out.
 */
function mayBeMistimed({ track }: Choice, { wrong }: Judgement, answer: PrintedAnswer): boolean {
  if (!wrong || (track.fitsRowCount && answer.is === 'wrong')) return false;
  const { interval, yours } = wrong.shown;
  const { intervals } = track.expected;
  const near = [
    ...intervals.slice(Math.max(0, interval - NEARBY.before), interval),
    ...intervals.slice(interval + 1, interval + NEARBY.after),
  ];
  return !fitsRowCountExactly(track) && near.some((other) => momentShown(track, other, yours) >= 0);
}

/** True if the track was probably misread: the answer is right, but the last print has another number of tiles. */
function contradictsAnswer({ track }: Choice, { comparedPrints, doubt }: Judgement, answer: PrintedAnswer): boolean {
  // The answer shows that the output is complete, so the true period would account for all the rows.
  if (answer.is === 'right' && (!track.fitsRowCount || doubt)) return true;
  const last = comparedPrints.at(-1);
  if (
    answer.is !== 'right' ||
    (fitsRowCountExactly(track) && hasEveryRow(track)) ||
    last?.interval !== track.expected.intervals.length - 1
  )
    return false;
  const { lanes, coreLines } = track.expected.shape;
  const count = (picture: Picture): number => tilesIn(cropped(picture, lanes * coreLines)).length;
  return count(last.yours) !== count(last.right);
}

/** Downgrades a wrong print to a doubt. */
export function withDoubtInstead(judgement: Judgement): Judgement {
  const { wrong } = judgement;
  return wrong
    ? {
        ...judgement,
        wrong: undefined,
        doubt: judgement.doubt ?? { interval: wrong.interval, print: wrong.shown.print },
      }
    : judgement;
}

/** Judges one board's tracks, and drops those that are probably not that board. */
export function trustedJudgements(
  shape: BoardShape,
  all: readonly Choice[],
  answer: PrintedAnswer,
  allRows: readonly Row[],
): Judgement[] {
  const choices = all.filter(({ track }) => track.expected.shape === shape);
  const tracks = choices.map(({ track }) => track);
  const judged = judgeSteady(tracks, answer, allRows);
  const believed = choices.filter((choice, at) => judged[at] && isBelievable(choice, judged[at], answer));
  const judgements =
    believed.length === choices.length
      ? judged
      : judgeSteady(
          believed.map(({ track }) => track),
          answer,
          allRows,
        );
  // If the answer is wrong, dropping the track that looks like this board would give a false pass. Report a doubt
  // instead.
  const suspect = judged.find((_, at) => choices[at]?.track.isPartner);
  if (believed.length === 0 && suspect && answer.is === 'wrong')
    return [
      {
        ...suspect,
        comparedPrints: [],
        wrong: undefined,
        doubt: { interval: suspect.wrong?.interval ?? 0, print: suspect.wrong?.shown.print ?? 0 },
      },
    ];
  return believed.flatMap((choice, at) => {
    const judgement = judgements[at];
    if (!judgement) return [];
    return choice.isAmbiguous ||
      mayBeMistimed(choice, judgement, answer) ||
      contradictsAnswer(choice, judgement, answer)
      ? withDoubtInstead(judgement)
      : judgement;
  });
}

/** True if the track's strip has all the rows of the output up to its last one. */
export function hasEveryRow({ rows }: Track): boolean {
  return rows.at(-1)?.index === rows.length - 1;
}

/** True if the rows divide into exactly one period for each interval. */
export function fitsRowCountExactly({ rows, expected, period }: Track): boolean {
  return rows.length === expected.intervals.length * period;
}
