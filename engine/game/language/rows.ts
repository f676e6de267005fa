import { msg, type Message } from '../../core';
import type { Command, State } from '../rules/contract';
import { RULE_SETS } from '../rules/registry';
import type { BoardSyntax } from '../rules/vocabulary';
import { Abandoned } from './abandoned';
import type { Scanner } from './scanner';

/** A board that tells no tiles apart still takes any rule set's letters, so that rows can be copied between games. */
export function isCell(character: string, { alphabet }: BoardSyntax<State, Command>): boolean {
  if (`.X${alphabet}`.includes(character)) return true;
  return RULE_SETS.some(({ vocabulary }) => vocabulary.boards.some((board) => board.alphabet.includes(character)));
}

/** The cells of the row token under the scanner, in their plain spelling. `above` rows have come before it. */
export function readRow(
  { token, column, endColumn }: Scanner,
  board: BoardSyntax<State, Command>,
  above: number,
): string {
  const mistake = (message: Message): Abandoned => new Abandoned('bad-row', message, column, endColumn);
  if (token.length < 2 || !token.endsWith('|')) throw mistake(msg('syntax.openRow'));

  const typed = token.slice(1, -1);
  const cells = typed.replace(/[a-z_]/g, (cell) => (cell === '_' ? '.' : cell.toUpperCase()));
  for (let index = 0; index < cells.length; index++) {
    if (isCell(cells.charAt(index), board)) continue;
    const message = msg('syntax.notACell', { character: typed.charAt(index), letters: `X${board.alphabet}` });
    throw new Abandoned('bad-row', message, column + index + 1, column + index + 2);
  }
  const { word, width, height } = board;
  if (cells.length !== width) throw mistake(msg('syntax.rowWidth', { cells: cells.length, word, width }));
  if (above === height) throw mistake(msg('syntax.extraRow', { word, height }));
  return board.alphabet === '' ? cells.replace(/[^.]/g, 'X') : cells;
}
