// What a hunt needs of a user's program. The Node host provides it.
import type { Run } from '../shared';
import type { Solution } from './judge';

/** Where a sanitizer saw an index leave its array. */
export interface OutOfBounds {
  readonly file: string;
  readonly line?: number;
  readonly array?: { readonly index: number; readonly type: string };
}

/** `unknown` is for a run that ended badly in some other way. */
export type BoundsCheck = (input: string, timeoutMs: number) => Promise<OutOfBounds | 'clean' | 'unknown'>;

/** Steps count from 1. Those before the window are only counted, and the program is ended after it. */
export interface TraceWindow {
  readonly firstStep: number;
  readonly lastStep: number;
  readonly timeoutMs: number;
  /** Makes a long run quick: only the steps of this line count, and only the variables of these names are written. */
  readonly only?: { readonly line: number; readonly names: readonly string[] };
}

/** Runs an instrumented copy of the program. `trace` is in the format of `recording/trace.ts`. */
export type Tracer = (input: string, window: TraceWindow) => Promise<{ readonly run: Run; readonly trace: string }>;

/** A change within one line of a source. `from` and `to` are offsets in its text. */
export interface LineEdit {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  /** From 1. */
  readonly line: number;
  /** How unlikely this kind of edit is to be the fix. */
  readonly cost: number;
}

/** Runs the program with one edit of a list. Undefined if it cannot be built with that edit. */
export type EditRunner = (index: number, input: string, timeoutMs: number) => Promise<Run | undefined>;

/** The source that a program was built from. The user's file is never changed. */
export interface OpenSource {
  readonly file: string;
  readonly text: string;
  /** Undefined if the instrumented copy does not compile. */
  tracer(): Promise<Tracer | undefined>;
  edits(): LineEdit[];
  runnerFor(edits: readonly LineEdit[], isWarm: boolean): Promise<EditRunner | undefined>;
  /** Builds another text as the user's own would be built. Undefined if it does not compile. */
  built(text: string): Promise<Program | undefined>;
}

/** A user's program, and what more can be done with one that Mino built. */
export interface Program {
  readonly run: Solution;
  /** A command has none, and its runs share the user's folder. */
  readonly source?: OpenSource;
  /** Much quicker than `run`, since it starts no process. Its results are only believed once `run` confirms them. */
  readonly runWarm?: Solution;
  /** For a source that names files: a run in which they are empty. */
  readonly runWithoutFiles?: Solution;
  /** For C and C++: builds it again with sanitizers. It gives undefined if the compiler has none. */
  readonly boundsCheck?: () => Promise<BoundsCheck | undefined>;
}
