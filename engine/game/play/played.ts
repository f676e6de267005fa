import type { Diagnostic, Span } from '../../core';
import type { RuleSet } from '../rules/contract';
import type { TimedStep } from '../timeline/timeline';
import type { Check } from './check';

interface Statement {
  readonly span: Span;
  /** The number of steps played, including this statement's. */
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

/** The output of playing a file's lines. `rules` comes once, before any entry. */
export type Played =
  | Entry
  | { readonly kind: 'rules'; readonly rules: RuleSet }
  | { readonly kind: 'diagnostic'; readonly diagnostic: Diagnostic };
