import type { Stack, TetrominoState } from '../../../game';
import type { Random } from '../../shared';
import { lockingKeys } from '../course';
import { eventIn, type Model } from '../model';
import { times, type Key, type Trial } from '../protocol';
import { range } from '../shapes';

const LINES = 36;
const MAX_PIECES = 160;

/** A cost for a stack. Holes count most, then height and roughness. */
function stackCostOf(stack: Stack, width: number): number {
  const heights = range(0, width - 1).map((x) => stack.findLastIndex((row) => row[x] !== '.') + 1);
  const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
  const holes = sum(heights) - stack.join('').replaceAll('.', '').length;
  return 6 * holes + 2 * sum(heights) + sum(heights.map((height, x) => Math.abs(height - (heights[x - 1] ?? height))));
}

/** Plays the moves, and then lets the piece fall and lock. */
function placed(
  model: Model,
  from: TetrominoState,
  moves: readonly Key[],
): { state: TetrominoState; keys: Key[] } | undefined {
  const lock = lockingKeys(model).at(-1) ?? 'fall';
  const keys: Key[] = [];
  for (let state = from; keys.length < moves.length + 2 * model.frame.height;) {
    const key = moves[keys.length] ?? lock;
    const result = model.step(state, key);
    if (!result || result.state.over) break;
    keys.push(key);
    ({ state } = result);
    if (eventIn(result, 'locked')) return { state, keys };
  }
  return undefined;
}

/** A game that is played well enough to reach the next levels. */
export function longGame(model: Model, random: Random): Trial {
  const { digits, frame } = model;
  const pieces = range(1, 23)
    .map(() => digits[random(digits.length)])
    .join('');
  const [rotation, reach] = [model.has('cw') ? ('cw' as const) : ('ccw' as const), (frame.width >> 1) + 1];
  const moves = range(0, 3).flatMap((rotations) =>
    range(-reach, reach).map((dx) => [
      ...times(Math.max(3, model.fallsBeforeSteering), 'fall'),
      ...times(rotations, rotation),
      ...times(Math.abs(dx), dx < 0 ? 'left' : 'right'),
    ]),
  );
  // The quickest way to try a placement is a hard drop, whether or not the game has one.
  const quick = model.with({ keys: [...model.spec.keys, 'drop'] });
  const keys: Key[] = [];
  let state = model.start({ pieces, stack: [], keys: times(MAX_PIECES, 'drop') })?.state;
  for (let count = 0; state && state.lines < LINES && count < MAX_PIECES; count++) {
    const from: TetrominoState = state;
    const costs = moves.map((each) =>
      ((end) => (end ? stackCostOf(end.state.stack, frame.width) : Infinity))(placed(quick, from, each)),
    );
    const best = placed(model, from, moves[costs.indexOf(Math.min(...costs))] ?? []);
    keys.push(...(best?.keys ?? []));
    state = best?.state;
  }
  return { pieces, stack: [], keys };
}
