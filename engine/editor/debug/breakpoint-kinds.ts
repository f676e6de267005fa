// The kinds of breakpoint that a user can set.
import { msg, type Message } from '../../core';
import type { Tag } from '../../game';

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

export type LineBreakpoint = Extract<Breakpoint, { kind: 'line' }>;
