// Turns the messages between an editor and a debugger into signals about the program's state.
import * as v from 'valibot';

export type Signal =
  | { readonly kind: 'stopped'; readonly threadId: number }
  /** `changed` means that the user may have assigned to a variable. */
  | { readonly kind: 'resumed' | 'restarted' | 'ended' | 'changed' };

type Kind = Exclude<Signal['kind'], 'stopped'>;

const STOPPED = v.object({
  event: v.literal('stopped'),
  body: v.object({ threadId: v.nullish(v.number(), 1) }),
});
const ANY = v.object({ type: v.string(), event: v.optional(v.string()), command: v.optional(v.string()) });
/** An expression typed into the Debug Console may assign to a variable. */
const CONSOLE_REQUEST = v.object({ seq: v.number(), arguments: v.object({ context: v.literal('repl') }) });
const RESPONSE = v.object({ request_seq: v.number() });

const RESUMING = ['continue', 'next', 'stepIn', 'stepOut', 'stepBack', 'reverseContinue', 'goto', 'restartFrame'];

const KINDS = new Map<string, Kind>([
  ...RESUMING.map((command) => [`request ${command}`, 'resumed'] as const),
  ['event continued', 'resumed'],
  ['request restart', 'restarted'],
  ['response setVariable', 'changed'],
  ['response setExpression', 'changed'],
  ['event exited', 'ended'],
  ['event terminated', 'ended'],
]);

/** Listens to one session, in both directions. */
export class Traffic {
  private consoleRequestSeq: number | undefined;

  signalOf(message: unknown): Signal | undefined {
    const stopped = v.safeParse(STOPPED, message);
    if (stopped.success) return { kind: 'stopped', ...stopped.output.body };
    if (v.is(CONSOLE_REQUEST, message)) this.consoleRequestSeq = message.seq;
    if (v.is(RESPONSE, message) && message.request_seq === this.consoleRequestSeq) return { kind: 'changed' };
    const kind = v.is(ANY, message) ? KINDS.get(`${message.type} ${message.event ?? message.command}`) : undefined;
    return kind && { kind };
  }
}
