import { STRETCH_LINES, type Stretch } from './stretch';

/** Shorter ones are played again, and so join up. Otherwise each line that is typed would leave one of its own. */
const SHORTEST = STRETCH_LINES / 2;

/** A stretch that may serve for the lines from `line` on. It may have been played at another. */
export interface Placed {
  readonly line: number;
  readonly stretch: Stretch;
}

/** The stretches below an edit, until reading comes to them. They are found by their distance from the file's end. */
export class StretchesBelow {
  /** A pile for each edit, since one can come while the last is still being read. The nearest is on top. */
  private readonly piles: { readonly placed: Placed[]; readonly lineCount: number }[] = [];

  /** They are in order, in a file of that many lines, and lie above those that are kept already. */
  keep(placed: readonly Placed[], lineCount: number): void {
    if (placed.length > 0) this.piles.push({ placed: placed.toReversed(), lineCount });
  }

  clear(): void {
    this.piles.length = 0;
  }

  /** The one that began so many lines from the end. Those above it are let go. */
  at(linesLeft: number): Stretch | undefined {
    for (let pile = this.piles.at(-1); pile; pile = this.piles.at(-1)) {
      const [nearest, line] = [pile.placed.at(-1), pile.lineCount - linesLeft];
      if (!nearest) this.piles.pop();
      else if (nearest.line < line || nearest.stretch.texts.length < SHORTEST) pile.placed.pop();
      else return nearest.line === line ? nearest.stretch : undefined;
    }
    return undefined;
  }
}
