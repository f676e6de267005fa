import type { Failure } from './failure';
import type { Message } from './messages/message';
import type { Mismatch } from './observation';
import type { Scene } from './scene';
import type { Span } from './span';

/** Text to put in place of a diagnostic's span. */
export interface Fix {
  readonly title: Message;
  readonly text: string;
}

/** A line below a diagnostic. Labels line up in a column. */
export interface Note {
  readonly label?: Message;
  readonly text: Message;
  /** True if it explains the note above in more detail. */
  readonly isDetail?: boolean;
  /** True for source code, which is shown in fixed-width type. */
  readonly isCode?: boolean;
}

/** Two things that should be equal: a file's claim and the rules' result, or two scenes. */
export type Comparison =
  | ({ readonly kind: 'observations' } & Mismatch)
  | { readonly kind: 'scenes'; readonly expected: Scene; readonly recorded: Scene };

/** A failure at a place in a file. */
export interface Diagnostic extends Failure {
  /** An `error` is bad input. A `failure` is a check that did not hold in input that could be read. */
  readonly severity: 'error' | 'failure';
  readonly span: Span;
  /** The text of the span's first line. */
  readonly quote: string;
  readonly notes?: readonly Note[];
  readonly comparison?: Comparison;
  /** For a refused statement, the closest result that is possible. */
  readonly nearest?: Scene;
  readonly fix?: Fix;
  /** True for the note that the file has more problems than are listed. */
  readonly isListFull?: boolean;
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}
