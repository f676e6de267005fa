import { isRefusal } from '../../core';
import { boardAfter, emptyBoard, LANES, maskThrough, type Board, type MonominoEvent } from '../../game';
import type { JudgeProblem } from './judge';

export const SITUATIONS = ['clear', 'doubleClear', 'overflow', 'doubleOverflow', 'rescue', 'furtherWave'] as const;
export type Situation = (typeof SITUATIONS)[number];

/** What one board sees of a drop: the block `t` as green has it, in a lane. */
export interface Move {
  readonly t: number;
  readonly lane: number;
}

export const MOVES: readonly Move[] = [1, 2, 3].flatMap((t) =>
  Array.from({ length: t === 2 ? LANES - 1 : LANES }, (_, lane) => ({ t, lane })),
);

export function situationsIn(before: Board, events: readonly MonominoEvent[]): Situation[] {
  const clears = events.flatMap((event) => (event.type === 'cleared' ? [event.lines.length] : []));
  const [overflow = 0] = events.flatMap((event) => (event.type === 'overflowed' ? [event.lines.length] : []));
  const landedInLight = (boardAfter(before, events.slice(0, 1)).tiles & maskThrough(1)) !== 0;
  const applies: Record<Situation, boolean> = {
    clear: clears.length > 0,
    doubleClear: clears.some((lines) => lines > 1),
    overflow: overflow > 0,
    doubleOverflow: overflow > 1,
    rescue: landedInLight && overflow === 0,
    furtherWave: clears.length > 1,
  };
  return SITUATIONS.filter((situation) => applies[situation]);
}

/** The same for two boards exactly when they have the same future. Only a flat domino falls unlike its two tiles. */
export function boardKey({ cascades }: JudgeProblem, { tiles, sideways }: Board): number {
  return cascades ? tiles + sideways * 2 ** 24 : tiles;
}

/** Every state that one board can reach, and every move from each. A transition's index is `state * MOVES.length + move`. */
export interface BoardGraph {
  readonly states: number;
  /** The state that each transition leads to. State 0 is the empty board. */
  readonly next: Int32Array;
  /** What happens in each transition. */
  readonly situations: readonly (readonly Situation[])[];
}

export function graphOf(problem: JudgeProblem): BoardGraph {
  const { rules } = problem;
  const boards = [emptyBoard()];
  const indices = new Map([[0, 0]]);
  const [next, situations]: [number[], Situation[][]] = [[], []];
  // The loop also visits the boards that are added on the way.
  for (const board of boards)
    for (const { t, lane } of MOVES) {
      const decision = rules.decide({ ...rules.initial, green: board }, { type: 'block', t, x: 0, y: lane });
      const events = isRefusal(decision) ? [] : decision.filter((event) => event.board === 'green');
      const after = boardAfter(board, events);
      const key = boardKey(problem, after);
      if (!indices.has(key)) indices.set(key, boards.push(after) - 1);
      next.push(indices.get(key) ?? 0);
      situations.push(situationsIn(board, events));
    }
  return { states: boards.length, next: Int32Array.from(next), situations };
}
