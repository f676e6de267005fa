import { getSystemErrorMap } from 'node:util';
import { FailureError, msg, type Attempt } from '../../core';

export function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** An error from the system, as a failure. Any other error is a fault, and is thrown on. */
export function systemError(error: unknown, attempt: Attempt, subject: string): FailureError {
  if (error instanceof FailureError) return error;
  const errno = error instanceof Error && 'errno' in error ? error.errno : undefined;
  const [name, description] = (typeof errno === 'number' && getSystemErrorMap().get(errno)) || [];
  if (name === undefined || description === undefined) throw error;
  return new FailureError('system', msg('system.cannot', { attempt, name, description }), subject);
}
