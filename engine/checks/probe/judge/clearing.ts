// A game in which no row ever clears has not had clearing written yet. That is not a bug.
import type { Picture } from '../../shared';
import { Frame } from '../frame';
import type { Knowledge } from '../knowledge';
import { isDescent, type Playback } from '../protocol';

/** True if a full row was seen to stay, and no row was ever seen to go. */
export function lacksClearing({ model: { frame }, pieces }: Knowledge, history: readonly Playback[]): boolean {
  const mostCells = Math.max(...pieces.map(({ cells }) => cells.length));
  const tileCount = (board: Picture): number => board.replaceAll('.', '').length;
  let hasFullRow = false;
  for (const { trial, pictures } of history) {
    for (const [index, key] of trial.keys.entries()) {
      const [before, after] = [pictures[index], pictures[index + 1]];
      if (!isDescent(key) || !before || !after || after.isOver) continue;
      // A bug can hide or erase one piece's tiles. Losing more than that takes a clear.
      if (tileCount(before.board) - tileCount(after.board) > mostCells) return false;
      hasFullRow ||= [before, after].every(({ board }) => frame.fullRows(board).length > 0);
    }
  }
  return hasFullRow;
}

/** The playback up to its first full row, since from there on the game and any rules differ. */
export function beforeFullRow(frame: Frame, playback: Playback): Playback {
  const { trial, pictures, partOf } = playback;
  const step = pictures.findIndex(({ board }) => frame.fullRows(board).length > 0);
  const stopsThere = playback.stop !== undefined && step === pictures.length - 1;
  return step === -1 || stopsThere ? playback : { trial, pictures: pictures.slice(0, step), partOf };
}
