// A tetromino game that prints its field, made from the library's states.
import { played } from '../../support/games';

export interface FieldStyle {
  empty: string;
  tile: (letter: string) => string;
  between?: string;
  wall?: string;
  rows?: number;
  isUpsideDown?: boolean;
  hasActive?: boolean;
  everyStep?: boolean;
  /** A panel to the right of the field. */
  hasPanel?: boolean;
}

/** `spoil` may change the cells, bottom row first, of the print after that many locks. */
export function fieldPrints(text: string, style: FieldStyle, spoil?: (cells: string[][], locks: number) => void) {
  const { empty, tile, between = '', wall = '', rows = 20 } = style;
  const game = played(text);
  let [prints, locks] = ['', 0];
  for (let step = 0; step < game.length; step++) {
    const { command, events } = game.stepAt(step)!;
    const isLock = events.some(({ type }) => type === 'locked');
    locks += Number(isLock);
    if (['queue', 'seed', 'board'].includes(command.type) || !(isLock || style.everyStep)) continue;
    const { board, active, score } = game.stateAt(step + 1);
    const cells = Array.from({ length: 40 }, (_, y) => [...(board.at(-1 - y) ?? '.'.repeat(10))]);
    if (style.hasActive) for (const [x, y] of active?.cells ?? []) cells[y][x] = active.piece;
    spoil?.(cells, locks);
    const lines = cells
      .slice(0, rows)
      .map((row) => wall + row.map((cell) => (cell === '.' ? empty : tile(cell))).join(between) + wall);
    if (!style.isUpsideDown) lines.reverse();
    if (style.hasPanel) [lines[1], lines[3]] = [`${lines[1]}   Score: ${score}`, `${lines[3]}   Next piece`];
    prints += `${lines.join('\n')}\n${wall ? `+${'-'.repeat(lines[0].length - 2)}+` : ''}\n`;
  }
  return prints;
}
