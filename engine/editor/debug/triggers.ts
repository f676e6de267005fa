import equal from 'fast-deep-equal';
import { FailureError, msg, type Message } from '../../core';
import { FILTERS, type Breakpoint } from './breakpoint-kinds';
import { compile, compileTemplate } from './expression';
import type { Subject, Variables } from './subject';

export interface Hit {
  readonly breakpoint: Breakpoint;
  readonly index: number;
  readonly description: Message;
  /** A logpoint's message. Such a hit never stops. */
  readonly output?: string;
}

/** It is shown every entry once, in order from the start, and keeps its own count. */
export type Trigger = (paused: Variables, index: number) => Hit | undefined;

const HIT_TESTS = new Map<string, (hits: number, count: number) => boolean>([
  ['<', (hits, count) => hits < count],
  ['<=', (hits, count) => hits <= count],
  ['==', (hits, count) => hits === count],
  ['>=', (hits, count) => hits >= count],
  ['>', (hits, count) => hits > count],
  ['%', (hits, count) => hits % count === 0],
]);

function compileHitCondition(text: string): (hits: number) => boolean {
  const [, operator = '==', digits] = /^\s*(?:=|([<>]=?|==|%))?\s*(\d+)\s*$/.exec(text) ?? [];
  const [test, count] = [HIT_TESTS.get(operator), Number(digits)];
  // Hits count from 1, so 0 makes sense only as a lower bound.
  if (!test || !(count >= (operator.startsWith('>') ? 0 : 1))) throw new FailureError('usage', msg('debug.hitCount'));
  return (hits) => test(hits, count);
}

/** Says why the breakpoint applies to an entry, if it does, before any condition. */
function matcherOf(
  subject: Subject,
  breakpoint: Breakpoint,
): (paused: Variables, index: number) => Message | undefined {
  if (breakpoint.kind === 'line') {
    const match = subject.matchLine(breakpoint);
    return (_, index) => (match.covers(index) ? msg('debug.breakpoint') : undefined);
  }
  if (breakpoint.kind === 'data') {
    const read = compile(breakpoint.expression, subject.names);
    let last = read(subject.variablesAt(-1));
    return (paused) => {
      const [before, after] = [last, (last = read(paused))];
      if (equal(before, after)) return undefined;
      const { expression } = breakpoint;
      return typeof after === 'object' && after
        ? msg('debug.changed', { expression })
        : msg('debug.changedTo', { expression, before: JSON.stringify(before), after: JSON.stringify(after) });
    };
  }
  const { filter } = breakpoint;
  const label = FILTERS.find((candidate) => candidate.filter === filter)?.label;
  const matches = subject.matchFilter(filter);
  const reasonAt = (index: number): Message | undefined =>
    filter === 'failed' ? (subject.failureAt(index) ?? msg('debug.breaksRules')) : label;
  return (_, index) => (matches(index) ? reasonAt(index) : undefined);
}

/** Throws a `FailureError` for a breakpoint that cannot work. */
export function triggerOf(subject: Subject, breakpoint: Breakpoint): Trigger {
  const { condition, hitCondition, logMessage } = breakpoint;
  const matches = matcherOf(subject, breakpoint);
  const holds = condition ? compile(condition, subject.names) : undefined;
  const isDue = hitCondition ? compileHitCondition(hitCondition) : undefined;
  const message = logMessage ? compileTemplate(logMessage, subject.names) : undefined;
  let hits = 0;
  return (paused, index) => {
    const description = matches(paused, index);
    if (description === undefined || (holds && !holds(paused))) return undefined;
    hits++;
    return isDue && !isDue(hits) ? undefined : { breakpoint, index, description, output: message?.(paused) };
  };
}
