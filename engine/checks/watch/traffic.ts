// What the messages between an editor and a debugger say of the program.
import * as v from 'valibot';

export type Signal =
  | { readonly kind: 'stopped'; readonly threadId: number; readonly reason: string }
  /** `changed` is a value that the user has set, and `interrupted` their asking for a pause. */
  | { readonly kind: 'resumed' | 'restarted' | 'ended' | 'changed' | 'interrupted' };

type Kind = Exclude<Signal['kind'], 'stopped'>;

const STOPPED = v.object({
  event: v.literal('stopped'),
  body: v.object({ threadId: v.nullish(v.number(), 1), reason: v.nullish(v.string(), '') }),
});
const ANY = v.object({ type: v.string(), event: v.optional(v.string()), command: v.optional(v.string()) });
/** What is typed into the console may assign. */
const TYPED = v.object({ seq: v.number(), arguments: v.object({ context: v.literal('repl') }) });
const ANSWER = v.object({ request_seq: v.number() });

const RESUMING = ['continue', 'next', 'stepIn', 'stepOut', 'stepBack', 'reverseContinue', 'goto', 'restartFrame'];

const KINDS = new Map<string, Kind>([
  ...RESUMING.map((command) => [`request ${command}`, 'resumed'] as const),
  ['event continued', 'resumed'],
  ['request restart', 'restarted'],
  ['request pause', 'interrupted'],
  ['response setVariable', 'changed'],
  ['response setExpression', 'changed'],
  ['event exited', 'ended'],
  ['event terminated', 'ended'],
]);

/** Listens to one session, in both directions. */
export class Traffic {
  private typed: number | undefined;

  signalOf(message: unknown): Signal | undefined {
    const stopped = v.safeParse(STOPPED, message);
    if (stopped.success) return { kind: 'stopped', ...stopped.output.body };
    if (v.is(TYPED, message)) this.typed = message.seq;
    if (v.is(ANSWER, message) && message.request_seq === this.typed) return { kind: 'changed' };
    const kind = v.is(ANY, message) ? KINDS.get(`${message.type} ${message.event ?? message.command}`) : undefined;
    return kind && { kind };
  }
}
