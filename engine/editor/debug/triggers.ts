import equal from 'fast-deep-equal';
import { FailureError, msg, spanOn, type Message } from '../../core';
import { countBefore, type GameDocument, type Tag } from '../../game';
import { compile, compileTemplate } from './expression';
import { hasTag, type PausedGame, type Scope } from './scope';

export const FILTERS = [
  { filter: 'cleared', label: msg('debug.cleared') },
  { filter: 'overflowed', label: msg('debug.overflowed') },
  { filter: 'blocked', label: msg('debug.blocked') },
  { filter: 'kicked', label: msg('debug.kicked') },
  { filter: 'ended', label: msg('debug.ended') },
  { filter: 'failed', label: msg('debug.failed'), default: true },
  { filter: 'step', label: msg('debug.anyStep') },
] as const satisfies readonly { filter: Tag | 'failed' | 'step'; label: Message; default?: true }[];

export type Filter = (typeof FILTERS)[number]['filter'];

/** A breakpoint as the user set it. Lines and columns count from 0. */
export type Breakpoint = {
  readonly id: number;
  readonly condition?: string;
  readonly hitCondition?: string;
  readonly logMessage?: string;
} & (
  | { readonly kind: 'line'; readonly line: number; readonly column?: number }
  | { readonly kind: 'filter'; readonly filter: Filter }
  | { readonly kind: 'data'; readonly expression: string }
);

export interface Hit {
  readonly breakpoint: Breakpoint;
  readonly index: number;
  readonly description: Message;
  /** A logpoint's message. Such a hit never stops. */
  readonly output?: string;
}

/** It is shown every entry once, in order from the start, and keeps its own count. */
export type Trigger = (paused: PausedGame, index: number) => Hit | undefined;

/**
 * The entries that a line breakpoint covers: the one at its column, or else the first on its line or the next.
 * With a condition or a hit count it covers the whole line, since each statement runs only once.
 */
export function entriesCovered(
  document: GameDocument,
  breakpoint: Extract<Breakpoint, { kind: 'line' }>,
): readonly [first: number, last: number] {
  const { line, column, condition, hitCondition } = breakpoint;
  const first = countBefore(
    document.entries,
    ({ span }) => span.endLine < line || (span.endLine === line && span.endColumn < (column ?? 0)),
  );
  const span = document.entries[first]?.span;
  if (!span) throw new FailureError('usage', msg('debug.noStatement'));
  return [first, column === undefined && (condition || hitCondition) ? document.indexAtLine(span.line) : first];
}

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
  document: GameDocument,
  scope: Scope,
  breakpoint: Breakpoint,
): (paused: PausedGame, index: number) => Message | undefined {
  if (breakpoint.kind === 'line') {
    const [first, last] = entriesCovered(document, breakpoint);
    return (_, index) => (index >= first && index <= last ? msg('debug.breakpoint') : undefined);
  }
  if (breakpoint.kind === 'data') {
    const read = compile(breakpoint.expression, scope);
    let last = read({
      state: document.rules.initial,
      events: [],
      entry: { kind: 'check', claim: {}, span: spanOn(-1, 0, 0), steps: 0 },
      before: () => document.rules.initial,
    });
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
  if (filter === 'step') return ({ entry }) => (entry.kind === 'step' ? label : undefined);
  if (filter !== 'failed') return ({ events }) => (hasTag(document.rules, events, filter) ? label : undefined);
  const failed = new Set(document.landmarks.failed);
  return ({ entry }, index) =>
    failed.has(index)
      ? ((entry.kind === 'check' ? entry.failure?.message : undefined) ?? msg('debug.breaksRules'))
      : undefined;
}

/** Throws a `FailureError` for a breakpoint that cannot work. */
export function triggerOf(document: GameDocument, scope: Scope, breakpoint: Breakpoint): Trigger {
  const { condition, hitCondition, logMessage } = breakpoint;
  const matches = matcherOf(document, scope, breakpoint);
  const holds = condition ? compile(condition, scope) : undefined;
  const isDue = hitCondition ? compileHitCondition(hitCondition) : undefined;
  const message = logMessage ? compileTemplate(logMessage, scope) : undefined;
  let hits = 0;
  return (paused, index) => {
    const description = matches(paused, index);
    if (description === undefined || (holds && !holds(paused))) return undefined;
    hits++;
    return isDue && !isDue(hits) ? undefined : { breakpoint, index, description, output: message?.(paused) };
  };
}
