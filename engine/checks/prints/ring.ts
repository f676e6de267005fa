// Recognises a board that is stored as a ring buffer of lines, and printed in storage order.
import { EMPTY } from '../shared';
import { cellCountOf, type Judgement, type PrintedAnswer } from './track';

/** A clear that forgets to shift also looks like a rotation, but only until the next blocks land in the wrong lines. */
const MIN_ROTATED_PRINTS = 3;

/** True if every print, from the first wrong one to the end, is the right board with its lines rotated. */
export function looksLikeRing({ track, comparedPrints, wrong }: Judgement, answer: PrintedAnswer): boolean {
  if (!wrong || answer.is === 'wrong') return false;
  const { lanes, lines } = track.placement;
  const later = comparedPrints.filter(({ interval }) => interval >= wrong.shown.interval);
  return (
    later.length >= MIN_ROTATED_PRINTS &&
    later.every(({ yours, right }) => {
      const printed = yours.padEnd(cellCountOf(track), EMPTY);
      const twice = right.padEnd(cellCountOf(track), EMPTY).repeat(2);
      return Array.from({ length: lines }).some((_, line) => twice.startsWith(printed, line * lanes));
    })
  );
}
