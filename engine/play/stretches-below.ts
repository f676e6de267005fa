import type { Stretch } from './stretch';

/** The stretches below an edit, until reading comes to them. They are found by their distance from the file's end. */
export class StretchesBelow {
  /** A pile for each edit, since one can come while the last is still being read. The nearest is on top. */
  private readonly piles: { readonly stretches: Stretch[]; readonly lineCount: number }[] = [];

  /** `stretches` are in order, in a file of that many lines, and lie above those that are kept already. */
  keep(stretches: readonly Stretch[], lineCount: number): void {
    if (stretches.length > 0) this.piles.push({ stretches: stretches.toReversed(), lineCount });
  }

  /** The one that began so many lines from the end. Those above it are let go. */
  at(linesLeft: number): Stretch | undefined {
    for (let pile = this.piles.at(-1); pile; pile = this.piles.at(-1)) {
      const [nearest, line] = [pile.stretches.at(-1), pile.lineCount - linesLeft];
      if (!nearest) this.piles.pop();
      else if (nearest.line < line) pile.stretches.pop();
      else return nearest.line === line ? nearest : undefined;
    }
    return undefined;
  }
}
