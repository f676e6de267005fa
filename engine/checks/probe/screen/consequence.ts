// Tells a fault in a game's logic from a glitch in its drawing, by playing on. A glitch changes nothing about where later
// pieces land, so they land as they would on a lawful stack. A fault counts only if no lawful stack explains the landings.
import { boundsOf, moved, type XY } from '../../../game';
import type { Picture } from '../../shared';
import type { Frame } from '../frame';
import { range, rotationsOf } from '../shapes';
import { MAX_LOCK_DELAY } from '../survey/locking';
import type { ScreenPlayer } from './screen-player';

type Cells = readonly XY[];

/** Plays the same game again from its start, with or without the wrong step. */
export type Replay = (step: 'before' | 'after') => Promise<ScreenPlayer | undefined>;

function stackOf({ state }: ScreenPlayer): Picture | undefined {
  return state.kind === 'playing' ? state.stack : undefined;
}

function landedOn(frame: Frame, stack: Picture, piece: Cells): Picture {
  return frame.with(stack, moved(piece, 0, -frame.fallDistance(stack, piece)));
}

/** Every stack that can result when this piece locks somewhere. */
function lawfulStacks(frame: Frame, stack: Picture, piece: Cells): Picture[] {
  const places = rotationsOf(piece).flatMap((shape) =>
    range(0, frame.width - 1).flatMap((x) => range(0, frame.height - 1).map((y) => moved(shape, x, y))),
  );
  const resting = places.filter((cells) => frame.fits(stack, cells) && !frame.fits(stack, moved(cells, 0, -1)));
  return [...new Set(resting.map((cells) => frame.cleared(frame.with(stack, cells))))];
}

/** Plays until `locks` pieces have locked, and the next one is all in sight. Undefined if that was not seen. */
async function atNextPiece(replay: Replay, locks: number): Promise<ScreenPlayer | undefined> {
  const player = await replay('after');
  if (!player) return undefined;
  const isReady = (): boolean => player.locks >= locks && player.isPieceWhole;
  for (let falls = 0; falls < 2 * player.frame.height && !isReady(); falls++) await player.lower();
  return isReady() ? player : undefined;
}

/** Whether the piece, moved sideways, falls until it meets the stack in the picture, and locks there. */
async function landsAsShown(player: ScreenPlayer, shown: Picture, columns: number): Promise<boolean> {
  const { frame, locks } = player;
  const piece = moved(player.piece, columns, 0);
  const [room, landed] = [frame.fallDistance(shown, piece), landedOn(frame, shown, piece)];
  for (let count = 0; count < Math.abs(columns); count++) await player.press(columns < 0 ? 'left' : 'right');
  for (let rows = 0; rows <= room + MAX_LOCK_DELAY; rows++) {
    const { state } = player;
    if (state.kind !== 'playing') return false;
    if (player.locks > locks) return rows >= room && [landed, frame.cleared(landed)].includes(state.stack);
    if (state.seen.picture !== frame.with(shown, moved(piece, 0, -Math.min(rows, room)))) return false;
    await player.lower();
  }
  return false;
}

/** The stacks on which this piece would be seen to land as it does on `shown`. */
function landingAlike(player: ScreenPlayer, shown: Picture, piece: Cells, stacks: readonly Picture[]): Picture[] {
  const { frame } = player;
  const { top, bottom } = boundsOf(piece);
  // A flat piece can sink into drawn tiles unseen, and so can one that locks as it lands. Only the result then tells.
  const showsRest = top > bottom && !player.controls.reading.locksBy.includes('landing');
  const resultOn = (stack: Picture): Picture => frame.cleared(landedOn(frame, stack, piece));
  return stacks.filter(
    (stack) =>
      frame.fallDistance(stack, piece) === frame.fallDistance(shown, piece) ||
      (!showsRest && resultOn(stack) === resultOn(shown)),
  );
}

/** Whether the wrong step leaves an unlawful stack, which the next piece then really lands on. */
export async function hasConsequence(replay: Replay): Promise<boolean> {
  const before = await replay('before');
  const stack = before && stackOf(before);
  if (stack === undefined || !before?.isPieceWhole) return false;
  const { frame } = before;
  const next = await atNextPiece(replay, before.locks + 1);
  const shown = next && stackOf(next);
  if (!next || shown === undefined) return false;

  let unrefuted = lawfulStacks(frame, stack, before.piece);
  const shifts = range(-frame.width, frame.width).filter((dx) => frame.fits(shown, moved(next.piece, dx, 0)));
  const leftBy = (dx: number): Picture[] => landingAlike(next, shown, moved(next.piece, dx, 0), unrefuted);
  while (unrefuted.length > 0) {
    // Each drop needs a replay, so none is made unless the drops together can refute every lawful stack.
    const lefts = shifts.map((dx) => ({ dx, left: leftBy(dx) })).sort((a, b) => a.left.length - b.left.length);
    const [best] = lefts;
    if (!best || best.left.some((each) => lefts.every(({ left }) => left.includes(each)))) return false;
    const player = await atNextPiece(replay, before.locks + 1);
    if (!player || !(await landsAsShown(player, shown, best.dx))) return false;
    unrefuted = best.left;
  }
  return true;
}
