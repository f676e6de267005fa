import { seededRandom } from '../../engine/checks/shared/random';
import { judgeText } from '../../engine/checks/solution/judge';
import { randomDrops } from '../../engine/checks/solution/random-drops';
import type { TetrominoCommand } from '../../engine/game/rules/tetromino/model';
import type { TetrominoRules } from '../../engine/game/rules/tetromino/rules';
import { rowsOf } from '../../engine/game/rules/tetromino/stack';
import { playOn } from '../support/games';

export const judgeInput = (drops: number) => judgeText(randomDrops(seededRandom(1), drops));

const TURNS: TetrominoCommand[][] = [[], [{ type: 'cw' }], [{ type: 'ccw' }], [{ type: 'cw' }, { type: 'cw' }]];
const SHIFTS: TetrominoCommand[][] = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((dx) => {
  const type = dx < 0 ? 'left' : 'right';
  // Up to four cells are tapped, and more is one long press.
  return Math.abs(dx) <= 4 ? Array(Math.abs(dx)).fill({ type, cells: 1 }) : [{ type, cells: Math.abs(dx) }];
});
const PLANS: TetrominoCommand[][] = TURNS.flatMap((turn) =>
  SHIFTS.map((shift) => [...turn, ...shift, { type: 'drop' }]),
);

function untidiness(stack: readonly string[]) {
  const heights = Array.from({ length: 10 }, (_, x) => stack.findLastIndex((row) => row[x] !== '.') + 1);
  const area = heights.reduce((sum, height) => sum + height);
  const bumps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  return 3 * area + 4 * (area - stack.join('').replaceAll('.', '').length) + bumps;
}

/** A seeded game by a greedy bot, which clears lines as a player would, and wipes the board if it gets high. */
export function botGame(rules: TetrominoRules, steps: number) {
  const state = rules.copy(rules.initial);
  const commands: TetrominoCommand[] = [];
  for (let plan: TetrominoCommand[] = [{ type: 'seed', seed: 1 }]; commands.length < steps;) {
    for (const command of plan) if (playOn(rules, state, [command])[0]) commands.push(command);
    const costs = PLANS.map((candidate) => {
      const trial = rules.copy(state);
      playOn(rules, trial, candidate);
      return untidiness(rowsOf(trial.stack).reverse());
    });
    plan = state.stack.length > 14 ? [{ type: 'board', rows: [] }] : PLANS[costs.indexOf(Math.min(...costs))];
  }
  return commands.slice(0, steps);
}

/** The bot's game with its pieces written out, and an empty field and queue at its end, so that it can be repeated. */
export function botText(rules: TetrominoRules, steps: number) {
  const played = botGame(rules, steps);
  const commands = played.slice(0, played.findLastIndex(({ type }) => type === 'drop') + 1);
  const pieces = playOn(rules, rules.copy(rules.initial), commands)
    .flat()
    .flatMap((event) => (event.type === 'locked' ? event.piece : []));
  return [
    `queue ${pieces.join('')}`,
    ...commands.slice(1).map((command) => rules.vocabulary.write(command)),
    'board\n',
  ].join('\n');
}
