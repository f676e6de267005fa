import { formOf, moved, type Facing, type Rotation, type TetrominoState, type XY } from '../../../game';
import { pushInside } from '../judge/wall-crossing';
import type { Model } from '../model';
import { isRotation, type Playback } from '../protocol';
import { isSameCell, isSamePlace, offsetBetween } from '../shapes';

/** One rotation that a game made or refused. */
export interface Sighting {
  readonly letter: string;
  readonly rotation: Rotation;
  readonly from: Facing;
  /** Whether the rotated piece had room at an offset. */
  readonly fits: (offset: XY) => boolean;
  /** The kick offset that the piece took, if it rotated. */
  readonly taken: XY | undefined;
  /** The offset at which the rotated piece would cover the same cells as before. Taking it looks like a refusal. */
  readonly unseen: XY | undefined;
  /** The offset that would bring the rotated piece back between the walls. */
  readonly push: XY;
  readonly playback: Playback;
}

/** The sighting at a playback's last key. */
export function sightingOf(model: Model, playback: Playback): Sighting | undefined {
  const step = playback.trial.keys.length;
  const state = model.run(playback.trial)[step - 1]?.state;
  return state && sightingAt(model, playback, step, state);
}

/** Every sighting in a playback. The model need not know the kicks, since the piece is put where the game put it. */
export function sightingsIn(model: Model, playback: Playback): Sighting[] {
  const sightings: Sighting[] = [];
  let state = model.start(playback.trial)?.state;
  for (const [index, key] of playback.trial.keys.entries()) {
    if (!state?.active) break;
    if (!isRotation(key)) {
      state = model.step(state, key)?.state;
      continue;
    }
    const { active } = state;
    const facing = formOf(model.variant, active).rotations?.[key].facing;
    const sighting = sightingAt(model, playback, index + 1, state);
    if (!sighting || !facing) break;
    sightings.push(sighting);
    const { taken } = sighting;
    if (taken) state = { ...state, active: { ...active, facing, x: active.x + taken[0], y: active.y + taken[1] } };
  }
  return sightings;
}

/** Undefined unless the key is a rotation, the game showed `state` before it, and the piece stayed or took its next state. */
function sightingAt(model: Model, playback: Playback, step: number, state: TetrominoState): Sighting | undefined {
  const { frame, variant } = model;
  const { trial, pictures } = playback;
  const [rotation, picture] = [trial.keys[step - 1], pictures[step]];
  if (!isRotation(rotation) || !state.active || !picture || picture.isOver) return undefined;
  const { active } = state;
  const shape = formOf(variant, active).rotations?.[rotation].shape;
  if (!shape || pictures[step - 1]?.board !== model.boardOf(state)) return undefined;

  const [stack, before, rotated] = [model.stackOf(state), model.cellsOf(state), moved(shape, active.x, active.y)];
  const after = frame.minus(picture.board, stack);
  const isRefused = isSamePlace(before, after);
  const taken = isRefused ? undefined : offsetBetween(rotated, after);
  if (!isRefused && !taken) return undefined;
  return {
    letter: active.piece,
    rotation,
    from: active.facing,
    fits: ([dx, dy]) => frame.fits(stack, moved(rotated, dx, dy)),
    taken,
    unseen: offsetBetween(rotated, before),
    push: [pushInside(frame.width, rotated)[0], 0],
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
