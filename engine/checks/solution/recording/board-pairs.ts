// Finds the boards of a program that is wrong from its first drop, and so shows no right picture in any experiment.
// The program's own answers tell: its boards are two tables that together hold as many tiles as it counted.
import { LANES, type Side } from '../../../game';
import { columnCountOf, rowCountOf, similarity, tilesIn, type Picture } from '../../shared';
import type { Candidate } from './found-board';

/** Fewer counts than this could add up by chance. */
const MIN_ANSWERS = 3;

/** Whether two candidates have no cell in common. */
export function areApart(a: Candidate, b: Candidate): boolean {
  const isBefore = ({ placement: first }: Candidate, { placement: second }: Candidate): boolean =>
    first.top + rowCountOf(first) <= second.top || first.left + columnCountOf(first) <= second.left;
  return a.key !== b.key || a.name !== b.name || isBefore(a, b) || isBefore(b, a);
}

/** The share of the tiles that are in the right lane, at any height. */
function laneSimilarity(a: Picture, b: Picture): number {
  const countIn = (picture: Picture, lane: number): number =>
    tilesIn(picture).filter((index) => index % LANES === lane).length;
  const shared = Array.from({ length: LANES }, (_, lane) => Math.min(countIn(a, lane), countIn(b, lane)));
  return shared.reduce((sum, count) => sum + count) / Math.max(1, tilesIn(a).length, tilesIn(b).length);
}

function likeness({ pictures }: Candidate, rights: readonly Picture[]): number {
  const each = rights.map((right, index) => {
    const picture = pictures[index] ?? '';
    return similarity(right, picture) + laneSimilarity(right, picture);
  });
  return each.reduce((sum, value) => sum + value);
}

/** Of the pairs that add up to the `answered` counts, the one that is most like the right boards. */
export function pairThatAddsUp(
  candidates: readonly Candidate[],
  rights: Readonly<Record<Side, readonly Picture[]>>,
  answered: readonly (number | undefined)[],
): Record<Side, Candidate> | undefined {
  const asked = answered.flatMap((total, index) => (total === undefined ? [] : { total, index }));
  if (asked.filter(({ total }) => total > 0).length < MIN_ANSWERS) return undefined;
  const tables = candidates
    .filter(({ isTable }) => isTable)
    .map((candidate) => ({
      candidate,
      counts: asked.map(({ index }) => tilesIn(candidate.pictures[index] ?? '').length),
      green: likeness(candidate, rights.green),
      blue: likeness(candidate, rights.blue),
    }));
  let best: { green: Candidate; blue: Candidate; score: number } | undefined;
  for (const green of tables)
    for (const blue of tables) {
      const score = green.green + blue.blue;
      if (best && score <= best.score) continue;
      const addsUp = asked.every(({ total }, at) => (green.counts[at] ?? 0) + (blue.counts[at] ?? 0) === total);
      if (addsUp && areApart(green.candidate, blue.candidate))
        best = { green: green.candidate, blue: blue.candidate, score };
    }
  return best;
}
