import type { RuleSet, State, Step } from '../rules/contract';
import { project } from './project';
import { startOf, type Checkpoint, type SavedPosition } from './projector';

export interface TimedStep extends Step {
  /** The last checkpoint before this step. */
  readonly checkpoint: Checkpoint;
}

/** A read-only view of a timeline. */
export type History = Omit<Timeline, 'add' | 'truncate'>;

const MAX_RECENT_STATES = 64;

/** Stores all of a game's steps, and gives the state after any of them in constant time. */
export class Timeline {
  private readonly log: TimedStep[] = [];
  /** A cache of recently requested consecutive states, so that neighbouring states share their unchanged parts. */
  private recent: { readonly first: number; readonly states: State[] } | undefined;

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
    this.recent = undefined;
  }

  /** The frozen state after `count` steps. */
  stateAt(count: number): State {
    const { first = 0, states = [] } = this.recent ?? {};
    const known = states[count - first];
    if (known) return known;

    const previous = states[count - first - 1];
    const step = this.log[count - 1];
    const state = previous && step ? project(this.rules, previous, step.events) : this.fromCheckpoint(count);
    if (previous && states.length < MAX_RECENT_STATES) states.push(state);
    else this.recent = previous ? { first: count - 1, states: [previous, state] } : { first: count, states: [state] };
    return state;
  }

  positionAt(count: number): SavedPosition {
    if (!Number.isInteger(count) || count < 0 || count > this.length)
      throw new RangeError(`There is no state after ${count} steps: the game has ${this.length}.`);
    const { checkpoint } = this.log[count - 1] ?? startOf(this.rules);
    return { checkpoint, since: this.log.slice(checkpoint.steps, count).map(({ events }) => events) };
  }

  private fromCheckpoint(count: number): State {
    const { checkpoint, since } = this.positionAt(count);
    return project(this.rules, checkpoint.state, since.flat());
  }
}
