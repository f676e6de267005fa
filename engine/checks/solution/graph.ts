import { isRefusal } from '../../core';
import { boardAfter, emptyBoard, LANES, maskThrough, type Board, type MonominoEvent, type Side } from '../../game';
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

export interface Edge extends Move {
  readonly to: BoardNode;
  readonly situations: readonly Situation[];
  /** How often it has been taken on green and on blue. */
  green: number;
  blue: number;
}

/** How many of a state's moves have been tried, and a guess at how many moves away an untried one is. */
interface Familiarity {
  tried: number;
  distance: number;
}

export interface BoardNode extends Readonly<Record<Side, Familiarity>> {
  readonly board: Board;
  edges?: readonly Edge[];
}

function situationsIn(before: Board, events: readonly MonominoEvent[]): Situation[] {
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

/** The same for two boards exactly when they have the same future. */
function boardKey({ cascades }: JudgeProblem, { tiles, sideways, lengthways }: Board): number {
  // Between drops the light zone is empty, which leaves 16 bits of each.
  return cascades ? (tiles >> 8) + (sideways >> 8) * 2 ** 16 + (lengthways >> 8) * 2 ** 32 : tiles;
}

/** The states of one board and the moves between them, worked out by the real rules as they are needed. */
export class BoardGraph {
  private readonly nodes = new Map<number, BoardNode>();
  readonly start: BoardNode;

  constructor(private readonly problem: JudgeProblem) {
    this.start = this.nodeOf(emptyBoard());
  }

  edgesOf(node: BoardNode): readonly Edge[] {
    return (node.edges ??= MOVES.map(({ t, lane }) => {
      const { rules } = this.problem;
      const decision = rules.decide({ ...rules.initial, green: node.board }, { type: 'block', t, x: 0, y: lane });
      const events = isRefusal(decision) ? [] : decision.filter(({ board }) => board === 'green');
      const to = this.nodeOf(boardAfter(node.board, events));
      return { t, lane, to, situations: situationsIn(node.board, events), green: 0, blue: 0 };
    }));
  }

  /** How many states can be reached, unless that is more than `most`. */
  countStates(most: number): number | undefined {
    // A Map's iterator also visits what is added on the way.
    for (const node of this.nodes.values()) {
      if (this.nodes.size > most) return undefined;
      this.edgesOf(node);
    }
    return this.nodes.size;
  }

  private nodeOf(board: Board): BoardNode {
    const key = boardKey(this.problem, board);
    const node = this.nodes.get(key) ?? {
      board,
      green: { tried: 0, distance: 0 },
      blue: { tried: 0, distance: 0 },
      edges: undefined,
    };
    this.nodes.set(key, node);
    return node;
  }
}
