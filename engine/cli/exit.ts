import { getSystemErrorMap } from 'node:util';
import type { Diagnostic } from '../language/diagnostic';

export const EXIT = { fine: 0, failed: 1, badInput: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Trouble that the user can mend. It is printed without a stack trace, and exits with status 2. */
export class UsageError extends Error {
  constructor(
    message: string,
    readonly subject = 'mino',
  ) {
    super(message);
  }
}

export function statusOf(diagnostics: readonly Diagnostic[]): ExitStatus {
  return worst(diagnostics.map(({ severity }) => (severity === 'error' ? EXIT.badInput : EXIT.failed)));
}

export function worst(statuses: readonly ExitStatus[]): ExitStatus {
  return statuses.reduce((a, b) => (b > a ? b : a), EXIT.fine);
}

export function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** An error from the system, in the system's words. Any other error is a fault, and is thrown on. */
export function systemError(error: unknown, attempt: string, subject: string): UsageError {
  if (error instanceof UsageError) return error;
  const errno = error instanceof Error && 'errno' in error ? error.errno : undefined;
  const [, description] = (typeof errno === 'number' && getSystemErrorMap().get(errno)) || [];
  if (description === undefined) throw error;
  return new UsageError(`Cannot ${attempt}: ${description}.`, subject);
}
