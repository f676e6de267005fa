import equal from 'fast-deep-equal';
import { produce } from 'immer';
import type { GameEvent, RuleSet, State } from '../rules/contract';

/** The state after the events: frozen, and sharing with `state` all that they did not change. */
export function project(rules: RuleSet, state: State, events: readonly GameEvent[]): State {
  return produce(state, (draft) => {
    for (const event of events) rules.evolve(draft, event);
  });
}

/** Writes into a draft of `base` those fields of `next` that differ from it. */
export function writeChanges<Value extends object>(draft: object, base: Value, next: Value): void {
  for (const key in next) if (!equal(base[key], next[key])) Reflect.set(draft, key, next[key]);
}

/** A frozen value equal to `next`, which shares every unchanged field with `base`. */
export function withChanges<Value extends object>(base: Value, next: Value): Value {
  return produce(base, (draft: object) => writeChanges(draft, base, next));
}
