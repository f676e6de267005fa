/** One row of cells in the prints. A line of nested lists holds several rows. */
export interface Row {
  readonly cells: readonly string[];
  /** Its index among all the rows. */
  readonly index: number;
  /** From 1. */
  readonly line: number;
  /** A signature of its layout that is equal in every print: usually its number of cells. */
  readonly form: number;
  /** True if other text came just before it. A block, here, is a series of adjacent rows. */
  readonly opensBlock: boolean;
  /** The words just before its block. */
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

  /** Ends the current block. `text` is the line that is not a row. */
  interrupt(text = ''): void {
    const words = text.match(/\p{L}+/gu)?.join(' ');
    if (words !== undefined || !this.isBroken) this.label = words ?? '';
    this.isBroken = true;
  }
}

const MAX_CACHED_LINES = 50_000;

/** Caches `split`. Boards repeat their rows, so most lines have been split before. */
export function cached<Result>(split: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    const result = known.get(text) ?? split(text);
    if (known.size < MAX_CACHED_LINES) known.set(text, result);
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

/** A selection of the rows, in which boards may be evenly spaced. */
export interface Strip {
  readonly rows: readonly Row[];
  /** Present if all its blocks are of one height. */
  readonly blockHeight?: number;
}

const MAX_KINDS = 8;

function stripsBy(blocks: readonly Row[][], kindOf: (block: readonly Row[]) => string): Row[][][] {
  const kinds = new Map<string, Row[][]>();
  for (const block of blocks) {
    const kind = kindOf(block);
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push(block);
  }
  return [...kinds.values()].sort((a, b) => b.length - a.length).slice(0, MAX_KINDS);
}

/**
 * One strip of all the rows, one for each block shape, and one for each shape and label. An occasional extra print
 * breaks the even spacing of the whole output, but not that of a strip that excludes it.
 */
export function stripsOf(rows: readonly Row[], minHeight: number): Strip[] {
  const all = blocksOf(rows);
  const blocks = all.filter((block) => block.length >= minHeight);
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
