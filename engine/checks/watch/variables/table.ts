// Makes a table of values from the items of a list.
import type { Table } from '../../shared';
import { isLazyJavaObject, type Opener } from './opener';
import type { Variable } from './pause';
import { cellOf, charactersIn, isScalar, isShownWhole, lengthOf, scalarsIn } from './text';

/** How many rows and columns a table may have. The maximum fits the tallest field, with its walls. */
export const SIDE = { min: 4, max: 70 } as const;
/** A cell may be a pair or an RGB colour. A longer list means that the table is something else, such as piece shapes. */
const MAX_ITEMS_IN_CELL = 3;
const MAX_FIELDS_IN_CELL = 6;
/** A flat list is taken to be a Tetris field of the usual width. */
const FLAT_FIELD = { columns: 10, minRows: 16, maxRows: 40 };
const LINE_OF_INPUT = /^['"]\d+(?: \d+)+(?:\\r|\\n)*['"]$/;

export const isBoardSide = (length: number): boolean => length >= SIDE.min && length <= SIDE.max;

/** Reads the first variable before the others, so that a list that is not a board costs few requests. */
async function readEach<Part>(
  [first, ...rest]: readonly Variable[],
  read: (variable: Variable) => Promise<Part | undefined>,
): Promise<Part[] | undefined> {
  const head = first && (await read(first));
  if (head === undefined) return undefined;
  const parts = [head, ...(await Promise.all(rest.map(read)))];
  return parts.every((part) => part !== undefined) ? parts : undefined;
}

async function readCell(opener: Opener, cell: Variable): Promise<string | undefined> {
  if (isScalar(cell)) return cellOf(cell.value);
  if (isLazyJavaObject(cell)) return opener.javaText(cell);
  // JavaScript's debugger reports one item more than an array has.
  if (Math.max(lengthOf(cell) - 1, scalarsIn(cell)?.length ?? 0) > MAX_ITEMS_IN_CELL) return undefined;
  if (isShownWhole(cell)) return cell.value;
  const { items, fields } = await opener.open(cell);
  const parts = items.length > 0 ? items : fields;
  if (parts.length === 0 || items.length > MAX_ITEMS_IN_CELL || fields.length > MAX_FIELDS_IN_CELL) return undefined;
  return `(${parts.map((part) => (isScalar(part) ? cellOf(part.value) : '…')).join(', ')})`;
}

async function readRow(opener: Opener, row: Variable): Promise<Table[number] | undefined> {
  if (lengthOf(row) > SIDE.max || LINE_OF_INPUT.test(row.value)) return undefined;
  const shown = scalarsIn(row) ?? charactersIn(row);
  const { items } = shown ? { items: [] } : await opener.open(row);
  if (!isBoardSide((shown ?? items).length)) return undefined;
  const cells = shown ?? (await readEach(items, (cell) => readCell(opener, cell)));
  return cells && { cells };
}

/** Reads a list of rows. Strings count as rows only if they all have the same length. */
export async function readTable(opener: Opener, items: readonly Variable[]): Promise<Table | undefined> {
  const table = isBoardSide(items.length) ? await readEach(items, (row) => readRow(opener, row)) : undefined;
  const isRagged = table?.some(({ cells }) => cells.length !== table[0]?.cells.length);
  return isRagged && items.some(isScalar) ? undefined : table;
}

/** Splits a flat list into rows, if its length fits a field. */
export function splitIntoRows(values: readonly string[]): Table | undefined {
  const { columns, minRows, maxRows } = FLAT_FIELD;
  const rows = values.length / columns;
  if (!Number.isInteger(rows) || rows < minRows || rows > maxRows) return undefined;
  return Array.from({ length: rows }, (_, row) => ({ cells: values.slice(row * columns, (row + 1) * columns) }));
}
