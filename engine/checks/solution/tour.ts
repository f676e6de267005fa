// Makes inputs that play every move in every state of both boards. A drop's `y` steers green and its `x` steers blue.
import { SIDES, type Drop, type Side } from '../../game';
import { MOVES, type BoardGraph } from './graph';

/** Blue sees the two dominoes swapped. */
const BLOCK_ON_BLUE = [0, 1, 3, 2];
const MOVES_BY_BLOCK = [0, 1, 2, 3].map((t) => [...MOVES.keys()].filter((move) => MOVES[move]?.t === t));
/** Distances go stale as moves are tried. Measuring them more often than this costs more than the drops that it saves. */
const DROPS_BETWEEN_MEASURES = 4000;
/** With less, the two boards can pull each other round in circles. A test sees that each problem's tour ends. */
const LEADER_WEIGHT = 2;
const UNREACHABLE = 1000;

/** One board's way through the graph. */
class Walker {
  state = 0;
  /** How often each transition has been played. */
  readonly visits: Uint32Array;
  untried: number;
  /** From each state, at least this many moves lead to one with an untried move. */
  private readonly distance: Int32Array;
  private readonly untriedIn: Uint8Array;

  constructor(
    private readonly next: Int32Array,
    private readonly previous: readonly (readonly number[])[],
  ) {
    this.visits = new Uint32Array(next.length);
    this.untried = next.length;
    this.distance = new Int32Array(previous.length);
    this.untriedIn = new Uint8Array(previous.length).fill(MOVES.length);
  }

  /** Lower is better. An untried move is best, the more so if it leads to a state with many others. */
  costOf(move: number): number {
    const transition = this.state * MOVES.length + move;
    const to = this.next[transition] ?? 0;
    const distance = this.distance[to] ?? 0;
    const cost =
      this.visits[transition] === 0
        ? Math.min(distance, 3)
        : 4 + 4 * Math.min(distance, (this.distance[this.state] ?? 0) + 1);
    return cost - (this.untriedIn[to] ?? 0) / MOVES.length;
  }

  bestWith(block: number): number {
    return (MOVES_BY_BLOCK[block] ?? []).reduce((best, move) => (this.costOf(move) < this.costOf(best) ? move : best));
  }

  play(move: number): void {
    const { state, next, distance, untriedIn, visits } = this;
    const first = state * MOVES.length;
    if (visits[first + move] === 0) [this.untried, untriedIn[state]] = [this.untried - 1, (untriedIn[state] ?? 1) - 1];
    visits[first + move] = (visits[first + move] ?? 0) + 1;
    if (untriedIn[state] === 0) {
      let nearest = UNREACHABLE;
      for (let each = first; each < first + MOVES.length; each++)
        nearest = Math.min(nearest, distance[next[each] ?? 0] ?? 0);
      distance[state] = nearest + 1;
    }
    this.state = next[first + move] ?? 0;
  }

  /** A breadth-first search backwards from every state that has an untried move. */
  measure(): void {
    const { distance } = this;
    const queue = [...distance.keys()].filter((state) => this.untriedIn[state]);
    distance.fill(UNREACHABLE);
    for (const state of queue) distance[state] = 0;
    for (const state of queue)
      for (const before of this.previous[state] ?? []) {
        if (distance[before] !== UNREACHABLE) continue;
        distance[before] = (distance[state] ?? 0) + 1;
        queue.push(before);
      }
  }
}

export class Tour {
  drops = 0;
  readonly walkers: Readonly<Record<Side, Walker>>;

  constructor({ states, next }: BoardGraph) {
    const previous = Array.from({ length: states }, (): number[] => []);
    next.forEach((to, transition) => previous[to]?.push(Math.floor(transition / MOVES.length)));
    this.walkers = { green: new Walker(next, previous), blue: new Walker(next, previous) };
  }

  get isComplete(): boolean {
    return SIDES.every((side) => this.walkers[side].untried === 0);
  }

  /** The next input. It starts from empty boards, and ends early if no move is left untried. */
  nextInput(length: number): Drop[] {
    const { green, blue } = this.walkers;
    const input: Drop[] = [];
    green.state = blue.state = 0;
    while (input.length < length && !this.isComplete) {
      if (this.drops++ % DROPS_BETWEEN_MEASURES === 0) for (const walker of [green, blue]) walker.measure();
      input.push(this.playBestDrop());
    }
    return input;
  }

  /** Both boards get the same block, so the board with more left to try has the larger say in which it is. */
  private playBestDrop(): Drop {
    const { green, blue } = this.walkers;
    const greenWeight = green.untried >= blue.untried ? LEADER_WEIGHT : 1 / LEADER_WEIGHT;
    let best = { cost: Infinity, t: 1, onGreen: 0, onBlue: 0 };
    for (let t = 1; t <= 3; t++) {
      const [onGreen, onBlue] = [green.bestWith(t), blue.bestWith(BLOCK_ON_BLUE[t] ?? t)];
      const cost = (green.untried && greenWeight * green.costOf(onGreen)) + (blue.untried && blue.costOf(onBlue));
      if (cost < best.cost) best = { cost, t, onGreen, onBlue };
    }
    green.play(best.onGreen);
    blue.play(best.onBlue);
    return { type: 'block', t: best.t, x: MOVES[best.onBlue]?.lane ?? 0, y: MOVES[best.onGreen]?.lane ?? 0 };
  }
}
