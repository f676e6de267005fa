// Follows a game from a lock to its next piece, through delays and animations. The right result is accepted whenever it
// appears. A wrong one is accepted only once it has stayed on the screen while the next piece falls.
import { boundsOf, moved, type XY } from '../../../game';
import type { Picture } from '../../shared';
import type { Frame } from '../frame';
import { isSamePlace } from '../shapes';
import type { Controls, Seen } from './controls';
import { stopOf } from './driver';

/** `unreadable` if the pictures do not show for certain what the game did. */
export type Settled =
  | { readonly kind: 'playing'; readonly seen: Seen; readonly stack: Picture }
  | { readonly kind: 'over'; readonly seen: Seen }
  | { readonly kind: 'unreadable' };

export const UNSURE: Settled = { kind: 'unreadable' };

/** Pieces spawn within this many rows of the top, so a game can end only when its stack reaches them. */
const SPAWN_ROWS = 6;
/** The longest that an animation or a delay is taken to show no change. */
const QUIET_MS = 1500;
const MAX_WAITS = 120;

/** If all that changed is that a piece fell by one row, its cells afterwards. */
function fallenPiece(frame: Frame, before: Picture, after: Picture, mostCells: number): XY[] | undefined {
  const cells: XY[] = [];
  for (const [x, lowest] of frame.minus(after, before))
    for (let y = lowest; frame.has(after, [x, y]); y++) cells.push([x, y]);
  const rest = frame.with(after, cells, '.');
  const isFall = cells.length > 0 && cells.length <= mostCells && frame.with(rest, moved(cells, 0, 1)) === before;
  return isFall ? cells : undefined;
}

export class Settling {
  private readonly frame: Frame;
  private readonly mostCells: number;
  private readonly expected: Picture;
  private readonly isHigh: boolean;

  /** `landed` is `stack` with the piece where it should lock. */
  constructor(
    private readonly controls: Controls,
    private readonly stack: Picture,
    private readonly landed: Picture,
  ) {
    this.frame = controls.frame;
    this.mostCells = controls.reading.mostCells;
    this.expected = this.frame.cleared(landed);
    this.isHigh = this.frame.heightOf(landed) > this.frame.height - SPAWN_ROWS;
  }

  /** `first` is what the game showed straight after the key or the tick. */
  async follow(first: Seen): Promise<Settled> {
    if (this.hasEnded(first)) return this.isHigh ? { kind: 'over', seen: first } : UNSURE;
    if (this.isArrival(first)) return this.checkAlive(first);
    const { controls, frame } = this;
    const { pace, reading, briefWaitMs } = controls;
    const quietWaits = (QUIET_MS + (reading.hiddenTicks + 2) * pace.realMs) / briefWaitMs;
    let [latest, changedAt] = [first, 0];
    let wrong: { seen: Seen; stack: Picture; falls: number } | undefined;
    for (let waits = 1; waits <= MAX_WAITS && waits - changedAt <= quietWaits; waits++) {
      const seen = await (wrong ? this.lookAhead(() => controls.waitBriefly()) : controls.waitBriefly());
      if (!seen) return UNSURE;
      if (this.hasEnded(seen)) return wrong ? UNSURE : this.probablyOver(seen);
      if (seen.picture === latest.picture) continue;
      // If the stack comes right only after the next piece has begun to fall, no one picture shows the lock.
      if (this.isArrival(seen)) return wrong ? UNSURE : this.checkAlive(seen);
      const piece = fallenPiece(frame, latest.picture, seen.picture, this.mostCells);
      const stack = piece && frame.with(seen.picture, piece, '.');
      if (wrong && stack !== wrong.stack) return UNSURE;
      if (piece && stack !== undefined && (wrong || boundsOf(piece).top >= frame.height - SPAWN_ROWS)) {
        wrong = { seen: latest, stack, ...wrong, falls: (wrong?.falls ?? 0) + 1 };
        const hasLanded = !frame.fits(stack, moved(piece, 0, -1));
        if (hasLanded || (wrong.falls >= 2 && waits * briefWaitMs >= QUIET_MS)) return this.accept(wrong.seen, stack);
      }
      [latest, changedAt] = [seen, waits];
    }
    if (this.isHigh) return this.probablyOver(latest);
    // In an unfinished game the piece may just stay where it landed.
    return latest === first && first.picture === this.landed
      ? { kind: 'playing', seen: latest, stack: this.stack }
      : UNSURE;
  }

  /** A crash during inputs that the probe did not ask for could not be shown as an example, so it counts as no answer. */
  private lookAhead(input: () => Promise<Seen>): Promise<Seen | undefined> {
    return input().catch((error: unknown) => void stopOf(error));
  }

  /** Some games end by emptying the field and starting again. */
  private hasEnded({ hasEnded, picture }: Seen): boolean {
    const { frame, mostCells } = this;
    return hasEnded || (frame.minus(picture).length <= mostCells && frame.minus(this.expected).length > 2 * mostCells);
  }

  /** An end after a clear can be a fault, so it is not reported on weak evidence. */
  private probablyOver(seen: Seen): Settled {
    return this.isHigh && this.expected === this.landed ? { kind: 'over', seen } : UNSURE;
  }

  private isArrival({ picture }: Seen): boolean {
    const { frame, expected } = this;
    const cells = frame.minus(picture, expected);
    const { left, right, bottom } = boundsOf(cells);
    // A piece that overlaps the stack shows fewer cells, and a stray tile elsewhere must not make up the number.
    const isAtSpawn = bottom >= frame.height - SPAWN_ROWS && right - left < this.mostCells;
    const isPiece = cells.length > 0 && cells.length <= this.mostCells && isAtSpawn;
    return isPiece && frame.with(expected, cells) === picture;
  }

  /** Tiles that are drawn and that the board variable lacks are a glitch in the drawing, and no fault in the logic. */
  private accept(seen: Seen, stack: Picture): Settled {
    if (seen.stored !== undefined && this.frame.minus(stack, seen.stored).length > 0) return UNSURE;
    this.controls.goBackTo(seen);
    return { kind: 'playing', seen, stack };
  }

  /** Many games still draw the piece that had no room. Whether it moves tells whether the game goes on. */
  private async checkAlive(seen: Seen): Promise<Settled> {
    const { controls, frame, expected } = this;
    const playing: Settled = { kind: 'playing', seen, stack: expected };
    if (!this.isHigh || !controls.reading.pace) return playing;
    const cells = frame.minus(seen.picture, expected);
    const ways = [
      ['fall', 0, -1],
      ['left', -1, 0],
      ['right', 1, 0],
    ] as const;
    const open = ways.filter(([, dx, dy]) => frame.fits(expected, moved(cells, dx, dy)));
    for (const [key, dx, dy] of open) {
      const after = await this.lookAhead(() => (key === 'fall' ? controls.tickFrom(seen) : controls.press(key)));
      controls.goBackTo(seen);
      if (!after) return UNSURE;
      const now = frame.minus(after.picture, expected);
      const hasMoved = !isSamePlace(now, cells) && moved(cells, dx, dy).every((cell) => frame.has(after.picture, cell));
      if (hasMoved && !after.hasEnded && now.length <= 2 * this.mostCells) return playing;
    }
    if (cells.length < this.mostCells) return this.probablyOver(seen);
    return open.length === 0 ? playing : open[0]?.[0] === 'fall' ? { kind: 'over', seen } : this.probablyOver(seen);
  }
}
