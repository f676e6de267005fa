// Where a rotation has put a piece that sticks out of the field, and how far back it would have to go.
import { boundsOf, formOf, moved, type XY } from '../../../game';
import type { Picture } from '../../shared';
import { isRotation } from '../protocol';
import { hasSameShape, isSamePiece, range, rotationsOf } from '../shapes';
import type { Example } from './lead';

export interface WallCrossing {
  readonly stack: Picture;
  /** The piece before the rotation, and after it. */
  readonly from: readonly XY[];
  readonly to: readonly XY[];
  /** The shortest move that brings `to` back inside. */
  readonly push: XY;
}

const NEARBY = range(-4, 4).flatMap((dx) => range(-4, 4).map((dy): XY => [dx, dy]));

export function pushInside(width: number, cells: readonly XY[]): XY {
  const { left, right, bottom } = boundsOf(cells);
  return [Math.max(0, -left) - Math.max(0, right - width + 1), Math.max(0, -bottom)];
}

/** Undefined unless the example's wrong move is a rotation that ends past a wall or the floor. */
export function wallCrossingIn({ playback: { trial, pictures }, step, model }: Example): WallCrossing | undefined {
  const { frame } = model;
  const [key, before, after] = [trial.keys[step - 1], pictures[step - 1], pictures[step]];
  const state = model.run(trial)[step - 1]?.state;
  if (!isRotation(key) || !before || !after || !state?.active) return undefined;
  const stack = model.stackOf(state);
  const from = frame.minus(before.board, stack);
  if (!isSamePiece(from, model.cellsOf(state))) return undefined;

  // Several places may look the same inside the field. The piece's next state is the likeliest, and then the nearest.
  const nextState = formOf(model.variant, state.active).rotations?.[key].shape ?? [];
  const { left, bottom } = boundsOf(from);
  const unlikeliness = (cells: readonly XY[]): number =>
    (hasSameShape(cells, nextState) ? 0 : NEARBY.length) + Math.hypot(...pushInside(frame.width, cells));
  const [to] = rotationsOf(from)
    .flatMap((shape) => NEARBY.map(([dx, dy]) => moved(shape, left + dx, bottom + dy)))
    .filter((cells) => cells.some((cell) => frame.isPastEdge(cell)) && cells.some((cell) => frame.shows(cell)))
    .filter((cells) => frame.draws(stack, cells, after.board))
    .sort((a, b) => unlikeliness(a) - unlikeliness(b));
  return to && { stack, from, to, push: pushInside(frame.width, to) };
}
