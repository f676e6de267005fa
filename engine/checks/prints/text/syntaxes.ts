// The ways to read a line of text as a row of cells. Each is tried, and the one that matches the game is kept.
import { cached, RowList, type Row } from './rows';
import { rowsOfWords } from './words';

export interface Syntax {
  readonly name: 'words' | 'masks' | 'columns' | 'flat';
  readonly rowsOf: (lines: readonly string[], minCells: number, lanes: number) => Row[];
}

/** The judge's boards are parts of a 10×10 grid, so a bit mask may be 10 bits wide. */
const MIN_BITS = 10;

/** Each number is a row, in binary. A list of them is a board, and two or three are boards side by side. */
function rowsOfMasks(lines: readonly string[], minCells: number, lanes: number): Row[] {
  const width = Math.max(MIN_BITS, lanes);
  const bitsOf = cached((number) => Array.from(BigInt(number).toString(2).padStart(width, '0').slice(-width)));
  const list = new RowList();
  lines.forEach((line, index) => {
    const numbers = line.match(/\b(?:0b[01]{1,64}|0x[\da-f]{1,16}|\d{1,19})\b/gi) ?? [];
    const isList = numbers.length >= minCells;
    if (isList || numbers.length === 0 || /\p{L}{3}/u.test(line)) list.interrupt(line);
    else list.add(numbers.flatMap(bitsOf), index + 1);
    if (isList) for (const number of numbers) list.add(bitsOf(number), index + 1);
  });
  return list.rows;
}

/** A whole board on one line, with nothing between its rows of `width` cells. */
function flat(width?: number): Syntax {
  const rowsOf: Syntax['rowsOf'] = (lines, minCells, lanes) => {
    const list = new RowList();
    const size = width ?? lanes;
    for (const { cells, line, label } of rowsOfWords(lines, minCells)) {
      list.interrupt(label);
      if (cells.length < minCells * size) continue;
      for (let at = cells.length % size; at < cells.length; at += size) list.add(cells.slice(at, at + size), line);
    }
    return list.rows;
  };
  return { name: 'flat', rowsOf };
}

/** Cells of a fixed width, which may be blank or touch, as in `|  [][]  |`. The first starts at `margin`. */
function columns(width: number, margin: number): Syntax {
  const rowsOf: Syntax['rowsOf'] = (lines, minCells, lanes) => {
    // Room for a board with a panel on each side of it.
    const maxCells = lanes + 24;
    const cellsIn = cached((line) => {
      const characters = Array.from(line.slice(margin, 2 * maxCells * width));
      return Array.from({ length: maxCells }, (_, at) =>
        characters
          .slice(at * width, (at + 1) * width)
          .join('')
          .trim(),
      );
    });
    const list = new RowList();
    lines.forEach((line, index) => {
      // A number that gains a digit moves the cells after it.
      const form = /\d/.test(line) && !/[^\d\s,|[\]-]/.test(line) ? line.trimEnd().length : 0;
      if (line.length >= minCells || /^\s+$/.test(line)) list.add(cellsIn(line), index + 1, form);
      else list.interrupt(line);
    });
    return list.rows;
  };
  return { name: 'columns', rowsOf };
}

/** The commonest first. */
export const SYNTAXES: readonly Syntax[] = [
  { name: 'words', rowsOf: rowsOfWords },
  { name: 'masks', rowsOf: rowsOfMasks },
  ...[undefined, 6, 10].map(flat),
  ...[1, 2, 3].flatMap((width) => Array.from({ length: width }, (_, margin) => columns(width, margin))),
];
