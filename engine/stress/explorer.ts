import type { Drop, Side } from '../rules/monomino/model';
import { BoardGraph, MOVES, type BoardNode, type Edge, type Situation } from './graph';
import type { Problem } from './judge';
import type { Random } from './random';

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
const NEW_TRANSITION = 40;

/** Makes inputs that go where earlier ones have not, on green and on blue at once. */
export class Explorer {
  readonly coverage: Coverage;
  private readonly graph: BoardGraph;
  /** For each state that has been left, how many of its moves have been tried. */
  private readonly tried: Record<Side, Map<BoardNode, number>> = { green: new Map(), blue: new Map() };

  constructor(
    problem: Problem,
    private readonly random: Random,
  ) {
    this.graph = new BoardGraph(problem);
    const states = this.graph.countStates(MOST_COUNTED);
    const nothing = (): SideCoverage => ({ states: 0, transitions: 0, situations: {} });
    const reachable = states === undefined ? null : { states, transitions: states * MOVES.length };
    this.coverage = { drops: 0, reachable, green: nothing(), blue: nothing() };
  }

  input(length: number): Drop[] {
    let [green, blue] = [this.graph.start, this.graph.start];
    this.coverage.drops += length;
    return Array.from({ length }, (): Drop => {
      // Once the block is chosen, y steers green and x steers blue, which sees the dominoes swapped.
      const best = [1, 2, 3]
        .map((t) => ({
          t,
          green: this.bestEdge('green', green, t),
          blue: this.bestEdge('blue', blue, t === 1 ? 1 : 5 - t),
        }))
        .reduce((a, b) => (b.green.worth + b.blue.worth > a.green.worth + a.blue.worth ? b : a));
      green = this.take('green', green, best.green.edge);
      blue = this.take('blue', blue, best.blue.edge);
      return { type: 'block', t: best.t, x: best.blue.edge.lane, y: best.green.edge.lane };
    });
  }

  private bestEdge(side: Side, node: BoardNode, t: number): { edge: Edge; worth: number } {
    return this.graph
      .edgesOf(node)
      .filter((edge) => edge.t === t)
      .map((edge) => ({ edge, worth: this.worth(side, edge) + this.random(8) }))
      .reduce((a, b) => (b.worth > a.worth ? b : a));
  }

  private worth(side: Side, edge: Edge): number {
    const untriedBeyond = MOVES.length - (this.tried[side].get(edge.to) ?? 0);
    const taken = edge.taken[side];
    return (
      (taken === 0 ? NEW_TRANSITION + 3 * edge.situations.length : -taken) +
      (untriedBeyond > 0 ? 10 + untriedBeyond : 0)
    );
  }

  private take(side: Side, from: BoardNode, edge: Edge): BoardNode {
    const coverage = this.coverage[side];
    if (edge.taken[side]++ === 0) {
      coverage.transitions++;
      coverage.states = this.tried[side].set(from, (this.tried[side].get(from) ?? 0) + 1).size;
    }
    for (const situation of edge.situations) coverage.situations[situation] = (coverage.situations[situation] ?? 0) + 1;
    return edge.to;
  }
}
