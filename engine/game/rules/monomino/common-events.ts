import { cellsOf, LINES } from './board';
import type { Landed, MonominoEvent, Side } from './model';

/** A cache of events. A board has only 62 possible landings and two overflows, so each event object is created once. */
export class CommonEvents {
  private readonly landings = new Array<Landed | undefined>(32 * 32);
  private readonly overflows: readonly (readonly MonominoEvent[])[];

  constructor(readonly side: Side) {
    this.overflows = [[], [LINES - 1], [LINES - 2, LINES - 1]].map((lines) =>
      lines.length === 0
        ? []
        : [
            { type: 'overflowed', board: side, lines },
            { type: 'shifted', board: side, through: LINES - 1 - lines.length, by: lines.length },
          ],
    );
  }

  landed(block: number): Landed {
    // A block is identified by its first and last cells.
    const key = Math.clz32(block) * 32 + Math.clz32(block & -block);
    return (this.landings[key] ??= { type: 'landed', board: this.side, cells: cellsOf(this.side, block), mask: block });
  }

  /** The events that push out the `count` farthest lines. */
  overflow(count: number): readonly MonominoEvent[] {
    return this.overflows[count] ?? [];
  }
}

export const GREEN = new CommonEvents('green');
export const BLUE = new CommonEvents('blue');
