import type { Drop, Side } from '../rules/monomino/model';
import type { Answer } from './judge';

// A solution as people write it, on plain arrays, with switches for the ways in which they go wrong.
// It shares nothing with the real rules, so that they stay free of mistakes. No answer comes from it.

export interface Flaws {
  readonly landsInHoles?: true;
  readonly zoneFirst?: true;
  readonly overflowsOne?: true;
  /** Which lines are looked at for a clear, and how. */
  readonly scan?: 'far-end-once' | 'farthest-full' | 'nearest-full' | 'block-far' | 'block-near';
  /** The nearest line that a clear shifts into, and whether the line it came from is then emptied. */
  readonly shiftsInto?: { readonly line: number; readonly empties: boolean };
  /** Blue gets the block as green does, in the lane given by this coordinate. */
  readonly unturned?: 'x' | 'y';
  readonly breaksDominoes?: true;
  readonly oneWave?: true;
  readonly otherProblem?: true;
}

type Cell = readonly [line: number, lane: number];

const emptyLine = (): number[] => [0, 0, 0, 0];

class FlawedBoard {
  score = 0;
  /** A cell holds the number of the drop that made it, or 0. */
  readonly lines = Array.from({ length: 6 }, emptyLine);
  private readonly cascades: boolean;

  constructor(
    private readonly flaws: Flaws,
    cascades: boolean,
  ) {
    this.cascades = flaws.otherProblem ? !cascades : cascades;
  }

  /** False if the block has nowhere to start, where real programs all do something different. */
  drop(t: number, lane: number, id: number): boolean {
    const block: Cell[] = t === 1 ? [[0, lane]] : [[0, lane], t === 2 ? [0, lane + 1] : [1, lane]];
    if (!this.isFree(block, 0)) return false;
    const distance = this.flaws.landsInHoles
      ? ([5, 4, 3, 2, 1].find((by) => this.isFree(block, by)) ?? 0)
      : this.room(block);
    this.fill(block, distance, id);
    if (this.flaws.zoneFirst) this.overflow();
    this.clear(distance, distance + (t === 3 ? 1 : 0));
    if (!this.flaws.zoneFirst) this.overflow();
    return true;
  }

  private isFree(cells: readonly Cell[], by: number): boolean {
    return cells.every(([line, lane]) => this.lines[line + by]?.[lane] === 0);
  }

  private room(cells: readonly Cell[]): number {
    let by = 0;
    while (this.isFree(cells, by + 1)) by++;
    return by;
  }

  private fill(cells: readonly Cell[], by: number, id: number): void {
    for (const [line, lane] of cells) this.lines[line + by]?.fill(id, lane, lane + 1);
  }

  private isFull(line: number): boolean {
    return this.lines[line]?.includes(0) === false;
  }

  private linesToClear(near: number, far: number): number[] {
    const full = [0, 1, 2, 3, 4, 5].filter((line) => this.isFull(line));
    const { scan } = this.flaws;
    if (scan === 'block-far' || scan === 'block-near')
      return full.filter((line) => line === (scan === 'block-far' ? far : near));
    return scan === 'farthest-full' ? full.slice(-1) : scan === 'nearest-full' ? full.slice(0, 1) : full;
  }

  private clear(near: number, far: number): void {
    if (this.flaws.scan === 'far-end-once') {
      for (let line = 5; line >= 0; line--) if (this.isFull(line)) this.remove([line]);
      return;
    }
    let full = this.linesToClear(near, far);
    while (full.length > 0) {
      this.remove(full);
      full = this.cascades && !this.flaws.oneWave ? this.linesToClear(near, far) : [];
    }
  }

  private remove(full: readonly number[]): void {
    const { line: into, empties } = this.flaws.shiftsInto ?? { line: 1, empties: true };
    this.score += full.length;
    for (const line of full) {
      if (this.cascades || line < into) this.lines[line] = emptyLine();
      else {
        this.lines.splice(line, 1);
        this.lines.splice(into - 1, 0, empties ? emptyLine() : [...(this.lines[into - 1] ?? [])]);
      }
    }
    if (this.cascades) this.settle();
  }

  private settle(): void {
    for (let line = 4; line >= 0; line--) {
      this.lines[line]?.forEach((id, lane) => {
        if (id === 0) return;
        const neighbours: Cell[] = this.flaws.breaksDominoes
          ? []
          : [
              [line, lane - 1],
              [line, lane + 1],
              [line - 1, lane],
            ];
        const block: Cell[] = [[line, lane], ...neighbours.filter(([at, across]) => this.lines[at]?.[across] === id)];
        this.fill(block, 0, 0);
        this.fill(block, this.room(block), id);
      });
    }
  }

  private overflow(): void {
    const used = this.lines.slice(0, 2).filter((line) => line.some((id) => id !== 0)).length;
    for (let count = this.flaws.overflowsOne ? Math.min(1, used) : used; count > 0; count--) {
      this.lines.pop();
      this.lines.unshift(emptyLine());
    }
  }
}

/** The answer after each drop. It stops short where the flaws leave the outcome undefined. */
export function flawedAnswers(
  flaws: Readonly<Record<Side, Flaws>>,
  cascades: boolean,
  drops: readonly Drop[],
): Answer[] {
  const [green, blue] = [new FlawedBoard(flaws.green, cascades), new FlawedBoard(flaws.blue, cascades)];
  const { unturned } = flaws.blue;
  const answers: Answer[] = [];
  for (const drop of drops) {
    const id = answers.length + 1;
    if (
      !green.drop(drop.t, drop.y, id) ||
      !blue.drop(unturned || drop.t === 1 ? drop.t : 5 - drop.t, drop[unturned ?? 'x'], id)
    )
      break;
    let tiles = 0;
    for (const line of [...green.lines, ...blue.lines]) for (const cell of line) if (cell !== 0) tiles++;
    answers.push({ score: green.score + blue.score, tiles });
  }
  return answers;
}
