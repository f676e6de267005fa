import type { Pose, XY } from '../model';
import { moved } from '../pieces';
import { BAND, bandsOf, bitAt, LOWEST, spotOf, wordAt, type Layout, type Spot, type Tiles } from './layout';

// The loops here are indexed, and keep their arrays in locals, so that V8 checks each array only once.

/**
 * A flood fill that finds every place where a piece can rest. It moves the piece from all the heights in a word at
 * once. See layout.ts for the terms. An instance can be reused.
 */
export class Flood {
  /** Where the piece can rest. Facings with the same shape share the columns of the first such facing. */
  readonly places: Int32Array;
  /** Where the piece fits. */
  private readonly free: Int32Array;
  /** Where the piece fits, and has not been reached yet. */
  private readonly unseen: Int32Array;
  /** Where the piece has been reached, and rotations have not been tried yet. */
  private readonly unrotated: Int32Array;
  /** The index after the last word that the stack affects. */
  private end: number;
  /** True if the piece has reached a word past `end`. */
  private hasClimbed = true;

  constructor(readonly layout: Layout) {
    this.end = layout.inside.length - layout.stride;
    this.places = new Int32Array(layout.inside.length);
    this.free = new Int32Array(layout.inside.length);
    this.unseen = new Int32Array(layout.inside.length);
    this.unrotated = new Int32Array(layout.inside.length);
  }

  run(tiles: Tiles, start: Pose): this {
    const { stride, turns } = this.layout;
    const { column, y } = spotOf(this.layout, start);
    const base = wordAt(stride, 0, y);
    this.fit(tiles);
    this.enter(base + column, bitAt(y));
    // Rotations are the slowest step. On most stacks two of them give every facing, and slides then find every place.
    this.rotate(base, column);
    const beside = turns[column]?.[0]?.kicks[0];
    if (beside) this.rotate(base, beside.column);
    while (!this.collect() && this.rotateEverywhere());
    return this;
  }

  /** `y` may be up to a band outside the field. */
  fits(column: number, y: number): boolean {
    return ((this.free[wordAt(this.layout.stride, column, y)] ?? 0) & bitAt(y)) !== 0;
  }

  canRestAt({ column, y }: Spot): boolean {
    const isUnseen = ((this.unseen[wordAt(this.layout.stride, column, y)] ?? 0) & bitAt(y)) !== 0;
    return this.fits(column, y) && !isUnseen && !this.fits(column, y - 1);
  }

  /** The cells of each place. */
  rests(): XY[][] {
    const { frames, stride } = this.layout;
    const found: XY[][] = [];
    for (const { shape, first, count } of frames) {
      for (let x = 0; x < count; x++) {
        for (let y = 0; wordAt(stride, 0, y) < this.end; y++)
          if ((this.places[wordAt(stride, first + x, y)] ?? 0) & bitAt(y)) found.push(moved(shape, x, y));
      }
    }
    return found;
  }

  private fit({ words, height }: Tiles): void {
    const { free, unseen, unrotated } = this;
    const { frames, stride, inside, variant } = this.layout;
    const { width, top } = variant.field;
    const bands = bandsOf(Math.min(height + 1, top));
    const end = (bands + 1) * stride;
    if (this.hasClimbed || end < this.end) {
      free.set(inside);
      unseen.set(inside);
      unrotated.fill(0);
    }
    this.end = end;
    this.hasClimbed = false;
    for (let band = 0; band < bands; band++) {
      for (const { quads, first, count } of frames) {
        const base = (band + 1) * stride + first;
        let room = inside;
        for (const { ax, ay, bx, by, cx, cy, dx, dy } of quads) {
          for (let word = base, x = band * width; word < base + count; word++, x++) {
            const ab = ((words[x + ax] ?? 0) << ay) | ((words[x + bx] ?? 0) << by);
            const cd = ((words[x + cx] ?? 0) << cy) | ((words[x + dx] ?? 0) << dy);
            free[word] = unseen[word] = (room[word] ?? 0) & ~((ab | cd) >>> (32 - BAND));
            unrotated[word] = 0;
          }
          room = free;
        }
      }
    }
  }

  /** Marks these heights as reached, and then everywhere that the piece can fall and slide to from them. */
  private enter(word: number, heights: number): void {
    if ((heights & (this.unseen[word] ?? 0)) === 0) return;
    if (word >= this.end) this.hasClimbed = true;
    const { left, right } = this.layout.variant.has;
    this.sweep(word, heights, right ? 1 : left ? -1 : 0, left && right);
  }

  private sweep(start: number, heights: number, step: number, canReturn: boolean): void {
    const { unseen, unrotated } = this;
    const { stride } = this.layout;
    for (let word = start, carried = heights; ; word += step) {
      const room = unseen[word] ?? 0;
      const arrived = carried & room;
      if (arrived === 0) return;
      carried = (((room + arrived) ^ room) & room) | arrived;
      unseen[word] = room ^ carried;
      unrotated[word] = (unrotated[word] ?? 0) | carried;
      if (canReturn && carried & (unseen[word - step] ?? 0)) this.sweep(word - step, carried, -step, true);
      if (carried & LOWEST && word > 2 * stride) this.enter(word - stride, 1);
    }
  }

  /** `base` is the first word of a band. */
  private rotate(base: number, column: number): void {
    const { free, unseen, unrotated } = this;
    const { stride, jumps } = this.layout;
    const heights = unrotated[base + column] ?? 0;
    unrotated[base + column] = 0;
    let trying = 0;
    for (let jump = jumps[column]; jump; jump = trying === 0 ? jump.nextRotation : jump.next) {
      if (jump.isFirst) trying = heights;
      // A kick moves some heights into one band, and the others into the band above.
      const { rise } = jump;
      const lower = base + jump.word;
      const low = (trying >> rise) & (free[lower] ?? 0);
      const high = (trying << (BAND - rise)) & (free[lower + stride] ?? 0);
      if (low & (unseen[lower] ?? 0)) this.enter(lower, low);
      if (high & (unseen[lower + stride] ?? 0)) this.enter(lower + stride, high);
      trying &= ~((low << rise) | (high >> (BAND - rise)));
    }
  }

  /** Tries all pending rotations. Returns false if there were none. */
  private rotateEverywhere(): boolean {
    const { unrotated } = this;
    const { stride } = this.layout;
    let hasRotated = false;
    for (let base = stride; base < (this.hasClimbed ? unrotated.length : this.end); base += stride) {
      for (let column = 0; column < stride; column++) {
        if (unrotated[base + column] === 0) continue;
        this.rotate(base, column);
        hasRotated = true;
      }
    }
    return hasRotated;
  }

  /** Fills in `places`. Returns true if every possible resting place has been reached. */
  private collect(): boolean {
    const { free, unseen, places, end } = this;
    const { frames, stride } = this.layout;
    let missing = 0;
    for (let base = stride; base < end; base += stride) {
      for (const { first, count, twin } of frames) {
        for (let word = base + first; word < base + first + count; word++) {
          const here = free[word] ?? 0;
          const resting = here & ~((here >> 1) | ((free[word - stride] ?? 0) << (BAND - 1)));
          const lost = resting & (unseen[word] ?? 0);
          const place = word - first + twin;
          places[place] = (resting ^ lost) | (twin === first ? 0 : (places[place] ?? 0));
          missing |= lost;
        }
      }
    }
    return missing === 0;
  }
}
