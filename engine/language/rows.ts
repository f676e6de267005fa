import type { Command, State } from '../rules/contract';
import type { Picture } from '../rules/vocabulary';
import { listOf, plural } from '../rules/words';
import { quoted } from './diagnostic';
import { Mistake } from './mistake';
import type { Scanner } from './scanner';

const CELL = /[.XIJLOSTZ]/;

/** The cells of the row token under the scanner, in their plain spelling. `above` rows have come before it. */
export function readRow(
  { token, column, endColumn }: Scanner,
  picture: Picture<State, Command>,
  above: number,
): string {
  const mistake = (message: string): Mistake => new Mistake('bad-row', message, column, endColumn);
  if (token.length < 2 || !token.endsWith('|')) throw mistake('This row is not closed. End it with "|".');

  const typed = token.slice(1, -1);
  const cells = typed.replace(/[a-z_]/g, (cell) => (cell === '_' ? '.' : cell.toUpperCase()));
  for (let index = 0; index < cells.length; index++) {
    if (CELL.test(cells.charAt(index))) continue;
    const filled = listOf(Array.from(`X${picture.alphabet}`), 'or');
    const message = `${quoted(typed.charAt(index))} is not a cell. Write "." for an empty cell, and ${filled} for a filled one.`;
    throw new Mistake('bad-row', message, column + index + 1, column + index + 2);
  }
  if (cells.length !== picture.width) {
    throw mistake(`This row has ${plural(cells.length, 'cell')}, but a row of ${picture.word} has ${picture.width}.`);
  }
  if (above === picture.height)
    throw mistake(`This row is one too many: ${picture.word} has at most ${picture.height}.`);
  return picture.alphabet === '' ? cells.replace(/[^.]/g, 'X') : cells;
}
