import { msg, spanOn, type Diagnostic } from '../../core';
import { LIMITS } from './limits';

/** How many diagnostics a file has had. They are counted apart, so that many failed checks cannot hide an error. */
export interface Tally {
  readonly error: number;
  readonly failure: number;
  /** The rest of the file would only give more of the same. */
  readonly isHopeless: boolean;
}

export const NO_DIAGNOSTICS: Tally = { error: 0, failure: 0, isHopeless: false };

/**
 * Counts a diagnostic, and gives what to list for it: itself, the note that the limit is passed, or nothing.
 * Every reader lists by this. `readsOn` says whether this one goes on with a hopeless file.
 */
export function tallied(before: Tally, diagnostic: Diagnostic, readsOn: boolean): [Tally, Diagnostic?] {
  if (before.isHopeless) return [before];
  const { severity, code, span } = diagnostic;
  const [number, most] = [before[severity] + 1, LIMITS.diagnostics];
  // Without its rules, nothing else in a file can be understood.
  const isHopeless = code === 'not-text' || code === 'bad-rules' || (severity === 'error' && number > most);
  const tally = { ...before, [severity]: number, isHopeless };
  if (number <= most) return [tally, diagnostic];
  if (number > most + 1) return [tally];
  const note = { severity, code: 'limit', quote: '', isListFull: true } as const;
  return severity === 'error'
    ? [tally, { ...note, message: msg('limit.errors', { most, readsOn }), span: spanOn(span.line, 0, 0) }]
    : [tally, { ...note, message: msg('limit.failures', { most }), span }];
}
