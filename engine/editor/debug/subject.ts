// What the debugger steps through: the statements of a game, or those that a recorded solution ran.
import type { Diagnostic, Message } from '../../core';
import type { Position } from '../services/edit';
import type { Filter, LineBreakpoint } from './breakpoint-kinds';

/** Reads a variable at one moment. A variable that does not exist then is null. */
export type Variables = (name: string) => unknown;

export interface ScopeView {
  readonly name: Message;
  readonly values: Readonly<Record<string, unknown>>;
}

export interface LineMatch {
  /** Where the breakpoint comes to rest. */
  readonly position: Position;
  covers(index: number): boolean;
}

/** Statements count from 0, in the order in which they ran. A statement may have parts, which Step Into goes through. */
export interface Subject {
  readonly length: number;
  /** Rises whenever the statements change. */
  readonly version: number;
  /** Every name that an expression may use. */
  readonly names: readonly string[];
  /** Where a launch stops, whatever the breakpoints. */
  readonly firstStop?: number;

  positionOf(index: number): Position | undefined;
  /** The statement at a place in the text. Of several, the one nearest to `near`. */
  indexAt(line: number, column: number | undefined, near: number): number;
  /** The places at which a breakpoint can be set, in order. */
  readonly positions: readonly { readonly span: Position }[];
  partsOf(index: number): number;
  /** Where Step Out goes. */
  endOfStep(index: number): number;
  titleOf(index: number): Message;
  /** The names of the frames, the innermost first. */
  framesAt(index: number, parts?: number): Message[];
  failureAt(index: number): Message | undefined;

  /** After statement `index`, or after only so many of its parts. Index -1 is the start. */
  variablesAt(index: number, parts?: number): Variables;
  /** A quicker `variablesAt`, for indices that rise by one from 0. Each result is valid until the next call. */
  scanner(): (index: number) => Variables;
  scopesAt(index: number, parts?: number): ScopeView[];
  /** A better one-line form of a value than JSON, if there is one. */
  summaryOf(expression: string, value: unknown): string | Message | undefined;
  /** The parts of a value to list, if they are not simply all of them in order. */
  partNamesOf(expression: string, value: unknown): string[] | undefined;

  /** Throws a `FailureError` if no statement is there. */
  matchLine(breakpoint: LineBreakpoint): LineMatch;
  matchFilter(filter: Filter): (index: number) => boolean;

  /** Lines for the console. */
  problems(severity: Diagnostic['severity']): Message[];
  /** How a run without debugging ends. */
  readonly result: { readonly message: Message; readonly exitCode: number };
}
