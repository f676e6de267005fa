import type { Direction, Pose, Rotation, Spin, TetrominoCommand, TetrominoState } from '../model';
import type { Shape } from '../pieces';
import { FIFTH_OFFSET, spinOf } from '../scoring';
import type { Variant } from '../variant';
import { Flood } from './flood';
import { layoutOf, posesOn, spotOf, tilesOf, type Spot } from './layout';

/** Moves that take the active piece to a resting place. The last one locks it. */
export interface Way {
  readonly moves: readonly TetrominoCommand[];
  readonly spin: Spin | undefined;
}

/** A spot, and how the piece came to it. */
interface Visit extends Spot {
  /** The last move was from there, by this key. The start has none. */
  readonly from: Visit | undefined;
  readonly key: Direction | Rotation | undefined;
  readonly cells: number | 'max';
  readonly moves: number;
  /** Key presses, of which `max` is one. */
  readonly effort: number;
  /** The state's `rotationMisses`. */
  readonly misses: number | null;
}

interface Arrival {
  readonly visit: Visit;
  /** How far the piece still has to fall. */
  readonly height: number;
  readonly spin: Spin | undefined;
}

/** Stopping a fall part-way is harder for a player than any number of presses. */
const MID_AIR = 1_000_000;

function worthOf(spin: Spin | undefined): number {
  return spin === 'full' ? 2 : spin === 'mini' ? 1 : 0;
}

function compare(one: Arrival, other: Arrival): number {
  return (
    worthOf(other.spin) - worthOf(one.spin) ||
    one.visit.moves - other.visit.moves ||
    one.visit.effort - other.visit.effort
  );
}

/**
 * Where the active piece can rest, and the best way to each place: the best spin, then the fewest moves, then the
 * least effort. The flood says where. Ways are found a move at a time over its bitboards, only as far as is asked.
 * Logs hold the events of these ways, so even the choice between two equal ones must never change.
 */
export class Ways {
  readonly flood: Flood;
  private readonly visits: (Visit | undefined)[];
  /** Every turn that ends at rest, even where a shorter way got first, since it may be a spin. */
  private readonly turnsToRest = new Map<number, Visit[]>();
  private readonly frontier: number[] = [];

  constructor(
    private readonly variant: Variant,
    private readonly state: TetrominoState,
    active: Pose,
  ) {
    const layout = layoutOf(variant, active.piece);
    this.flood = new Flood(layout).run(tilesOf(variant.field, state.stack), active);
    this.visits = new Array<Visit | undefined>(layout.stride * variant.field.top);
    const { column, y } = spotOf(layout, active);
    this.add({
      column,
      y,
      from: undefined,
      key: undefined,
      cells: 0,
      moves: 0,
      effort: 0,
      misses: state.rotationMisses,
    });
  }

  /** `cells` lie in the field, and are sorted as shapes are. */
  to(cells: Shape): Way | undefined {
    const { layout } = this.flood;
    const poses = posesOn(layout, cells).filter((pose) => this.flood.canRestAt(spotOf(layout, pose)));
    if (!poses[0]) return undefined;
    const mostSpin = this.spinAt(poses[0], FIFTH_OFFSET);
    for (;;) {
      const [best] = poses.flatMap((pose) => this.arrivalsAt(pose)).sort(compare);
      if ((best && best.spin === mostSpin) || this.frontier.length === 0) return best && this.wayOf(best);
      this.advance();
    }
  }

  private spinAt(active: Pose, rotationMisses: number | null): Spin | undefined {
    return spinOf(this.variant, { active, rotationMisses, stack: this.state.stack })?.spin;
  }

  private arrivalsAt(pose: Pose): Arrival[] {
    const { column, y } = spotOf(this.flood.layout, pose);
    const turns = this.turnsToRest.get(this.indexOf(column, y)) ?? [];
    const arrivals = turns.map((visit): Arrival => ({ visit, height: 0, spin: this.spinAt(pose, visit.misses) }));
    for (let height = 0; this.flood.fits(column, y + height); height++) {
      const visit = this.visits[this.indexOf(column, y + height)];
      if (visit) arrivals.push({ visit, height, spin: undefined });
    }
    return arrivals;
  }

  private wayOf({ visit, height, spin }: Arrival): Way {
    const { has, spec } = this.variant;
    // Without a hard drop, a move that is blocked locks the piece.
    const type = has.down && spec.locks.includes('down') ? 'down' : 'fall';
    const moves: TetrominoCommand[] = [has.drop ? { type: 'drop' } : { type, cells: height + 1 }];
    for (let at: Visit | undefined = visit; at?.key; at = at.from) {
      const { key, cells } = at;
      moves.push(key === 'cw' || key === 'ccw' || key === 'flip' ? { type: key } : { type: key, cells });
    }
    return { moves: moves.reverse(), spin };
  }

  /** Makes every move from the spots that the last round found. */
  private advance(): void {
    const { has } = this.variant;
    for (const index of this.frontier.splice(0)) {
      const from = this.visits[index];
      if (!from) continue;
      this.turn(from);
      // Two moves along one line could be one.
      const last = from.key;
      if (last !== 'left' && last !== 'right') {
        if (has.left) this.slide(from, 'left', -1, 0);
        if (has.right) this.slide(from, 'right', 1, 0);
      }
      if (last !== 'down' && last !== 'fall') this.slide(from, has.down ? 'down' : 'fall', 0, -1);
    }
  }

  private turn(from: Visit): void {
    for (const { turn, kicks } of this.flood.layout.turns[from.column] ?? []) {
      const kick = kicks.find(({ column, dy }) => this.flood.fits(column, from.y + dy));
      if (!kick) continue;
      const { column, dy, misses } = kick;
      this.add({
        column,
        y: from.y + dy,
        from,
        key: turn,
        cells: 1,
        moves: from.moves + 1,
        effort: from.effort + 1,
        misses,
      });
    }
  }

  private slide(from: Visit, key: Direction, dx: number, dy: number): void {
    const { flood } = this;
    const { locks, locksOnLanding } = this.variant.spec;
    const moves = from.moves + 1;
    let column = from.column + dx;
    let y = from.y + dy;
    for (let count = 1, fits = flood.fits(column, y); fits; count++, column += dx, y += dy) {
      fits = flood.fits(column + dx, y + dy);
      if (!fits && locksOnLanding && locks.some((move) => move === key)) return;
      const effort = from.effort + (!fits ? 1 : dy === 0 ? count : MID_AIR + count);
      if (this.isBetter(column, y, moves, effort))
        this.add({ column, y, from, key, cells: fits || count === 1 ? count : 'max', moves, effort, misses: null });
    }
  }

  private isBetter(column: number, y: number, moves: number, effort: number): boolean {
    const known = this.visits[this.indexOf(column, y)];
    return !known || (known.moves === moves && effort < known.effort);
  }

  private add(visit: Visit): void {
    const { column, y, moves, effort } = visit;
    const index = this.indexOf(column, y);
    if (visit.misses !== null && !this.flood.fits(column, y - 1))
      this.turnsToRest.set(index, [...(this.turnsToRest.get(index) ?? []), visit]);
    if (!this.visits[index]) this.frontier.push(index);
    if (this.isBetter(column, y, moves, effort)) this.visits[index] = visit;
  }

  private indexOf(column: number, y: number): number {
    return y * this.flood.layout.stride + column;
  }
}
