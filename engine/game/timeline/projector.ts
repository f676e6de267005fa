import type { Decision } from '../../core/decider';
import type { Command, GameEvent, RuleSet, State } from '../rules/contract';
import { foldInto } from './fold';
import { projectSteps, withChanges } from './project';

/** How far one game is ahead of another that will go on just as it does. */
export interface Lead {
  readonly steps: number;
  readonly score: number;
}

/** Immer's state after so many steps. Few checkpoints are ever looked at, so each is projected only when it is. */
export class Checkpoint {
  /** Hidden, so that checkpoints are equal whether or not they have been looked at. */
  #projected: State | undefined;

  constructor(
    readonly steps: number,
    private readonly rules: RuleSet,
    private readonly plain: State,
  ) {}

  get state(): State {
    return (this.#projected ??= withChanges(this.rules.initial, this.plain));
  }

  leadOver({ rules, steps, plain }: Checkpoint): Lead | undefined {
    if (rules !== this.rules || !rules.differsOnlyInScore(this.plain, plain)) return undefined;
    return { steps: this.steps - steps, score: this.plain.score - plain.score };
  }

  /** The checkpoint of a game that has that lead over this one. */
  ledBy({ steps, score }: Lead): Checkpoint {
    const plain = this.rules.copy(this.plain);
    plain.score += score;
    return new Checkpoint(this.steps + steps, this.rules, plain);
  }
}

/** Where a game stands, as a value. */
export interface Standing {
  readonly checkpoint: Checkpoint;
  /** The events of each step since then. */
  readonly since: readonly (readonly GameEvent[])[];
}

/** How many steps lie between checkpoints. A stream needs them only to let go of its past. */
export const CHECKPOINTS = { forSeeking: 48, forStreaming: 512 } as const;

export function startOf(rules: RuleSet): Standing {
  return { checkpoint: new Checkpoint(0, rules, rules.initial), since: [] };
}

/** Folds a game's steps in constant memory. Every state that it hands out is immer's. */
export class Projector {
  length: number;
  /** The fast path between checkpoints. It changes in place with every step. */
  private readonly plain: State;
  private base: Checkpoint;
  private since: (readonly GameEvent[])[];

  constructor(
    readonly rules: RuleSet,
    private readonly interval: number,
    { checkpoint, since }: Standing = startOf(rules),
  ) {
    this.base = checkpoint;
    this.since = [...since];
    this.length = checkpoint.steps + since.length;
    this.plain = rules.copy(checkpoint.state);
    for (const events of since) foldInto(rules, this.plain, events);
  }

  decide(command: Command): Decision<Command, GameEvent> {
    return this.rules.decide(this.plain, command);
  }

  /** Reads something off the latest state, which `read` must not keep. */
  peek<Value>(read: (state: State) => Value): Value {
    return read(this.plain);
  }

  /** A checkpoint of the latest state, whether or not one is due. */
  latest(): Checkpoint {
    return new Checkpoint(this.length, this.rules, this.rules.copy(this.plain));
  }

  /** The checkpoint that the next step builds on. It is taken now, if one is due. */
  checkpoint(): Checkpoint {
    if (this.since.length >= this.interval) {
      this.base = this.latest();
      this.since = [];
    }
    return this.base;
  }

  /** Adds a step whose events are already decided or recorded. */
  append(events: readonly GameEvent[]): void {
    if (this.since.length >= this.interval) this.checkpoint();
    // V8 stops inlining `push` once it has met a new, empty array here.
    this.since[this.since.length] = events;
    foldInto(this.rules, this.plain, events);
    this.length++;
  }

  state(): State {
    return withChanges(this.base.state, this.rules.copy(this.plain));
  }

  /** The latest step's events, and the state that they met. */
  lastStep(): { readonly before: State; readonly events: readonly GameEvent[] } {
    const { rules, base, since } = this;
    return { before: projectSteps(rules, base.state, since.slice(0, -1)), events: since.at(-1) ?? [] };
  }

  save(): Standing {
    return { checkpoint: this.base, since: this.since.slice() };
  }
}
