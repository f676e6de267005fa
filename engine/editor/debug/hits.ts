import { caught, type Message } from '../../core';
import { CHECKPOINTS, Projector, type GameDocument, type State } from '../../game';
import { scopeOf } from './scope';
import { triggerOf, type Breakpoint, type Hit, type Trigger } from './triggers';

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
  private readonly projector: Projector;

  constructor(
    private readonly document: GameDocument,
    breakpoints: readonly Breakpoint[],
  ) {
    const scope = scopeOf(document.rules);
    this.projector = new Projector(document.rules, CHECKPOINTS.forStreaming);
    for (const breakpoint of breakpoints) {
      try {
        this.triggers.push(triggerOf(document, scope, breakpoint));
      } catch (error) {
        this.errors.set(breakpoint.id, caught(error).failure.message);
      }
    }
  }

  scan(most: number): void {
    const { document, projector } = this;
    for (const entry of document.entries.slice(this.scanned, this.scanned + most)) {
      const index = this.scanned;
      if (entry.kind === 'step') projector.append(entry.events);
      projector.peek((state) => {
        const events = entry.kind === 'step' ? entry.events : [];
        const paused = { state, entry, events, before: (): State => document.stateAfter(index - 1) };
        for (const trigger of this.triggers) {
          const hit = trigger(paused, index);
          if (hit) this.hits.push(hit);
        }
      });
      this.scanned++;
    }
  }
}
