import type { Diagnostic, Span } from '../../core';
import type { RuleSet } from '../rules/contract';
import type { TimedStep } from '../timeline/timeline';
import type { Check } from './check';

interface Statement {
  readonly span: Span;
  /** How many steps have been played once it is done. */
  readonly steps: number;
}

export interface PlayedStep extends Statement, TimedStep {
  readonly kind: 'step';
}

export interface PlayedCheck extends Statement, Check {
  readonly kind: 'check';
}

/** A statement that was played or checked. */
export type Entry = PlayedStep | PlayedCheck;

/** What comes of a file's lines. `rules` comes once, before any entry. */
export type Played =
  | Entry
  | { readonly kind: 'rules'; readonly rules: RuleSet }
  | { readonly kind: 'diagnostic'; readonly diagnostic: Diagnostic };
