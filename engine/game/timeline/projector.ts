import { freeze } from 'immer';
import type { Decision } from '../../core';
import type { Command, GameEvent, RuleSet, State } from '../rules/contract';
import { foldInto } from './fold';
import { project } from './project';

/** A snapshot of the state after some steps. It is frozen on first use, since most are never used. */
export class Checkpoint {
  constructor(
    readonly steps: number,
    private readonly snapshot: State,
  ) {}

  get state(): State {
    return freeze(this.snapshot, true);
  }
}

/** An immutable position in a game: a checkpoint, and the steps after it. */
export interface SavedPosition {
  readonly checkpoint: Checkpoint;
  /** The events of each step since then. */
  readonly since: readonly (readonly GameEvent[])[];
}

/** The number of steps between checkpoints. A stream needs checkpoints only so that it can free older events. */
export const CHECKPOINTS = { forSeeking: 48, forStreaming: 512 } as const;

export function startOf(rules: RuleSet): SavedPosition {
  return { checkpoint: new Checkpoint(0, rules.initial), since: [] };
}

/** Plays a game's steps forwards in constant memory, and takes the checkpoints that immer projects from. */
export class Projector {
  length: number;
  /** The latest state. For speed it is mutated in place by every step. */
  private readonly plain: State;
  private base: Checkpoint;
  private since: (readonly GameEvent[])[];

  constructor(
    readonly rules: RuleSet,
    private readonly interval: number,
    { checkpoint, since }: SavedPosition = startOf(rules),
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

  /** Calls `read` with the latest state. The state is mutable, so `read` must not keep it. */
  peek<Value>(read: (state: State) => Value): Value {
    return read(this.plain);
  }

  /** The checkpoint that the next step starts from. A new one is taken if it is due. */
  checkpoint(): Checkpoint {
    if (this.since.length >= this.interval) {
      this.base = new Checkpoint(this.length, this.rules.copy(this.plain));
      this.since = [];
    }
    return this.base;
  }

  /** Adds a step whose events are already decided or recorded. */
  append(events: readonly GameEvent[]): void {
    if (this.since.length >= this.interval) this.checkpoint();
    // Not `push`, which V8 stops inlining once it has seen a new, empty array here.
    this.since[this.since.length] = events;
    foldInto(this.rules, this.plain, events);
    this.length++;
  }

  /** A frozen snapshot of the latest state. */
  state(): State {
    return freeze(this.rules.copy(this.plain), true);
  }

  /** The latest step's events, and the state before them. */
  lastStep(): { readonly before: State; readonly events: readonly GameEvent[] } {
    const { rules, base, since } = this;
    return { before: project(rules, base.state, since.slice(0, -1).flat()), events: since.at(-1) ?? [] };
  }

  save(): SavedPosition {
    return { checkpoint: this.base, since: this.since.slice() };
  }
}
