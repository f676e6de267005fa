import type { RuleSet, State, Step } from '../rules/contract';
import { project } from './project';
import { startOf, type Checkpoint, type Standing } from './projector';

export interface TimedStep extends Step {
  /** The last one before this step. */
  readonly checkpoint: Checkpoint;
}

/** A timeline, for those who only read it. */
export type History = Omit<Timeline, 'add' | 'truncate'>;

const TRAIL_LENGTH = 64;

/** A game's whole log, and any of its states in constant time. */
export class Timeline {
  private readonly log: TimedStep[] = [];
  /** The states handed out last, one after another, so that neighbours share what did not change. */
  private trail: { readonly first: number; readonly states: State[] } | undefined;

  constructor(readonly rules: RuleSet) {}

  get steps(): readonly Step[] {
    return this.log;
  }

  get length(): number {
    return this.log.length;
  }

  add(step: TimedStep): void {
    this.log.push(step);
  }

  /** Forgets every step after the first `length`. */
  truncate(length: number): void {
    this.log.length = length;
    this.trail = undefined;
  }

  /** The frozen state after `count` steps. */
  stateAt(count: number): State {
    const { first = 0, states = [] } = this.trail ?? {};
    const known = states[count - first];
    if (known) return known;

    const previous = states[count - first - 1];
    const step = this.log[count - 1];
    const state = previous && step ? project(this.rules, previous, step.events) : this.fromCheckpoint(count);
    if (previous && states.length < TRAIL_LENGTH) states.push(state);
    else this.trail = previous ? { first: count - 1, states: [previous, state] } : { first: count, states: [state] };
    return state;
  }

  standingAt(count: number): Standing {
    if (!Number.isInteger(count) || count < 0 || count > this.length)
      throw new RangeError(`There is no state after ${count} steps: the game has ${this.length}.`);
    const { checkpoint } = this.log[count - 1] ?? startOf(this.rules);
    return { checkpoint, since: this.log.slice(checkpoint.steps, count).map(({ events }) => events) };
  }

  private fromCheckpoint(count: number): State {
    const { checkpoint, since } = this.standingAt(count);
    return project(this.rules, checkpoint.state, since.flat());
  }
}
