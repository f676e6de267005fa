import { copy, evolve } from './evolve';
import type { EventOf, Piece, Pose, TetrominoEvent, TetrominoState, XY } from './model';
import { cellsOf, isPiece, moved, NEXT_SHOWN } from './pieces';
import { fallDistance, filledAmong, fits, fullRows, VISIBLE_HEIGHT } from './stack';
import type { Variant } from './variant';

/** The events of a command whose later facts depend on its earlier ones, worked out on a private copy. */
export class Outcome {
  readonly events: TetrominoEvent[] = [];
  private readonly state: TetrominoState;

  constructor(
    private readonly variant: Variant,
    state: TetrominoState,
  ) {
    this.state = copy(state);
  }

  add(event: TetrominoEvent): this {
    this.events.push(event);
    evolve(this.state, event);
    return this;
  }

  drop(pose: Pose): this {
    const { rotation, scoring } = this.variant;
    const shape = rotation.shapes[pose.piece][pose.facing];
    const distance = fallDistance(this.state.stack, shape, pose.x, pose.y);
    if (distance > 0) this.add({ type: 'shifted', dx: 0, dy: -distance, points: distance * scoring.hardDrop });
    return this.lock(pose, moved(shape, pose.x, pose.y - distance), scoring.spin(this.state));
  }

  lock({ piece, facing }: Pose, cells: readonly XY[], spun?: EventOf<'spun'>): this {
    this.add({ type: 'locked', piece, facing, cells });
    if (spun) this.add(spun);
    const rows = fullRows(this.state.stack);
    if (rows.length > 0) this.add({ type: 'cleared', rows });
    for (const event of this.variant.scoring.award(this.state, rows.length, spun?.spin)) this.add(event);
    if (cells.every((cell) => cell[1] >= VISIBLE_HEIGHT)) this.add({ type: 'ended', reason: 'lock-out', cells });
    return this.refill();
  }

  hold(piece: Piece): this {
    const released = this.state.hold;
    this.add({ type: 'held', piece });
    return released ? this.spawn(released, 'hold') : this.refill();
  }

  /** Deals enough to show the next pieces, and spawns one if none is active. */
  refill(): this {
    const { seed, deals, queue, active, over } = this.state;
    if (over) return this;
    if (seed !== null && queue.length < NEXT_SHOWN + (active ? 0 : 1)) {
      this.add({ type: 'dealt', pieces: this.variant.randomizer(seed, deals) });
    }
    const next = this.state.queue.charAt(0);
    return !active && isPiece(next) ? this.spawn(next, 'queue') : this;
  }

  private spawn(piece: Piece, from: 'queue' | 'hold'): this {
    const { shapes, spawn } = this.variant.rotation;
    const spawned: TetrominoEvent = { type: 'spawned', from, piece, facing: 'north', x: spawn[0], y: spawn[1] };
    this.add(spawned);
    if (fits(this.state.stack, shapes[piece].north, spawned.x, spawned.y)) return this;
    return this.add({
      type: 'ended',
      reason: 'block-out',
      cells: filledAmong(this.state.stack, cellsOf(shapes, spawned)),
    });
  }
}
