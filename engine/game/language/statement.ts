import type { Diagnostic, Observation, Span } from '../../core';
import type { Command, RuleSet } from '../rules/contract';

/** The number of drops that a file says it has. */
export interface Count {
  readonly value: number;
  readonly span: Span;
  readonly quote: string;
}

/** Hears a file's statements in order, as they are parsed. */
export interface StatementListener {
  /** Called once, before any command or expectation. */
  rules(rules: RuleSet): void;
  /** A statement starts at this column. A line that has been met before, with one statement, may not say so. */
  start?(column: number): void;
  command(command: Command, span: Span): void;
  expectation(claim: Observation, span: Span): void;
  diagnostic(diagnostic: Diagnostic): void;
}
