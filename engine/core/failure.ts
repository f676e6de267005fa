import type { FailureCode } from './codes';
import type { Message } from './messages/message';

/** The one shape of whatever goes wrong that a user can mend. Logic reads the code, and people the message. */
export interface Failure {
  readonly code: FailureCode;
  readonly message: Message;
}

export function isFailure(result: object): result is Failure {
  return 'code' in result;
}

/** A failure on its way to the edge, which shows it without a stack trace. `subject` is the file that it is about. */
export class FailureError extends Error {
  readonly failure: Failure;

  constructor(
    code: FailureCode,
    message: Message,
    readonly subject = 'mino',
    /** Lines of another program's, such as a compiler's errors, to show as they are. */
    readonly output: readonly string[] = [],
  ) {
    super(message.id);
    this.failure = { code, message };
  }
}

/** For a `catch`. Any other error is a fault of Mino's, and is thrown on. */
export function caught(error: unknown): FailureError {
  if (error instanceof FailureError) return error;
  throw error;
}
