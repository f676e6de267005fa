import { SIDES, type Drop, type Side } from '../../game';
import type { Random } from '../shared';
import { BoardGraph, MOVES, type BoardNode, type Edge, type Situation } from './graph';
import type { JudgeProblem } from './judge';
import { randomDrops } from './random-drops';

export interface SideCoverage {
  states: number;
  transitions: number;
  readonly situations: Partial<Record<Situation, number>>;
}

export interface Coverage extends Readonly<Record<Side, SideCoverage>> {
  drops: number;
  /** How many one board has in all, where they are few enough to count. */
  readonly reachable: { readonly states: number; readonly transitions: number } | null;
}

const MOST_COUNTED = 10_000;

/** A random game that has not met a situation in this many drops is begun again, at most this many times. */
const WALK = { drops: 25, tries: 3000 };

/** Blue sees the two dominoes swapped. */
const ON_BLUE = [0, 1, 3, 2];

interface Choice {
  readonly edge: Edge;
  readonly worth: number;
}

/** Makes inputs that go where earlier ones have not, on green and on blue at once. */
export class Explorer {
  readonly coverage: Coverage;
  private readonly graph: BoardGraph;

  constructor(
    problem: JudgeProblem,
    private readonly random: Random,
  ) {
    this.graph = new BoardGraph(problem);
    const states = this.graph.countStates(MOST_COUNTED);
    const nothing = (): SideCoverage => ({ states: 0, transitions: 0, situations: {} });
    const reachable = states === undefined ? null : { states, transitions: states * MOVES.length };
    this.coverage = { drops: 0, reachable, green: nothing(), blue: nothing() };
  }

  /** An input that takes as many new transitions as it can. */
  exploring(length: number): Drop[] {
    const at = { green: this.graph.start, blue: this.graph.start };
    return Array.from({ length }, (): Drop => {
      // Once the block is chosen, y steers green and x steers blue.
      const [greens, blues] = [this.choices('green', at.green), this.choices('blue', at.blue)];
      const drops = greens.flatMap((green) => {
        const blue = blues.find(({ edge }) => edge.t === ON_BLUE[green.edge.t]);
        return blue
          ? [{ t: green.edge.t, x: blue.edge.lane, y: green.edge.lane, worth: green.worth + blue.worth }]
          : [];
      });
      const { t, x, y } = drops.reduce((a, b) => (b.worth > a.worth ? b : a));
      return this.take(at, { type: 'block', t, x, y });
    });
  }

  /**
   * A short input whose last drop meets the situation, if the rules have it. Only the final answer can be seen,
   * and some mistakes mend themselves a drop later: a full line that is missed goes with the next block.
   */
  endingIn(situation: Situation, side: Side): Drop[] | undefined {
    for (let tries = 0; tries < WALK.tries; tries++) {
      const drops = randomDrops(this.random, WALK.drops);
      let node = this.graph.start;
      const last = drops.findIndex((drop) => {
        const edge = this.edgeFor(side, node, drop);
        node = edge?.to ?? node;
        return edge?.situations.includes(situation);
      });
      const at = { green: this.graph.start, blue: this.graph.start };
      if (last !== -1) return drops.slice(0, last + 1).map((drop) => this.take(at, drop));
    }
    return undefined;
  }

  private edgeFor(side: Side, node: BoardNode, { t, x, y }: Drop): Edge | undefined {
    const [block, lane] = side === 'green' ? [t, y] : [ON_BLUE[t], x];
    return this.graph.edgesOf(node).find((edge) => edge.t === block && edge.lane === lane);
  }

  /** The best move with each block. On the way, the state learns how far it is from anything new. */
  private choices(side: Side, node: BoardNode): Choice[] {
    const best: Choice[] = [];
    let nearest = Infinity;
    const luck = this.random(2 ** 30);
    this.graph.edgesOf(node).forEach((edge, index) => {
      const { distance, tried } = edge.to[side];
      const novelty = edge[side] === 0 ? 100 + 3 * edge.situations.length : 0;
      const worth = novelty - 20 * distance + 2 * (MOVES.length - tried) + ((luck >> (2 * index)) & 3);
      if (worth > (best[edge.t - 1]?.worth ?? -Infinity)) best[edge.t - 1] = { edge, worth };
      nearest = Math.min(nearest, edge[side] === 0 ? 0 : distance + 1);
    });
    node[side].distance = nearest;
    return best;
  }

  private take(at: Record<Side, BoardNode>, drop: Drop): Drop {
    this.coverage.drops++;
    for (const side of SIDES) {
      const coverage = this.coverage[side];
      const edge = this.edgeFor(side, at[side], drop);
      if (!edge) continue;
      if (edge[side]++ === 0) {
        coverage.transitions++;
        if (at[side][side].tried++ === 0) coverage.states++;
      }
      for (const situation of edge.situations)
        coverage.situations[situation] = (coverage.situations[situation] ?? 0) + 1;
      at[side] = edge.to;
    }
    return drop;
  }
}
