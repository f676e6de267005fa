// Prints that look like boards and were not compared. While there are any, the rest being right is no pass.
import { rowCountOf } from '../shared';
import type { BoardShape } from './expected';
import type { PrintsReading } from './read';
import { blocksOf } from './text/rows';
import { topRowOf, type Judgement } from './track';

/** The indices, among all the rows, of those in which a board was compared. */
function comparedRows({ track, sightings }: Judgement): number[] {
  const { rows, placement, period } = track;
  return sightings.flatMap(({ print }) => {
    const top = placement.top + print * period;
    return rows.slice(top, top + rowCountOf(placement)).map(({ index }) => index);
  });
}

/** The row after which nothing of a board was compared, though its game goes on. -1 if it was not found at all. */
function endOf(findings: readonly Judgement[]): number {
  const ends = findings.map(({ track, sightings }) => {
    const last = sightings.at(-1);
    if (!last) return -1;
    return last.turn >= track.expected.turns.length - 2 ? Infinity : (topRowOf(track, last.print)?.index ?? -1);
  });
  return Math.max(-1, ...ends);
}

/** The line of the first print that was left out, and may be of a board that was not followed to the end. */
export function firstLeftOut(shapes: readonly BoardShape[], { findings, rows }: PrintsReading): number | undefined {
  const compared = new Set(findings.flatMap(comparedRows));
  const passedOver = findings.reduce((sum, finding) => sum + finding.passedOver, 0);
  for (const shape of shapes) {
    const own = findings.filter(({ track }) => track.expected.shape === shape);
    const end = endOf(own);
    const least = Math.min(shape.lanes, shape.coreLines);
    const leftOut = blocksOf(rows)
      .map((block) => block.filter(({ index }) => index > end))
      .filter((block) => block.length >= least && block.every(({ index }) => !compared.has(index)));
    // One print more is as a rule the empty board at the start, or the last board again at the end.
    if (leftOut.length > 1 + (end < 0 ? passedOver : 0)) return leftOut[0]?.[0]?.line;
  }
  return undefined;
}
