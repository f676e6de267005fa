import type { BoardDiff } from './board-diff';

/** Expected or actual values of a state, keyed by the rule set's words. Anything omitted is not checked. */
export interface Observation {
  readonly measures?: Readonly<Record<string, number | string>>;
  /** Top row first. `.` is empty, and `X` is any tile. */
  readonly boards?: Readonly<Record<string, readonly string[]>>;
}

/** The parts of an `expect` that failed, with the actual values. Each board has the same height on both sides. */
export interface Mismatch {
  readonly expected: Observation;
  readonly actual: Observation;
  readonly cells: BoardDiff;
}
