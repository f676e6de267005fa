import { freeze } from 'immer';
import type { Decider } from '../../core';
import type { RuleSet, State, Step } from '../rules/contract';

/**
 * Runs `evolve` on a mutable state, in place. This is many times faster than on an immer draft. Use it only when the
 * intermediate states are not needed, and never expose the mutable state.
 */
export function foldInto<S, C, E>(rules: Decider<S, C, E>, plain: S, events: readonly E[]): void {
  // This is a hot path, where an index is 10% faster than an iterator.
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    if (event) rules.evolve(plain, event);
  }
}

/** A frozen snapshot of the state after any number of steps. */
export function snapshotAfter(rules: RuleSet, start: State, steps: readonly Step[]): State {
  const plain = rules.copy(start);
  for (const { events } of steps) foldInto(rules, plain, events);
  return freeze(plain, true);
}
