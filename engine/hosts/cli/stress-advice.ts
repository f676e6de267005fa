import { msg, type Message } from '../../core/messages/message';
import type { Counterexample } from '../../checks/solution/reduce';

/** Advice that names a flag, which the editor does not have. */
export function flagAdvice({ rejection, outcomes }: Counterexample): Message[] {
  return rejection.cause === 'timeout' && !outcomes ? [msg('stress.raiseTimeout')] : [];
}
