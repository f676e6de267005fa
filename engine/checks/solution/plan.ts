// The inputs of a hunt. Short ones come first, since what they find is quick to shrink.
import { boardAfter, emptyBoard, SIDES, type Side } from '../../game';
import { seededRandom, type Random } from '../shared';
import { graphOf, MOVES, SITUATIONS, situationsIn, type BoardGraph, type Situation } from './graph';
import { JUDGE_DROPS, stepsOf, type Input, type JudgeProblem } from './judge';
import { randomDrops } from './random-drops';
import { Tour } from './tour';

export interface SideCoverage {
  readonly states: number;
  readonly transitions: number;
  /** How often each situation came about. */
  readonly situations: Partial<Record<Situation, number>>;
}

/** What the tour of all transitions has played so far. */
export interface Coverage extends Readonly<Record<Side, SideCoverage>> {
  readonly drops: number;
  /** How many one board has in all. */
  readonly reachable: { readonly states: number; readonly transitions: number };
  readonly isComplete: boolean;
}

const SHORT_LENGTHS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 40];
const LONG_LENGTHS = [200, 1000, JUDGE_DROPS];
/** A full line that is missed may go with the next block, so some inputs end just as such a thing happens. */
const ENDINGS = { each: 2, mostDrops: 25, tries: 1000 };

export class HuntPlan {
  /** The inputs of the tour that have been made so far. */
  readonly tourInputs: Input[] = [];
  private toured: { readonly graph: BoardGraph; readonly tour: Tour } | undefined;

  constructor(
    private readonly problem: JudgeProblem,
    private readonly seed: number,
  ) {}

  /** Inputs are made only as they are needed, since most hunts end early. `first` is tried before the rest. */
  *inputs(first?: Input): Generator<Input> {
    if (first) yield first;
    const random = seededRandom(this.seed);
    for (const length of SHORT_LENGTHS) yield randomDrops(random, length);
    const situations = SITUATIONS.filter((situation) => this.problem.cascades || situation !== 'furtherWave');
    for (let count = 0; count < ENDINGS.each; count++)
      for (const situation of situations) for (const side of SIDES) yield* this.endingIn(situation, side, random);
    for (const length of LONG_LENGTHS) yield randomDrops(random, length);
    const graph = graphOf(this.problem);
    const tour = new Tour(graph);
    this.toured = { graph, tour };
    while (!tour.isComplete) {
      const drops = tour.nextInput(JUDGE_DROPS);
      this.tourInputs.push(drops);
      yield drops;
    }
  }

  get coverage(): Coverage | undefined {
    if (!this.toured) return undefined;
    const { graph, tour } = this.toured;
    const coverageOf = (side: Side): SideCoverage => {
      const { visits, untried } = tour.walkers[side];
      const [states, situations]: [Set<number>, SideCoverage['situations']] = [new Set(), {}];
      visits.forEach((count, transition) => {
        if (count > 0) states.add(Math.floor(transition / MOVES.length));
        for (const name of graph.situations[transition] ?? []) situations[name] = (situations[name] ?? 0) + count;
      });
      return { states: states.size, transitions: visits.length - untried, situations };
    };
    const reachable = { states: graph.states, transitions: graph.next.length };
    return {
      drops: tour.drops,
      reachable,
      isComplete: tour.isComplete,
      green: coverageOf('green'),
      blue: coverageOf('blue'),
    };
  }

  private *endingIn(situation: Situation, side: Side, random: Random): Generator<Input> {
    for (let tries = 0; tries < ENDINGS.tries; tries++) {
      const drops = randomDrops(random, ENDINGS.mostDrops);
      let board = emptyBoard();
      const last = stepsOf(this.problem, drops).findIndex(({ events }) => {
        const [before, own] = [board, events.filter((event) => event.board === side)];
        board = boardAfter(before, own);
        return situationsIn(before, own).includes(situation);
      });
      if (last === -1) continue;
      yield drops.slice(0, last + 1);
      return;
    }
  }
}
