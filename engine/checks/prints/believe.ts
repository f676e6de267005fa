// Whether a track is a board at all, and whether what is wrong in it can be put down to the program.
import { cropped, tilesIn, type Picture } from '../shared';
import type { Choice } from './choose';
import type { BoardShape } from './expected';
import { isNamed } from './search';
import { judgeSteady } from './steady';
import type { Row } from './text/rows';
import { ENOUGH_PROOF, momentShown, proofIn, type Judgement, type PrintedAnswer, type Track } from './track';

/** With few right prints or none, it may be some other grid. So it must be a whole board, and much like the right one. */
function isBelievable({ track }: Choice, finding: Judgement, answer: PrintedAnswer): boolean {
  const { sightings, wrong, doubt } = finding;
  const { turns, shape } = track.expected;
  const proof = proofIn(track, sightings);
  if (proof >= ENOUGH_PROOF) return true;
  const isWhole = track.placement.lines === shape.lines || isNamed(track);
  if (!track.isCounted || sightings.length < turns.length - 1) return false;
  if (!wrong) return proof > 0 && !doubt && finding.passedOver === 0 && (isWhole || sightings.length > 1);
  const { yours, right } = wrong.shown;
  const signs =
    proof / (shape.lanes * shape.coreLines) + Number(isWhole) + Number(isNamed(track)) + (track.isPartner ? 2 : 0);
  if (answer.is === 'wrong') return track.likeness >= 0.6 - 0.17 * signs;
  if (answer.is === 'absent' && isWhole && proof > 0 && signs >= 4) return true;
  return isWhole && proof > 0 && track.likeness >= 0.5 && tilesIn(yours).length === tilesIn(right).length;
}

/** A print that is right for another turn is more likely early or late than wrong, unless the prints add up. */
function mayBeMistimed({ track }: Choice, { wrong }: Judgement, answer: PrintedAnswer): boolean {
  if (!wrong || (track.isCounted && answer.is === 'wrong')) return false;
  const { turn, yours } = wrong.shown;
  const { turns } = track.expected;
  const near = [...turns.slice(Math.max(0, turn - 2), turn), ...turns.slice(turn + 1, turn + 12)];
  return !isExact(track) && near.some((other) => momentShown(track, other, yours) >= 0);
}

/** A program that counts the right number of tiles, where its last print seems to have another, has been misread. */
function contradictsAnswer({ track }: Choice, { sightings, doubt }: Judgement, answer: PrintedAnswer): boolean {
  // With the answer there the prints are whole, so they would add up if the period were true.
  if (answer.is === 'right' && (!track.isCounted || doubt)) return true;
  const last = sightings.at(-1);
  if (answer.is !== 'right' || (isExact(track) && hasEveryRow(track)) || last?.turn !== track.expected.turns.length - 1)
    return false;
  const { lanes, coreLines } = track.expected.shape;
  const count = (picture: Picture): number => tilesIn(cropped(picture, lanes * coreLines)).length;
  return count(last.yours) !== count(last.right);
}

function doubted(finding: Judgement): Judgement {
  const { wrong } = finding;
  return wrong
    ? { ...finding, wrong: undefined, doubt: finding.doubt ?? { turn: wrong.turn, print: wrong.shown.print } }
    : finding;
}

export function steadyFindings(
  shape: BoardShape,
  all: readonly Choice[],
  answer: PrintedAnswer,
  allRows: readonly Row[],
): Judgement[] {
  const choices = all.filter(({ track }) => track.expected.shape === shape);
  const tracks = choices.map(({ track }) => track);
  const judged = judgeSteady(tracks, answer, allRows);
  const believed = choices.filter((choice, at) => judged[at] && isBelievable(choice, judged[at], answer));
  const findings =
    believed.length === choices.length
      ? judged
      : judgeSteady(
          believed.map(({ track }) => track),
          answer,
          allRows,
        );
  // It would be no pass to leave out what looks like the other board, when the answer is wrong.
  const suspect = judged.find((_, at) => choices[at]?.track.isPartner);
  if (believed.length === 0 && suspect && answer.is === 'wrong')
    return [
      {
        ...suspect,
        sightings: [],
        wrong: undefined,
        doubt: { turn: suspect.wrong?.turn ?? 0, print: suspect.wrong?.shown.print ?? 0 },
      },
    ];
  return believed.flatMap((choice, at) => {
    const finding = findings[at];
    if (!finding) return [];
    return choice.isAmbiguous || mayBeMistimed(choice, finding, answer) || contradictsAnswer(choice, finding, answer)
      ? doubted(finding)
      : finding;
  });
}

export function hasEveryRow({ rows }: Track): boolean {
  return rows.at(-1)?.index === rows.length - 1;
}

export function isExact({ rows, expected, period }: Track): boolean {
  return rows.length === expected.turns.length * period;
}
