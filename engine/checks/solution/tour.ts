// Makes inputs that play every move in every state of both boards. A drop's `y` steers green and its `x` steers blue.
//
// An untried move earns a reward, and each board knows what every state is worth by value iteration. Both boards get the
// same block, so each drop is the block whose best lanes are worth the most in sum. A test sees that each tour ends.
import { SIDES, type Drop, type Side } from '../../game';
import { MOVES, type BoardGraph } from './graph';

/** Blue sees the two dominoes swapped. */
const BLOCK_ON_BLUE = [0, 1, 3, 2];
const MOVES_BY_BLOCK = [0, 1, 2, 3].map((t) => [...MOVES.keys()].filter((move) => MOVES[move]?.t === t));
const EVERY_MOVE = [...MOVES.keys()];
/** What a reward is worth for each drop that it lies ahead. */
const DISCOUNT = 0.8;
/** Values go stale as moves are tried. Updating them all more often than this costs more than the drops that it saves. */
const DROPS_BETWEEN_UPDATES = 5000;
/** A state's chance is that of a random game after this many drops. The reward for its moves is a power of that chance. */
const RARITY = { drops: 60, power: -0.25, leastChance: 1e-12 };

/** The moves of a rare state earn more, since that state would be a long way to come back to. */
function rewardsOf({ states, next }: BoardGraph): Float32Array {
  const stateOf = (transition: number): number => Math.floor(transition / MOVES.length);
  let chances = new Float64Array(states).fill(1, 0, 1);
  for (let drop = 0; drop < RARITY.drops; drop++) {
    const after = new Float64Array(states);
    for (let transition = 0; transition < next.length; transition++) {
      const to = next[transition] ?? 0;
      after[to] = (after[to] ?? 0) + (chances[stateOf(transition)] ?? 0) / MOVES.length;
    }
    chances = after;
  }
  return Float32Array.from(
    next,
    (_, transition) => ((chances[stateOf(transition)] ?? 0) + RARITY.leastChance) ** RARITY.power,
  );
}

/** One board's way through the graph. */
class Walker {
  state = 0;
  /** How often each transition has been played. */
  readonly visits: Uint32Array;
  untried: number;
  private readonly next: Int32Array;
  private readonly values: Float32Array;

  constructor(
    { states, next }: BoardGraph,
    private readonly rewards: Float32Array,
  ) {
    this.next = next;
    this.visits = new Uint32Array(next.length);
    this.untried = next.length;
    this.values = new Float32Array(states);
  }

  worthOf(move: number, state = this.state): number {
    const transition = state * MOVES.length + move;
    return (this.rewards[transition] ?? 0) + (this.values[this.next[transition] ?? 0] ?? 0);
  }

  bestOf(moves: readonly number[], state = this.state): number {
    let best = 0;
    let most = -1;
    for (const move of moves) {
      const worth = this.worthOf(move, state);
      if (worth <= most) continue;
      best = move;
      most = worth;
    }
    return best;
  }

  play(move: number): void {
    const transition = this.state * MOVES.length + move;
    if (this.visits[transition] === 0) this.untried--;
    this.visits[transition] = (this.visits[transition] ?? 0) + 1;
    this.rewards[transition] = 0;
    this.update(this.state);
    this.state = this.next[transition] ?? 0;
  }

  /** States are numbered outwards from the empty board, so going backwards carries values furthest. */
  updateAll(): void {
    for (let state = this.values.length - 1; state >= 0; state--) this.update(state);
  }

  private update(state: number): void {
    this.values[state] = DISCOUNT * this.worthOf(this.bestOf(EVERY_MOVE, state), state);
  }
}

export class Tour {
  drops = 0;
  readonly walkers: Readonly<Record<Side, Walker>>;

  constructor(graph: BoardGraph) {
    const rewards = rewardsOf(graph);
    this.walkers = { green: new Walker(graph, rewards), blue: new Walker(graph, rewards.slice()) };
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
      if (this.drops++ % DROPS_BETWEEN_UPDATES === 0) for (const walker of [green, blue]) walker.updateAll();
      input.push(this.playBestDrop());
    }
    return input;
  }

  private playBestDrop(): Drop {
    const { green, blue } = this.walkers;
    let best = { worth: -1, t: 1, onGreen: 0, onBlue: 0 };
    for (let t = 1; t <= 3; t++) {
      const onGreen = green.bestOf(MOVES_BY_BLOCK[t] ?? []);
      const onBlue = blue.bestOf(MOVES_BY_BLOCK[BLOCK_ON_BLUE[t] ?? t] ?? []);
      const worth = green.worthOf(onGreen) + blue.worthOf(onBlue);
      if (worth > best.worth) best = { worth, t, onGreen, onBlue };
    }
    green.play(best.onGreen);
    blue.play(best.onBlue);
    return { type: 'block', t: best.t, x: MOVES[best.onBlue]?.lane ?? 0, y: MOVES[best.onGreen]?.lane ?? 0 };
  }
}
