import { getSystemErrorMap } from 'node:util';

/** Trouble that the user can mend. It is shown without a stack trace. */
export class UsageError extends Error {
  constructor(
    message: string,
    readonly subject = 'mino',
  ) {
    super(message);
  }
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
