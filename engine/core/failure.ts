import type { FailureCode } from './codes';
import type { Message } from './messages/message';

/** An error that the user can fix. Code branches on `code`, and people read `message`. */
export interface Failure {
  readonly code: FailureCode;
  readonly message: Message;
}

export function isFailure(result: object): result is Failure {
  return 'code' in result;
}

/** A thrown `Failure`, which the host shows without a stack trace. `subject` is the file that it is about. */
export class FailureError extends Error {
  readonly failure: Failure;

  constructor(
    code: FailureCode,
    message: Message,
    readonly subject = 'mino',
    /** Output of another program, such as a compiler's errors, to show unchanged. */
    readonly output: readonly string[] = [],
  ) {
    super(message.id);
    this.failure = { code, message };
  }
}

/** Narrows the value in a `catch`. Any other error is a bug in Mino, and is rethrown. */
export function caught(error: unknown): FailureError {
  if (error instanceof FailureError) return error;
  throw error;
}
