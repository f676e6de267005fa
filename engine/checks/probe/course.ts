import {
  boundsOf,
  formOf,
  INITIAL,
  moved,
  pieceOf,
  type Bounds,
  type Facing,
  type Pose,
  type Rotation,
  type TetrominoState,
  type XY,
} from '../../game';
import type { Picture } from '../shared';
import type { Model } from './model';
import { isDescent, type Key, type Trial } from './protocol';
import { isSamePlace, range } from './shapes';

/**
 * Builds a trial by moving a piece and placing tiles around its path. No tile goes on a cell that the piece has passed
 * through, so a tile that is added later never blocks an earlier move.
 */
export class Course {
  pose: Pose;
  private keys: Key[] = [];
  private tiles: Picture;
  private way: Picture;
  private hasLanded = false;

  constructor(
    readonly model: Model,
    private readonly pieces: string,
  ) {
    this.pose = pieceOf(model.variant, model.queueOf({ pieces }, 1)).spawn;
    this.tiles = model.frame.empty;
    this.way = model.frame.with(model.frame.empty, this.cells);
  }

  get cells(): XY[] {
    return moved(formOf(this.model.variant, this.pose).shape, this.pose.x, this.pose.y);
  }

  /** The bounding box of all the piece's states. */
  get box(): Bounds {
    const { forms } = pieceOf(this.model.variant, this.pose.piece);
    return boundsOf(Object.values(forms).flatMap(({ shape }) => moved(shape, this.pose.x, this.pose.y)));
  }

  get canFall(): boolean {
    return this.model.frame.fits(this.tiles, moved(this.cells, 0, -1));
  }

  private get room(): number {
    return this.model.frame.fallDistance(this.tiles, this.cells);
  }

  fork(): Course {
    const { pose, tiles, way, hasLanded } = this;
    return Object.assign(new Course(this.model, this.pieces), { pose, tiles, way, hasLanded, keys: [...this.keys] });
  }

  /** The cells that the piece would cover after a rotation with that kick. */
  rotated(rotation: Rotation, [dx, dy]: XY): XY[] {
    const shape = formOf(this.model.variant, this.pose).rotations?.[rotation].shape ?? [];
    return moved(shape, this.pose.x + dx, this.pose.y + dy);
  }

  offsetsOf(rotation: Rotation): readonly XY[] {
    const offsets = formOf(this.model.variant, this.pose).rotations?.[rotation].offsets ?? [];
    return offsets === 'wall-push' ? [[0, 0]] : offsets;
  }

  /** Presses a key that does not lock, and says whether the piece moved. A descent that is blocked is left out. */
  press(key: Exclude<Key, 'drop' | 'hold'>): boolean {
    const { model } = this;
    if (!model.has(key) || (isDescent(key) && !this.canFall)) return false;
    if (isDescent(key) && model.locksOnLanding(key) && this.room === 1) return this.land();
    if (this.hasLanded) return false;
    if (key === 'left' || key === 'right') this.fall(model.fallsBeforeSteering - this.keys.filter(isDescent).length);
    const { pose } = this;
    const stateNow = (): TetrominoState => ({ ...INITIAL, stack: model.frame.rowsOf(this.tiles), active: pose });
    this.pose = isDescent(key) ? { ...pose, y: pose.y - 1 } : (model.step(stateNow(), key)?.state.active ?? pose);
    this.keys.push(key);
    this.way = model.frame.with(this.way, this.cells);
    return this.pose !== pose;
  }

  /** Where landing locks the piece, the last row of the fall is left to the locking key that ends the trial. */
  private land(): boolean {
    this.pose = { ...this.pose, y: this.pose.y - 1 };
    this.reserve(this.cells);
    return (this.hasLanded = true);
  }

  shift(columns: number): this {
    for (let left = Math.abs(columns); left > 0 && this.press(columns < 0 ? 'left' : 'right');) left--;
    return this;
  }

  fall(rows: number): this {
    for (let left = rows; left > 0 && this.press('fall');) left--;
    return this;
  }

  /** Where landing locks the piece, keeps the cells under it empty, so that its last fall stays a fall. */
  stayAirborne(): this {
    return this.model.locksOnLanding('fall') ? this.reserve(moved(this.cells, 0, -1)) : this;
  }

  centre(): this {
    const { left, right } = this.box;
    return this.shift(Math.floor((this.model.frame.width - 1 - left - right) / 2));
  }

  /** Lowers the piece until all its states fit in the picture, and rotates it to `facing`. */
  face(facing: Facing): this {
    this.fall(this.box.top - (this.model.frame.height - 1));
    if (this.box.left < 0 || this.box.right >= this.model.frame.width) this.centre();
    for (let rotations = 0; rotations < 3 && this.pose.facing !== facing; rotations++)
      this.press(this.model.has('cw') ? 'cw' : 'ccw');
    return this;
  }

  isFree(cell: XY): boolean {
    return this.model.frame.shows(cell) && !this.model.frame.has(this.way, cell);
  }

  isOpen(cells: readonly XY[]): boolean {
    return this.model.frame.fits(this.tiles, cells);
  }

  /** Keeps these cells empty. */
  reserve(cells: readonly XY[]): this {
    this.way = this.model.frame.with(this.way, cells);
    return this;
  }

  put(cells: readonly XY[]): this {
    this.tiles = this.model.frame.with(
      this.tiles,
      cells.filter((cell) => this.isFree(cell)),
    );
    return this;
  }

  /** Makes sure that one of these cells holds a tile. Returns false if the piece's path covers them all. */
  block(cells: readonly XY[], choose: (count: number) => number = () => 0): boolean {
    if (!this.isOpen(cells)) return true;
    const free = isSamePlace(cells, this.cells) ? [] : cells.filter((cell) => this.isFree(cell));
    const cell = free.length > 0 ? free[choose(free.length)] : undefined;
    if (cell) this.put([cell]);
    return cell !== undefined;
  }

  /** Fills a row, except for the piece's path. */
  fill(y: number): this {
    return this.put(range(0, this.model.frame.width - 1).map((x) => [x, y]));
  }

  /**
   * A real stack has no empty row under a tile, and a game may rely on that. So each such row gets a tile far from the
   * piece.
   */
  trial(...last: readonly Key[]): Trial {
    const { frame } = this.model;
    const columns = range(0, frame.width - 1).sort((a, b) => Math.abs(b - this.pose.x) - Math.abs(a - this.pose.x));
    const stack = frame.rowsOf(this.tiles).map((row, y) => {
      const x = row.includes('#') ? undefined : columns.find((column) => this.isFree([column, y]));
      return x === undefined ? row : `${row.slice(0, x)}#${row.slice(x + 1)}`;
    });
    // A tile that was put under the piece after its last fall makes that fall the one that locks it.
    const lastKey = this.keys.at(-1);
    const locksEarly = !this.hasLanded && !this.canFall && isDescent(lastKey) && this.model.locksOnLanding(lastKey);
    return { pieces: this.pieces, stack, keys: [...(locksEarly ? this.keys.slice(0, -1) : this.keys), ...last] };
  }
}

/** The keys that lock a piece at rest. `fall` comes first, since it earns no points of its own. */
export function lockingKeys(model: Model): Key[] {
  const blocked = (['fall', 'down'] as const).filter((key) => model.has(key) && model.spec.locks.includes(key));
  return model.has('drop') ? [...blocked, 'drop'] : blocked;
}

/** A course for each state of each piece, high in the air. The other pieces follow it in the queue. */
export function everyState(model: Model): Course[] {
  const { digits } = model;
  return digits.flatMap((digit, index) => {
    const pieces = [...digits.slice(index), ...digits.slice(0, index)].join('');
    return pieceOf(model.variant, model.queueOf({ pieces: digit }, 1)).facings.flatMap((facing) => {
      const course = new Course(model, pieces).face(facing);
      return course.pose.facing === facing ? [course] : [];
    });
  });
}
