// Makes a table of values from the items of a list.
import type { Table } from '../../shared';
import type { Opener } from './opener';
import type { Variable } from './pause';
import { cellOf, charactersIn, isShownWhole, scalarsIn } from './text';

/** How many rows and columns a table may have. The most is the tallest field's, with room for walls. */
export const SIDE = { least: 4, most: 70 } as const;
/** A cell may be a pair or a colour. With more items it is a row of something else, such as a list of shapes. */
const MOST_ITEMS_IN_CELL = 3;
const MOST_FIELDS_IN_CELL = 6;
const LINE_OF_INPUT = /^['"]\d+(?: \d+)+(?:\\r|\\n)*['"]$/;

export type Form = 'rows' | 'flat' | 'masks';

export const isSide = (length: number): boolean => length >= SIDE.least && length <= SIDE.most;
const isScalar = ({ variablesReference }: Variable): boolean => variablesReference === 0;

/** Reads the first before the rest, so that a list of something else costs little. */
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
  if (Math.max(cell.indexedVariables - 1, scalarsIn(cell)?.length ?? 0) > MOST_ITEMS_IN_CELL) return undefined;
  if (isShownWhole(cell)) return cell.value;
  const { items, fields } = await opener.open(cell);
  const parts = items.length > 0 ? items : fields;
  if (parts.length === 0 || items.length > MOST_ITEMS_IN_CELL || fields.length > MOST_FIELDS_IN_CELL) return undefined;
  return `(${parts.map((part) => (isScalar(part) ? cellOf(part.value) : '…')).join(', ')})`;
}

async function readRow(opener: Opener, row: Variable): Promise<Table[number] | undefined> {
  if (row.indexedVariables > SIDE.most || LINE_OF_INPUT.test(row.value)) return undefined;
  const shown = scalarsIn(row) ?? charactersIn(row);
  const { items } = shown ? { items: [] } : await opener.open(row);
  if (!isSide((shown ?? items).length)) return undefined;
  const cells = shown ?? (await readEach(items, (cell) => readCell(opener, cell)));
  return cells && { cells };
}

/** A list of rows. Strings are rows only if they are of one length. */
export async function readTable(opener: Opener, items: readonly Variable[]): Promise<Table | undefined> {
  const table = isSide(items.length) ? await readEach(items, (row) => readRow(opener, row)) : undefined;
  const isRagged = table?.some(({ cells }) => cells.length !== table[0]?.cells.length);
  return isRagged && items.some(isScalar) ? undefined : table;
}

/** What a list of scalars must fit, to be a board. */
export interface Outline {
  readonly lanes: number;
  readonly leastLines: number;
  /** Without a game, any short list of numbers would pass for bit masks. */
  readonly hasMasks: boolean;
}

export const USUAL_FIELD: Outline = { lanes: 10, leastLines: 16, hasMasks: false };

/** A board that is kept row after row in one list, or with a number for each row and a bit for each cell. */
export function unfold(values: readonly string[], outline: Outline): { table: Table; form: Form } | undefined {
  const { lanes, leastLines, hasMasks } = outline;
  const isHeight = (lines: number): boolean =>
    Number.isInteger(lines) && lines >= leastLines && lines <= Math.min(2.5 * leastLines, SIDE.most);
  if (isHeight(values.length / lanes)) {
    const rowAt = (row: number): string[] => values.slice(row * lanes, (row + 1) * lanes);
    return { table: Array.from({ length: values.length / lanes }, (_, row) => ({ cells: rowAt(row) })), form: 'flat' };
  }
  const isMask = (value: string): boolean => /^\d+$/.test(value) && Number(value) < 2 ** lanes;
  if (!hasMasks || !isHeight(values.length) || !values.every(isMask)) return undefined;
  const bitsOf = (value: string): string[] => Array.from(Number(value).toString(2).padStart(lanes, '0')).reverse();
  return { table: values.map((value) => ({ cells: bitsOf(value) })), form: 'masks' };
}
