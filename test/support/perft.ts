import { isRefusal } from '../../engine/core/decider';
import type { TetrominoCommand, TetrominoState } from '../../engine/game/rules/tetromino/model';
import { guideline } from '../../engine/game/rules/tetromino/presets';

/** Published by Kixenon/cobra-movegen for the first pieces of IOLJSZ. */
export const PERFT = [17, 153, 5266, 188_374, 3_497_187, 67_002_200];

const MOVES: TetrominoCommand[] = [
  { type: 'left', cells: 1 },
  { type: 'right', cells: 1 },
  { type: 'down', cells: 1 },
  { type: 'cw' },
  { type: 'ccw' },
];

function after(state: TetrominoState, command: TetrominoCommand) {
  const events = guideline.decide(state, command);
  if (isRefusal(events)) throw new Error(events.code);
  const next = guideline.copy(state);
  for (const event of events) guideline.evolve(next, event);
  return { next, events };
}

function count(start: TetrominoState, depth: number): number {
  const poses = new Map([['', start]]);
  const placements = new Map<string, TetrominoState>();
  for (const state of poses.values()) {
    for (const move of MOVES) {
      const { next, events } = after(state, move);
      const { facing, x, y } = next.active!;
      if (!poses.has(`${facing}${x},${y}`)) poses.set(`${facing}${x},${y}`, next);
      if (move.type !== 'down' || events[0].type !== 'blocked') continue;
      const dropped = after(state, { type: 'drop' });
      placements.set(String(dropped.events.find((event) => event.type === 'locked')!.cells), dropped.next);
    }
  }
  return depth === 1
    ? placements.size
    : [...placements.values()].reduce((sum, state) => sum + count(state, depth - 1), 0);
}

/** Counts the sequences of placements that the engine's own `decide` allows. */
export function perft(depth: number) {
  return count(after(guideline.initial, { type: 'queue', pieces: 'IOLJS' }).next, depth);
}
