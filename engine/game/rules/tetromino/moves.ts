import type { Direction, Miss, Pose, Rotation, Stack, TetrominoEvent, XY } from './model';
import { moved, type Shape } from './pieces';
import { fallDistance, filledAmong, fits, type Field } from './stack';
import { formOf, type RotationRule, type Variant } from './variant';

const STAY: XY = [0, 0];

function miss(field: Field, stack: Stack, shape: Shape, { x, y }: Pose, offset: XY): Miss {
  return { offset, hit: filledAmong(field, stack, moved(shape, x + offset[0], y + offset[1])) };
}

/** Moves the piece as far as possible. Adds a `blocked` event if it moves less than was asked, or not at all. */
export function move(
  variant: Variant,
  stack: Stack,
  pose: Pose,
  direction: Direction,
  cells: number | 'max',
): TetrominoEvent[] {
  const { field } = variant;
  const { shape } = formOf(variant, pose);
  const wanted = cells === 'max' ? Number.MAX_SAFE_INTEGER : cells;
  const dx = direction === 'left' ? -1 : direction === 'right' ? 1 : 0;
  let distance = 0;
  if (dx === 0) distance = Math.min(wanted, fallDistance(field, stack, shape, pose.x, pose.y));
  else while (distance < wanted && fits(field, stack, shape, pose.x + dx * (distance + 1), pose.y)) distance++;

  const dy = dx === 0 ? -1 : 0;
  if (distance === 0)
    return [{ type: 'blocked', action: direction, missed: [miss(field, stack, shape, pose, [dx, dy])] }];
  const points = direction === 'down' ? distance * variant.spec.score.softDrop : 0;
  const shifted: TetrominoEvent = { type: 'shifted', dx: dx * distance, dy: dy * distance, points };
  if (cells === 'max' || distance === cells) return [shifted];
  const stopped = { ...pose, x: pose.x + shifted.dx, y: pose.y + shifted.dy };
  return [shifted, { type: 'blocked', action: direction, missed: [miss(field, stack, shape, stopped, [dx, dy])] }];
}

/** The offsets that push a rotated piece back inside the side walls. */
function wallPush({ width }: Field, shape: Shape, x: number): readonly XY[] {
  const [left, right] = [x + (shape[0]?.[0] ?? 0), x + (shape.at(-1)?.[0] ?? 0)];
  const push = Math.max(0, -left) - Math.max(0, right - (width - 1));
  return push === 0 ? [STAY] : [STAY, [push, 0]];
}

/** The offsets that a rotation tries, in order, for a piece at `x`. */
export function offsetsAt(field: Field, { shape, offsets }: RotationRule, x: number): readonly XY[] {
  return offsets === 'wall-push' ? wallPush(field, shape, x) : offsets;
}

export function turn(variant: Variant, stack: Stack, pose: Pose, action: Rotation): TetrominoEvent[] {
  const { field } = variant;
  const rule = formOf(variant, pose).rotations?.[action];
  const missed: Miss[] = [];
  if (rule) {
    const { facing, shape } = rule;
    for (const kick of offsetsAt(field, rule, pose.x)) {
      if (fits(field, stack, shape, pose.x + kick[0], pose.y + kick[1]))
        return [{ type: 'turned', facing, kick, missed }];
      missed.push(miss(field, stack, shape, pose, kick));
    }
  }
  return [{ type: 'blocked', action, missed }];
}
