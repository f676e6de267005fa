import { copy, evolve } from './evolve';
import type { EventOf, Piece, Pose, TetrominoEvent, TetrominoState, XY } from './model';
import { moved, NEXT_SHOWN } from './pieces';
import { deal } from './randomizers';
import { award, spinOf } from './scoring';
import { fallDistance, filledAmong, fits, fullRows, tilesFrom, withGarbage } from './stack';
import { cellsAt, formOf, pieceOf, type Variant } from './variant';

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
    evolve(this.variant.field, this.state, event);
    return this;
  }

  /** Lets the piece fall as far as it can, for so many points a cell, and locks it. */
  drop(pose: Pose, pointsACell: number): this {
    const { variant, state } = this;
    const { shape } = formOf(variant, pose);
    const distance = fallDistance(variant.field, state.stack, shape, pose.x, pose.y);
    if (distance > 0) this.add({ type: 'shifted', dx: 0, dy: -distance, points: distance * pointsACell });
    return this.lock(pose, moved(shape, pose.x, pose.y - distance), spinOf(variant, state));
  }

  lock({ piece, facing }: Pose, cells: readonly XY[], spun?: EventOf<'spun'>): this {
    this.add({ type: 'locked', piece, facing, cells });
    if (spun) this.add(spun);
    const rows = fullRows(this.state.stack);
    if (rows.length > 0) this.add({ type: 'cleared', rows });
    for (const event of award(this.variant, this.state, rows.length, spun?.spin)) this.add(event);
    if (this.isLockOut(cells)) this.add({ type: 'ended', reason: 'lock-out', cells });
    else this.endIfTooHigh();
    return this.refill();
  }

  /** The rows rise one by one, so that none passes through the active piece, and each pushes it only if it must. */
  raise(rows: number, hole: number): this {
    const { field } = this.variant;
    const { stack, active } = this.state;
    const cells = active ? cellsAt(this.variant, active) : [];
    let lift = 0;
    let isCrushed = false;
    for (let risen = 1; risen <= rows && !isCrushed; risen++) {
      const raised = withGarbage(field, stack, risen, hole);
      if (fits(field, raised, cells, 0, lift)) continue;
      if (fits(field, raised, cells, 0, lift + 1)) lift++;
      else isCrushed = true;
    }
    this.add({ type: 'raised', rows, hole, lift });
    const isPastTop = isCrushed || stack.length + rows > field.height;
    return isPastTop ? this.add({ type: 'ended', reason: 'top-out', cells: [] }) : this.endIfTooHigh();
  }

  hold(piece: Piece): this {
    const released = this.state.hold;
    this.add({ type: 'held', piece });
    return released ? this.spawn(released, 'hold') : this.refill();
  }

  /** Deals enough to show the next pieces, and spawns one if none is active. */
  refill(): this {
    const { state, variant } = this;
    const { seed, active, over } = state;
    if (over) return this;
    while (seed !== null && state.queue.length < NEXT_SHOWN + (active ? 0 : 1))
      this.add({ type: 'dealt', pieces: deal(variant, seed, state.deals, state.queue.slice(-1)) });
    return !active && state.queue !== '' ? this.spawn(state.queue.charAt(0), 'queue') : this;
  }

  private isLockOut(cells: readonly XY[]): boolean {
    const { ends, field } = this.variant.spec;
    if (ends.lockOut === 'whole') return cells.every((cell) => cell[1] >= field.visible);
    return ends.lockOut === 'part' && cells.some((cell) => cell[1] >= field.visible);
  }

  private endIfTooHigh(): this {
    const { ends, field } = this.variant.spec;
    const lowest = field.visible - ends.topRows;
    if (ends.topRows === 0 || this.state.stack.length <= lowest) return this;
    return this.add({ type: 'ended', reason: 'top-out', cells: tilesFrom(this.state.stack, lowest) });
  }

  private spawn(piece: Piece, from: 'queue' | 'hold'): this {
    const { field } = this.variant;
    const { spawn } = pieceOf(this.variant, piece);
    const { facing, x, y } = spawn;
    const { shape } = formOf(this.variant, spawn);
    // Nothing after this depends on the active piece or the queue, so the copy is spared it.
    this.events.push({ type: 'spawned', from, piece, facing, x, y });
    if (fits(field, this.state.stack, shape, x, y)) return this;
    const cells = filledAmong(field, this.state.stack, moved(shape, x, y));
    return this.add({ type: 'ended', reason: 'block-out', cells });
  }
}
