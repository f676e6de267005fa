// Undo and redo for moves played in the panel. VS Code undoes only in the editor that has the focus, and keys that are
// pressed while the focus goes there and back are lost. So the panel takes its own moves back with ordinary edits.
import type { GameDocument } from '../../game';
import { inverseOf, type Edit, type Position } from '../services/edit';
import type { Insertion } from '../services/insert';

/** Resolves to whether the edits were made. */
type ApplyEdits = (edits: readonly Edit[]) => Promise<boolean>;

interface Move {
  readonly forward: Insertion;
  readonly back: Insertion;
}

export class MoveHistory {
  private played: Move[] = [];
  private undone: Move[] = [];
  private document: GameDocument | undefined;
  private version = 0;

  /** True if the panel made the latest edit to the document. After any other edit, undo is left to the editor. */
  isCurrentIn(document: GameDocument): boolean {
    return document === this.document && document.version === this.version;
  }

  /** `cursor` is where the cursor was before the move. Resolves to whether the move was written. */
  async play(document: GameDocument, cursor: Position, forward: Insertion, apply: ApplyEdits): Promise<boolean> {
    const earlier = this.isCurrentIn(document) ? this.played : [];
    const back = { edits: inverseOf(forward.edits, document.lines), cursor };
    if (!(await apply(forward.edits))) return false;
    this.document = document;
    this.version = document.version;
    this.played = [...earlier, { forward, back }];
    this.undone = [];
    return true;
  }

  /** Resolves to the new place of the cursor, or to undefined if there is nothing to undo. */
  undo(apply: ApplyEdits): Promise<Position | undefined> {
    return this.transfer(this.played, this.undone, 'back', apply);
  }

  redo(apply: ApplyEdits): Promise<Position | undefined> {
    return this.transfer(this.undone, this.played, 'forward', apply);
  }

  private async transfer(
    from: Move[],
    to: Move[],
    direction: keyof Move,
    apply: ApplyEdits,
  ): Promise<Position | undefined> {
    const step = from.at(-1)?.[direction];
    if (!step || !(await apply(step.edits))) return undefined;
    to.push(...from.splice(-1));
    this.version = this.document?.version ?? 0;
    return step.cursor;
  }
}
