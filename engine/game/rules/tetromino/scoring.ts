import type { EventOf, ScoreReason, Spin, TetrominoEvent, TetrominoState, XY } from './model';
import { moved, type Shape } from './pieces';
import type { Points, ScoreSpec } from './spec';
import { filledAmong } from './stack';
import { cellsAt, type Variant } from './variant';

/** SRS's last offset, which makes a mini spin a full one. */
export const FIFTH_OFFSET = 4;

// prettier-ignore
const CORNERS: readonly XY[] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];
const NOTHING: readonly TetrominoEvent[] = [];

function multiplierAt({ linesPerLevel }: ScoreSpec, lines: number): number {
  return linesPerLevel === 0 ? 1 : 1 + Math.floor(lines / linesPerLevel);
}

export function levelAt(score: ScoreSpec, lines: number): number {
  return score.firstLevel + multiplierAt(score, lines) - 1;
}

/** A `board` can hold full rows, so one lock can clear more lines than a table has entries. */
function lookUp(points: Points, lines: number): number {
  return typeof points === 'number' ? points * lines : (points[Math.min(lines, points.length - 1)] ?? 0);
}

/** A T's centre is the cell nearest to the mean of its four cells, and the T points towards that mean. */
function centreAndDirectionOf(cells: Shape): { centre: XY; ahead: XY } {
  const sum = (axis: 0 | 1): number => cells.reduce((total, cell) => total + cell[axis], 0);
  const [x, y] = [Math.floor((sum(0) + 1) / 4), Math.floor((sum(1) + 1) / 4)];
  return { centre: [x, y], ahead: [sum(0) - 4 * x, sum(1) - 4 * y] };
}

/** The spin, if any, that locking the active piece where it is would make. */
export function spinOf(
  variant: Variant,
  { active, rotationMisses, stack }: Pick<TetrominoState, 'active' | 'rotationMisses' | 'stack'>,
): EventOf<'spun'> | undefined {
  if (rotationMisses === null || active?.piece !== 'T' || variant.spec.spins === 'none') return undefined;
  const { centre, ahead } = centreAndDirectionOf(cellsAt(variant, active));
  const corners = filledAmong(variant.field, stack, moved(CORNERS, ...centre));
  if (corners.length < 3) return undefined;
  const front = corners.filter(([x, y]) => (x - centre[0]) * ahead[0] + (y - centre[1]) * ahead[1] > 0).length;
  return { type: 'spun', spin: front === 2 || rotationMisses === FIFTH_OFFSET ? 'full' : 'mini', corners, front };
}

/** The scoring events of a lock. `state` is the state after its full rows were removed. */
export function award(
  { spec: { score }, hasChains }: Variant,
  state: TetrominoState,
  lines: number,
  spin: Spin | undefined,
): readonly TetrominoEvent[] {
  const points = lookUp(spin === 'full' ? score.spin : spin === 'mini' ? score.mini : score.lines, lines);
  if (points === 0 && lines === 0 && state.clears === 0) return NOTHING;

  const events: TetrominoEvent[] = [];
  const level = multiplierAt(score, score.level === 'after' ? state.lines : state.lines - lines);
  const earn = (reason: ScoreReason, earned: number): void => {
    if (earned > 0) events.push({ type: 'scored', reason, points: earned * level, level });
  };
  earn(spin ? 'spin' : lines > 0 ? 'lines' : 'lock', points);
  if (lines === 0) {
    if (state.clears > 0) events.push({ type: 'chained', clears: 0, backToBack: state.backToBack });
    return events;
  }

  const isDifficult = lines >= 4 || spin !== undefined;
  const isBackToBack = isDifficult && state.backToBack;
  if (isBackToBack) earn('back-to-back', Math.floor((points * score.backToBack) / 100));
  earn('combo', score.combo * state.clears);
  if (state.stack.length === 0) {
    const isBest = isBackToBack && lines >= 4 && score.backToBackPerfect > 0;
    earn('perfect-clear', isBest ? score.backToBackPerfect : lookUp(score.perfect, lines));
  }
  if (hasChains) events.push({ type: 'chained', clears: state.clears + 1, backToBack: isDifficult });
  return events;
}
