import type { Place } from '../../core';
import type { GameEvent, RuleSet } from '../rules/contract';
import type { History } from './timeline';

/** Where a tile was before these events, or `placed` if one of them put it there. */
export function traceBack(rules: RuleSet, events: readonly GameEvent[], place: Place): Place | 'placed' {
  return events.reduceRight<Place | 'placed'>(
    (at, event) => (at === 'placed' ? at : rules.presenter.trace(event, at)),
    place,
  );
}

/**
 * The index of the step that placed the tile found at `place` after `count` steps. If `events` is given, only that many
 * events of the last step count.
 */
export function originOf(timeline: History, count: number, place: Place, events?: number): number | undefined {
  let at = place;
  for (let index = count - 1; index >= 0; index--) {
    const all = timeline.steps[index]?.events ?? [];
    const before = traceBack(timeline.rules, index === count - 1 ? all.slice(0, events) : all, at);
    if (before === 'placed') return index;
    at = before;
  }
  return undefined;
}
