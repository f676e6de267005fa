import { formOf, moved, type Facing, type Rotation, type XY } from '../../../game';
import type { Model } from '../model';
import { isTurn, type Playback } from '../protocol';
import { isSameCell, isSamePlace, offsetBetween } from '../shapes';

/** One turn that a game made or refused. */
export interface Sighting {
  readonly letter: string;
  readonly turn: Rotation;
  readonly from: Facing;
  /** Whether the turned piece had room at an offset. */
  readonly fits: (offset: XY) => boolean;
  /** The offset that it took, if it turned. */
  readonly taken: XY | undefined;
  /** The offset that covers the same cells, if there is one. It cannot be told from a refusal. */
  readonly unseen: XY | undefined;
  /** What would bring it back inside the walls. */
  readonly push: XY;
  readonly playback: Playback;
}

/** The last key of a playback, if the piece was where the rules have it, and came out as its next state. */
export function sightingOf(model: Model, playback: Playback): Sighting | undefined {
  const { frame, variant } = model;
  const { trial, pictures } = playback;
  const [turn, step] = [trial.keys.at(-1), trial.keys.length];
  const [state, picture] = [model.run(trial)[step - 1]?.state, pictures[step]];
  if (!isTurn(turn) || !state?.active || !picture || picture.isOver) return undefined;
  const { active } = state;
  const shape = formOf(variant, active).rotations?.[turn].shape;
  if (!shape || pictures[step - 1]?.board !== model.boardOf(state)) return undefined;

  const [stack, before, turned] = [model.stackOf(state), model.cellsOf(state), moved(shape, active.x, active.y)];
  const after = frame.minus(picture.board, stack);
  const isRefused = isSamePlace(before, after);
  const taken = isRefused ? undefined : offsetBetween(turned, after);
  if (!isRefused && !taken) return undefined;
  const xs = turned.map(([x]) => x);
  return {
    letter: active.piece,
    turn,
    from: active.facing,
    fits: ([dx, dy]) => frame.fits(stack, moved(turned, dx, dy)),
    taken,
    unseen: offsetBetween(turned, before),
    push: [Math.max(0, -Math.min(...xs)) - Math.max(0, Math.max(...xs) - frame.width + 1), 0],
    playback,
  };
}

/** Whether trying these offsets in order does what was seen. */
export function explains(offsets: readonly XY[], { fits, taken, unseen }: Sighting): boolean {
  const first = offsets.find(fits);
  return isSameCell(first, taken) || (!taken && isSameCell(first, unseen));
}

export function isKick({ taken }: Sighting): boolean {
  return taken !== undefined && !isSameCell(taken, [0, 0]);
}
