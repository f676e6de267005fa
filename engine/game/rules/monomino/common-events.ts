import { cellsOf, LINES } from './board';
import type { Landed, MonominoEvent, Side } from './model';

/** A board has only 62 landings and two overflows, so each is made once and shared by every step that has it. */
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
    // A block is known by its first cell and its last.
    const key = Math.clz32(block) * 32 + Math.clz32(block & -block);
    return (this.landings[key] ??= { type: 'landed', board: this.side, cells: cellsOf(this.side, block), mask: block });
  }

  /** The farthest one or two lines go. */
  overflow(count: number): readonly MonominoEvent[] {
    return this.overflows[count] ?? [];
  }
}

export const GREEN = new CommonEvents('green');
export const BLUE = new CommonEvents('blue');
