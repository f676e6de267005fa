// Recognises a board that is stored as a ring buffer of lines, and printed in storage order.
import { EMPTY, type Picture } from '../shared';
import { fitsRowCountExactly } from './believe';
import { clearsNothing } from './expected';
import { cellCountOf, momentShown, type Judgement, type PrintedAnswer, type Track } from './track';

/** Tries two ring sizes: the lines that were read, and all the board's lines, since a print may be read in part. */
function isRotationOf(track: Track, board: Picture, print: Picture): boolean {
  const { lanes } = track.placement;
  const padded = (picture: Picture, cells: number): Picture => picture.padEnd(cells, EMPTY).slice(0, cells);
  const shown = padded(print, cellCountOf(track));
  return [track.placement.lines, track.expected.shape.lines].some((lines) => {
    const twice = padded(board, lanes * lines).repeat(2);
    return Array.from({ length: lines }).some((_, line) => twice.startsWith(shown, line * lanes));
  });
}

/** True if the print is the board at some moment of the interval, with its lines rotated. */
export function isRotated(track: Track, interval: number, print: Picture): boolean {
  return (track.expected.intervals[interval]?.moments ?? []).some(({ picture }) => isRotationOf(track, picture, print));
}

/**
 * True if a line has been removed, and every print from the first wrong one on is a rotation of the right board. A
 * clear that forgets to shift looks the same until the next blocks land, so such prints prove nothing.
 */
export function looksLikeRing({ track, comparedPrints, wrong }: Judgement, answer: PrintedAnswer): boolean {
  if (!wrong || answer.is === 'wrong') return false;
  const { interval: first, yours: shown, right } = wrong.shown;
  const interval = track.expected.intervals[first];
  // A board that stopped in the middle of its drop can be a ring only if it is a rotation of the drop's final board.
  if (interval && momentShown(track, interval, shown) >= 0 && !isRotationOf(track, right, shown)) return false;
  // An extra print would put the later ones out of step with the drops.
  const last = fitsRowCountExactly(track) ? Infinity : first;
  return (
    !track.expected.intervals.slice(0, first + 1).every(clearsNothing) &&
    comparedPrints.every(({ interval: at, yours }) => at < first || at > last || isRotated(track, at, yours))
  );
}
