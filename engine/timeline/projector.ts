import type { Command, GameEvent, RuleSet, State } from '../rules/contract';
import { isRefusal, type Refusal } from '../rules/refusal';

/**
 * The latest state of a game, and nothing of its past. It runs `evolve` on a private plain copy, which is many
 * times as fast as on an immer draft, and is for stretches where no one looks at the steps between.
 */
export class Projector {
  /** Changes in place with every step. To keep it, take a `snapshot`. */
  head: State;
  length = 0;

  constructor(
    readonly rules: RuleSet,
    start: State = rules.initial,
  ) {
    this.head = rules.copy(start);
  }

  /** Adds a step whose events are already decided or recorded. */
  append(_command: Command, events: readonly GameEvent[]): void {
    // On the hot path, an index is a tenth quicker than an iterator.
    for (let index = 0; index < events.length; index++) {
      const event = events[index];
      if (event) this.rules.evolve(this.head, event);
    }
    this.length++;
  }

  play(command: Command): readonly GameEvent[] | Refusal {
    const decision = this.rules.decide(this.head, command);
    if (!isRefusal(decision)) this.append(command, decision);
    return decision;
  }
}
