import type { Direction, Miss, Pose, Stack, TetrominoEvent, Turn, XY } from './model';
import { moved, type Shape } from './pieces';
import { fallDistance, filledAmong, fits } from './stack';
import type { Variant } from './variant';

function miss(stack: Stack, shape: Shape, { x, y }: Pose, offset: XY): Miss {
  return { offset, hit: filledAmong(stack, moved(shape, x + offset[0], y + offset[1])) };
}

/** A move goes as far as it can. It is blocked if that is short of what was asked, or nowhere. */
export function move(
  variant: Variant,
  stack: Stack,
  pose: Pose,
  direction: Direction,
  cells: number | 'max',
): TetrominoEvent[] {
  const shape = variant.rotation.shapes[pose.piece][pose.facing];
  const wanted = cells === 'max' ? Number.MAX_SAFE_INTEGER : cells;
  const dx = direction === 'left' ? -1 : direction === 'right' ? 1 : 0;
  let distance = 0;
  if (dx === 0) distance = Math.min(wanted, fallDistance(stack, shape, pose.x, pose.y));
  else while (distance < wanted && fits(stack, shape, pose.x + dx * (distance + 1), pose.y)) distance++;

  const dy = dx === 0 ? -1 : 0;
  if (distance === 0) return [{ type: 'blocked', action: direction, missed: [miss(stack, shape, pose, [dx, dy])] }];
  const points = direction === 'down' ? distance * variant.scoring.softDrop : 0;
  const shifted: TetrominoEvent = { type: 'shifted', dx: dx * distance, dy: dy * distance, points };
  if (cells === 'max' || distance === cells) return [shifted];
  const stopped = { ...pose, x: pose.x + shifted.dx, y: pose.y + shifted.dy };
  return [shifted, { type: 'blocked', action: direction, missed: [miss(stack, shape, stopped, [dx, dy])] }];
}

export function turn({ rotation }: Variant, stack: Stack, pose: Pose, action: Turn): TetrominoEvent[] {
  const facing = rotation.facingAfter(pose, action);
  const missed: Miss[] = [];
  if (facing) {
    const shape = rotation.shapes[pose.piece][facing];
    for (const kick of rotation.offsets(pose, facing)) {
      if (fits(stack, shape, pose.x + kick[0], pose.y + kick[1])) return [{ type: 'turned', facing, kick, missed }];
      missed.push(miss(stack, shape, pose, kick));
    }
  }
  return [{ type: 'blocked', action, missed }];
}
