// Finds prints that look like boards but were not compared. If there are any, the verdict cannot be `same`.
import { rowCountOf } from '../shared';
import type { BoardShape } from './expected';
import type { PrintsReading } from './read';
import { blocksOf } from './text/rows';
import { topRowOf, type Judgement } from './track';

/** The indices of the rows that were compared with a board. */
function comparedRows({ track, comparedPrints }: Judgement): number[] {
  const { rows, placement, period } = track;
  return comparedPrints.flatMap(({ print }) => {
    const top = placement.top + print * period;
    return rows.slice(top, top + rowCountOf(placement)).map(({ index }) => index);
  });
}

/** The row where comparing a board stopped. Infinity if it was followed to the end, and -1 if it was never found. */
function endOf(judgements: readonly Judgement[]): number {
  const ends = judgements.map(({ track, comparedPrints }) => {
    const last = comparedPrints.at(-1);
    if (!last) return -1;
    return last.interval >= track.expected.intervals.length - 2 ? Infinity : (topRowOf(track, last.print)?.index ?? -1);
  });
  return Math.max(-1, ...ends);
}

/** The line of the first print that was left out, and may be of a board that was not followed to the end. */
export function firstLeftOut(shapes: readonly BoardShape[], { judgements, rows }: PrintsReading): number | undefined {
  const compared = new Set(judgements.flatMap(comparedRows));
  const skippedCount = judgements.reduce((sum, judgement) => sum + judgement.skippedCount, 0);
  for (const shape of shapes) {
    const own = judgements.filter(({ track }) => track.expected.shape === shape);
    const end = endOf(own);
    const least = Math.min(shape.lanes, shape.coreLines);
    const others = rows
      .filter(({ index }) => index > end && !compared.has(index))
      .map((row, at) => (at === 0 || compared.has(row.index - 1) ? { ...row, opensBlock: true } : row));
    const leftOut = blocksOf(others).filter((block) => block.length >= least);
    // One extra print is usually the empty board at the start, or the final board printed again.
    if (leftOut.length > 1 + (end < 0 ? skippedCount : 0)) return leftOut[0]?.[0]?.line;
  }
  return undefined;
}
