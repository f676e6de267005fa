import { msg, spanOn, type Diagnostic } from '../../core';
import { LIMITS } from './limits';

/**
 * Counts a file's diagnostics. Errors and failures have separate limits, so that many failed checks cannot hide an
 * error.
 */
export interface Tally {
  readonly error: number;
  readonly failure: number;
  /** True if reading further would only give more errors, so that no more are listed. */
  readonly hasGivenUp: boolean;
}

export const NO_DIAGNOSTICS: Tally = { error: 0, failure: 0, hasGivenUp: false };

/**
 * Counts a diagnostic, and returns what to list for it: the diagnostic, a note that the limit was passed, or nothing.
 * `readsOn` says whether the caller keeps reading after too many errors.
 */
export function tallied(before: Tally, diagnostic: Diagnostic, readsOn: boolean): [Tally, Diagnostic?] {
  if (before.hasGivenUp) return [before];
  const { severity, code, span } = diagnostic;
  const [number, most] = [before[severity] + 1, LIMITS.diagnostics];
  // Without its rules, nothing else in a file can be understood.
  const hasGivenUp = code === 'not-text' || code === 'bad-rules' || (severity === 'error' && number > most);
  const tally = { ...before, [severity]: number, hasGivenUp };
  if (number <= most) return [tally, diagnostic];
  if (number > most + 1) return [tally];
  const note = { severity, code: 'limit', quote: '', isListFull: true } as const;
  return severity === 'error'
    ? [tally, { ...note, message: msg('limit.errors', { most, readsOn }), span: spanOn(span.line, 0, 0) }]
    : [tally, { ...note, message: msg('limit.failures', { most }), span }];
}
