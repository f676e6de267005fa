// The search as the rules define it: every move goes through `decide`. The quick search is held to this one.
import { isRefusal } from '../../engine/core/decider';
import type { TetrominoCommand, TetrominoState } from '../../engine/game/rules/tetromino/model';
import type { TetrominoRules } from '../../engine/game/rules/tetromino/rules';

export const SPINS = [undefined, 'mini', 'full'];

/** For the cells of each lock that moves can lead to, the best spin, and the fewest moves that make it. */
export function slowSearch(rules: TetrominoRules, start: TetrominoState) {
  const locks = new Map<string, { spin: string | undefined; moves: number }>();
  const keyOf = ({ active, rotationMisses }: TetrominoState) =>
    `${active!.facing} ${active!.x} ${active!.y} ${rotationMisses}`;
  const states = new Map([[keyOf(start), { state: start, moves: 0 }]]);
  for (const { state, moves } of states.values()) {
    /** Whether the move was made in full, and left the piece in play. */
    const play = (command: TetrominoCommand) => {
      const events = rules.decide(state, command);
      if (isRefusal(events)) return false;
      const locked = events.find((event) => event.type === 'locked');
      if (locked) {
        const [cells, spin] = [locked.cells.join(' '), events.find((event) => event.type === 'spun')?.spin];
        if (!locks.has(cells) || SPINS.indexOf(spin) > SPINS.indexOf(locks.get(cells)!.spin))
          locks.set(cells, { spin, moves: moves + 1 });
      }
      if (locked || events.at(-1)!.type === 'blocked') return false;
      const next = rules.copy(state);
      for (const event of events) rules.evolve(next, event);
      if (!states.has(keyOf(next))) states.set(keyOf(next), { state: next, moves: moves + 1 });
      return true;
    };
    for (const type of ['cw', 'ccw', 'flip', 'drop'] as const) play({ type });
    for (const type of ['left', 'right', 'down', 'fall'] as const) for (let cells = 1; play({ type, cells });) cells++;
  }
  return locks;
}
