// What a client is told of a stop.
import type { DebugProtocol } from '@vscode/debugprotocol';
import { msg, type Say } from '../../core';
import { toClient, type Base } from './protocol';
import type { Direction, Stepper } from './stepper';
import type { Hit } from './triggers';

export type Stop = DebugProtocol.StoppedEvent['body'];

/** A frame has no end. An editor would select the statement, and the next key would replace it. */
export function framesOf(
  { subject, index, events }: Stepper,
  source: DebugProtocol.Source,
  base: Base,
  say: Say,
): DebugProtocol.StackFrame[] {
  const names = subject.framesAt(index, events);
  const position = toClient(base, subject.positionOf(index) ?? { line: 0, column: 0 });
  return names.map((name, depth) => ({ source, ...position, id: names.length - depth, name: say(name) }));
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
