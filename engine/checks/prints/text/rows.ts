/** A run of cells in the prints. A line of nested lists holds several. */
export interface Row {
  readonly cells: readonly string[];
  /** Its place among all the rows. */
  readonly index: number;
  /** From 1. */
  readonly line: number;
  /** What stays the same about it from one print to the next: as a rule, its number of cells. */
  readonly form: number;
  /** Whether something other than a row came just before it. */
  readonly opensBlock: boolean;
  /** The words that came last before its block. */
  readonly label: string;
}

export class RowList {
  readonly rows: Row[] = [];
  private isBroken = true;
  private label = '';

  add(cells: readonly string[], line: number, form = cells.length): void {
    this.rows.push({ cells, index: this.rows.length, line, form, opensBlock: this.isBroken, label: this.label });
    this.isBroken = false;
  }

  /** Ends the block, at some text that is no row. */
  interrupt(text = ''): void {
    const words = text.match(/\p{L}+/gu)?.join(' ');
    if (words !== undefined || !this.isBroken) this.label = words ?? '';
    this.isBroken = true;
  }
}

/** Boards repeat their rows, so most lines have been split before. */
export function remembering<Result>(split: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    const result = known.get(text) ?? split(text);
    if (known.size < 50_000) known.set(text, result);
    return result;
  };
}

export function blocksOf(rows: readonly Row[]): Row[][] {
  const blocks: Row[][] = [];
  for (const row of rows) {
    if (row.opensBlock) blocks.push([]);
    blocks.at(-1)?.push(row);
  }
  return blocks;
}

/** Rows in which boards may come at even distances. */
export interface Strip {
  readonly rows: readonly Row[];
  /** Present if all its blocks are of one height. */
  readonly blockHeight?: number;
}

const MOST_KINDS = 8;

function stripsBy(blocks: readonly Row[][], kindOf: (block: readonly Row[]) => string): Row[][][] {
  const kinds = new Map<string, Row[][]>();
  for (const block of blocks) {
    const kind = kindOf(block);
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push(block);
  }
  return [...kinds.values()].sort((a, b) => b.length - a.length).slice(0, MOST_KINDS);
}

/**
 * All the rows, and then the blocks of each shape, and of each label. A print that is made only now and then upsets
 * the distances in the whole, but not among the blocks of another kind.
 */
export function stripsOf(rows: readonly Row[], leastHeight: number): Strip[] {
  const all = blocksOf(rows);
  const blocks = all.filter((block) => block.length >= leastHeight);
  const shapeOf = (block: readonly Row[]): string => `${block.length} ${block[0]?.form} ${block.at(-1)?.form}`;
  const groups = [
    all,
    ...stripsBy(blocks, shapeOf),
    ...stripsBy(blocks, (block) => `${shapeOf(block)} ${block[0]?.label}`),
  ];
  const isRepeat = (group: Row[][], index: number): boolean =>
    groups.slice(0, index).some((other) => other.length === group.length && other[0] === group[0]);
  return groups
    .filter((group, index) => !isRepeat(group, index))
    .map((group) => {
      const height = group[0]?.length;
      return { rows: group.flat(), blockHeight: group.every(({ length }) => length === height) ? height : undefined };
    });
}
