import type { Diagnostic, Observation, Span } from '../../core';
import type { Command, RuleSet } from '../rules/contract';

/** The number of drops that a file says it has. */
export interface Count {
  readonly value: number;
  readonly span: Span;
  readonly quote: string;
}

/** Receives a file's statements in order, as they are parsed. */
export interface StatementListener {
  /** Called once, before any command or expectation. */
  rules(rules: RuleSet): void;
  /** Called with the column at which a statement starts. It is not called for a line from the cache of known lines. */
  start?(column: number): void;
  command(command: Command, span: Span): void;
  expectation(claim: Observation, span: Span): void;
  diagnostic(diagnostic: Diagnostic): void;
}
