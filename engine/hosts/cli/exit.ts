import type { Diagnostic } from '../../core';

export const EXIT = { fine: 0, failed: 1, badInput: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

export function statusOf(diagnostics: readonly Diagnostic[]): ExitStatus {
  return worst(diagnostics.map(({ severity }) => (severity === 'error' ? EXIT.badInput : EXIT.failed)));
}

export function worst(statuses: readonly ExitStatus[]): ExitStatus {
  return statuses.reduce((a, b) => (b > a ? b : a), EXIT.fine);
}
