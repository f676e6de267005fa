import { msg, type Message } from '../../core';
import type { Command, State } from '../rules/contract';
import { RULE_SETS } from '../rules/registry';
import type { BoardSyntax } from '../rules/vocabulary';
import type { Scanner } from './scanner';
import { StatementError } from './syntax-error';

/** Every board accepts the piece letters of every rule set, so that rows can be copied between games. */
export function isCell(character: string, { alphabet }: BoardSyntax<State, Command>): boolean {
  if (`.X${alphabet}`.includes(character)) return true;
  return RULE_SETS.some(({ vocabulary }) => vocabulary.boards.some((board) => board.alphabet.includes(character)));
}

/** Reads the row token at the scanner, and returns its normalised cells. `above` is the number of earlier rows. */
export function readRow(
  { token, column, endColumn }: Scanner,
  board: BoardSyntax<State, Command>,
  above: number,
): string {
  const rowError = (message: Message): StatementError => new StatementError('bad-row', message, column, endColumn);
  if (token.length < 2 || !token.endsWith('|')) throw rowError(msg('syntax.openRow'));

  const typed = token.slice(1, -1);
  const cells = typed.replace(/[a-z_]/g, (cell) => (cell === '_' ? '.' : cell.toUpperCase()));
  for (let index = 0; index < cells.length; index++) {
    if (isCell(cells.charAt(index), board)) continue;
    const message = msg('syntax.notACell', { character: typed.charAt(index), letters: `X${board.alphabet}` });
    throw new StatementError('bad-row', message, column + index + 1, column + index + 2);
  }
  const { word, width, height } = board;
  if (cells.length !== width) throw rowError(msg('syntax.rowWidth', { cells: cells.length, word, width }));
  if (above === height) throw rowError(msg('syntax.extraRow', { word, height }));
  return board.alphabet === '' ? cells.replace(/[^.]/g, 'X') : cells;
}
