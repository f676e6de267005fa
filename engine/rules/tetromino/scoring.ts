import type { EventOf, Facing, ScoreReason, Spin, TetrominoEvent, TetrominoState, XY } from './model';
import { moved } from './pieces';
import { filledAmong } from './stack';
import type { Scoring } from './variant';

export const pointALine: Scoring = {
  softDrop: 0,
  hardDrop: 0,
  hasBonuses: false,
  spin: () => undefined,
  award: (_, lines) => (lines === 0 ? [] : [{ type: 'scored', reason: 'lines', points: lines, level: 1 }]),
};

/** Each is indexed by the lines cleared. */
const POINTS = {
  plain: [0, 100, 300, 500, 800],
  full: [400, 800, 1200, 1600],
  mini: [100, 200, 400],
  perfect: [0, 800, 1200, 1800, 2000],
};
const BACK_TO_BACK_PERFECT = 3200;
const COMBO = 50;
const LAST_OFFSET = 4;

// prettier-ignore
const CORNERS: readonly XY[] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];
const AHEAD: Readonly<Record<Facing, XY>> = { north: [0, 1], east: [1, 0], south: [0, -1], west: [-1, 0] };

export function levelAt(lines: number): number {
  return 1 + Math.floor(lines / 10);
}

/** A `board` can hold full rows, so one lock can clear more lines than a table has entries. */
function lookUp(table: readonly number[], lines: number): number {
  return table[Math.min(lines, table.length - 1)] ?? 0;
}

function spin({ active, turnMisses, stack }: TetrominoState): EventOf<'spun'> | undefined {
  if (active?.piece !== 'T' || turnMisses === null) return undefined;
  const corners = filledAmong(stack, moved(CORNERS, active.x, active.y));
  if (corners.length < 3) return undefined;
  const [dx, dy] = AHEAD[active.facing];
  const front = corners.filter(([x, y]) => (x - active.x) * dx + (y - active.y) * dy > 0).length;
  return { type: 'spun', spin: front === 2 || turnMisses === LAST_OFFSET ? 'full' : 'mini', corners, front };
}

function award(state: TetrominoState, lines: number, kind: Spin | undefined): TetrominoEvent[] {
  const events: TetrominoEvent[] = [];
  const level = levelAt(state.lines - lines);
  const earn = (reason: ScoreReason, points: number): void => {
    if (points > 0) events.push({ type: 'scored', reason, points: points * level, level });
  };

  const points = lookUp(kind ? POINTS[kind] : POINTS.plain, lines);
  earn(kind ? 'spin' : 'lines', points);
  if (lines === 0) {
    if (state.clears > 0) events.push({ type: 'chained', clears: 0, backToBack: state.backToBack });
    return events;
  }

  const isDifficult = lines >= 4 || kind !== undefined;
  const isBackToBack = isDifficult && state.backToBack;
  if (isBackToBack) earn('back-to-back', points / 2);
  earn('combo', COMBO * state.clears);
  if (state.stack.length === 0) {
    earn('perfect-clear', isBackToBack && lines >= 4 ? BACK_TO_BACK_PERFECT : lookUp(POINTS.perfect, lines));
  }
  events.push({ type: 'chained', clears: state.clears + 1, backToBack: isDifficult });
  return events;
}

export const guidelineScoring: Scoring = { softDrop: 1, hardDrop: 2, hasBonuses: true, spin, award };
