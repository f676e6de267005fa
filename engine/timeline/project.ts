import { freeze, produce } from 'immer';
import type { GameEvent, RuleSet, State } from '../rules/contract';

/** The state after the events: frozen, and sharing with `state` all that they did not change. */
export function project(rules: RuleSet, state: State, events: readonly GameEvent[]): State {
  return produce(state, (draft) => {
    for (const event of events) rules.evolve(draft, event);
  });
}

/** A frozen copy of a private state, fit to hand out. */
export function snapshot(rules: RuleSet, state: State): State {
  return freeze(rules.copy(state), true);
}
