// What a client is told of a stop.
import type { DebugProtocol } from '@vscode/debugprotocol';
import { msg, type Say } from '../../core';
import { statementTitle } from '../../game';
import { toClient, type Base } from './protocol';
import type { Direction, Stepper } from './stepper';
import type { Hit } from './triggers';

export type Stop = DebugProtocol.StoppedEvent['body'];

/** A frame has no end. An editor would select the statement, and the next key would replace it. */
export function framesOf(
  { events, allEvents, paused, document }: Stepper,
  source: DebugProtocol.Source,
  base: Base,
  say: Say,
): DebugProtocol.StackFrame[] {
  const { span, steps, kind } = paused.entry;
  const at = { source, ...toClient(base, span) };
  const title = statementTitle(document.rules, paused.entry);
  const name =
    kind === 'check' ? title : msg('debug.stepFrame', { title, step: steps, steps: document.timeline.length });
  const statement = { ...at, id: 1, name: say(name) };
  if (events === undefined) return [statement];
  const event = msg('debug.eventFrame', {
    type: paused.events.at(-1)?.type ?? '',
    event: events,
    events: allEvents.length,
  });
  return [{ ...at, id: 2, name: say(event) }, statement];
}

export function stopFor(hits: readonly Hit[], direction: Direction, say: Say): Stop {
  const [first] = hits.toSorted((a, b) => a.breakpoint.id - b.breakpoint.id);
  if (!first)
    return { reason: 'step', description: say(direction === 'forward' ? msg('debug.end') : msg('debug.start')) };
  const hitBreakpointIds = hits.map(({ breakpoint }) => breakpoint.id);
  const failure = hits.find(({ breakpoint }) => breakpoint.kind === 'filter' && breakpoint.filter === 'failed');
  if (failure)
    return {
      reason: 'exception',
      description: say(msg('debug.failed')),
      text: say(failure.description),
      hitBreakpointIds,
    };
  return {
    reason: first.breakpoint.kind === 'data' ? 'data breakpoint' : 'breakpoint',
    description: say(first.description),
    hitBreakpointIds,
  };
}
