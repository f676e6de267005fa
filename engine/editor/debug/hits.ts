import { caught, type Message } from '../../core';
import type { Breakpoint } from './breakpoint-kinds';
import type { Subject, Variables } from './subject';
import { triggerOf, type Hit, type Trigger } from './triggers';

/**
 * Every hit of a set of breakpoints, found by one pass from the start of the game. Both directions read this one
 * list, so Reverse Continue visits exactly Continue's stops, and hit counts cannot depend on the way there.
 */
export class HitList {
  readonly hits: Hit[] = [];
  /** Why each bad breakpoint cannot work, by its id. */
  readonly errors = new Map<number, Message>();
  /** The hits of the entries before this one are all known. */
  scanned = 0;
  private readonly triggers: Trigger[] = [];
  private readonly variablesAt: (index: number) => Variables;

  constructor(
    private readonly subject: Subject,
    breakpoints: readonly Breakpoint[],
  ) {
    this.variablesAt = subject.scanner();
    for (const breakpoint of breakpoints) {
      try {
        this.triggers.push(triggerOf(subject, breakpoint));
      } catch (error) {
        this.errors.set(breakpoint.id, caught(error).failure.message);
      }
    }
  }

  scan(most: number): void {
    for (const end = Math.min(this.scanned + most, this.subject.length); this.scanned < end; this.scanned++) {
      const variables = this.variablesAt(this.scanned);
      for (const trigger of this.triggers) {
        const hit = trigger(variables, this.scanned);
        if (hit) this.hits.push(hit);
      }
    }
  }
}
