// Every way in which a variable's value can be read as a table of cells.
import type { Table } from '../../shared';

/** How to get one table out of a variable. */
export interface TableView {
  /** What follows the variable's name in the source, such as `[1]` or `.rows`. */
  readonly path: string;
  readonly read: (value: unknown) => Table;
}

/** A board has 4 lanes and 6 lines, and the whole drawing of the problem is 10 by 10. */
const ROW_LENGTHS = [4, 6, 10];
const MAX_BITS = 10;
const MIN_ROWS = 4;
const MAX_DEPTH = 3;

const itemsOf = (value: unknown): readonly unknown[] =>
  Array.isArray(value) ? value : typeof value === 'string' ? Array.from(value) : [];

function partsOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}

const partOf = (value: unknown, key: string): unknown => partsOf(value).find(([name]) => name === key)?.[1];

const textOf = (cell: unknown): string =>
  typeof cell === 'string' || typeof cell === 'number' ? String(cell) : JSON.stringify(cell ?? null);

const tableOf = (rows: readonly (readonly unknown[])[]): Table => rows.map((row) => ({ cells: row.map(textOf) }));

function bitsOf(value: unknown, count: number): number[] {
  return Array.from({ length: count }, (_, bit) => (typeof value === 'number' ? Math.floor(value / 2 ** bit) & 1 : 0));
}

function inRowsOf(length: number, cells: readonly unknown[]): unknown[][] {
  return Array.from({ length: Math.floor(cells.length / length) }, (_, row) =>
    cells.slice(row * length, (row + 1) * length),
  );
}

/** The tables that `sample` itself may be, without looking into its parts. */
function readersOf(sample: unknown): TableView['read'][] {
  if (typeof sample === 'number') return [(value) => tableOf(inRowsOf(4, bitsOf(value, 24)))];
  const items = itemsOf(sample);
  if (items.length < MIN_ROWS) return [];
  if (items.some((item) => itemsOf(item).length >= MIN_ROWS)) {
    const rowsOf = (value: unknown): (readonly unknown[])[] => itemsOf(value).map(itemsOf);
    // Of a cell such as `{ id, kind }`, one field alone may say whether it is empty.
    const fields = partsOf(
      rowsOf(sample)
        .flat()
        .find((cell) => partsOf(cell).length > 0),
    ).slice(0, 4);
    const byField = fields.map(
      ([key]) =>
        (value: unknown) =>
          tableOf(rowsOf(value).map((row) => row.map((cell) => partOf(cell, key)))),
    );
    return [...byField, (value) => tableOf(rowsOf(value))];
  }
  const flat = ROW_LENGTHS.filter((length) => items.length >= length * MIN_ROWS);
  return [
    (value) => tableOf(itemsOf(value).map((row) => bitsOf(row, MAX_BITS))),
    ...flat.map((length) => (value: unknown) => tableOf(inRowsOf(length, itemsOf(value)))),
  ];
}

export function viewsOf(sample: unknown, depth = 0): TableView[] {
  const own = readersOf(sample).map((read) => ({ path: '', read }));
  const isShortList = Array.isArray(sample) && sample.length < MIN_ROWS;
  if (depth === MAX_DEPTH || (Array.isArray(sample) && !isShortList)) return own;
  const inner = partsOf(sample).flatMap(([key, part]) =>
    viewsOf(part, depth + 1).map(({ path, read }) => ({
      path: (isShortList ? `[${key}]` : `.${key}`) + path,
      read: (value: unknown) => read(partOf(value, key)),
    })),
  );
  return [...own, ...inner];
}
