import type { Failure } from './failure';

/** Why a command cannot be played. A move that is merely blocked is an event, not a refusal. */
export interface Refusal<C> extends Failure {
  /** A command that could be played instead. */
  readonly instead?: C;
}

export type Decision<C, E> = readonly E[] | Refusal<C>;

/** The logic of a game. The functions are properties, so that TypeScript checks their arguments strictly. */
export interface Decider<S, C, E> {
  readonly initial: S;
  /** Works out the events that a command causes. All the rules live here. It does not change the state. */
  readonly decide: (state: S, command: C) => Decision<C, E>;
  /** Applies an event to the state, with no rule logic. It never throws on an event that passes the log's schema. */
  readonly evolve: (draft: S, event: E) => void;
  /** A mutable copy for `evolve`. It shares with `state` only the parts that `evolve` replaces rather than modifies. */
  readonly copy: (state: S) => S;
}

export function isRefusal<C, E>(decision: Decision<C, E>): decision is Refusal<C> {
  return !Array.isArray(decision);
}
