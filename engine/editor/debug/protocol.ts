import type { DebugProtocol } from '@vscode/debugprotocol';
import * as v from 'valibot';
import { msg, type Say } from '../../core';
import type { Position } from '../services/edit';
import { FILTERS } from './breakpoint-kinds';

export const THREAD = { id: 1, name: msg('debug.game') } as const;

const CAPABILITIES: DebugProtocol.Capabilities = {
  supportsConfigurationDoneRequest: true,
  supportsStepBack: true,
  supportsRestartRequest: true,
  supportsGotoTargetsRequest: true,
  supportsConditionalBreakpoints: true,
  supportsHitConditionalBreakpoints: true,
  supportsLogPoints: true,
  supportsBreakpointLocationsRequest: true,
  supportsDataBreakpoints: true,
  supportsExceptionFilterOptions: true,
  supportsCompletionsRequest: true,
  completionTriggerCharacters: ['.'],
};

export function capabilities(say: Say): DebugProtocol.Capabilities {
  const exceptionBreakpointFilters = FILTERS.map((filter) => ({
    ...filter,
    label: say(filter.label),
    supportsCondition: true,
    conditionDescription: 'score >= 3 && cleared == 2',
  }));
  return { ...CAPABILITIES, exceptionBreakpointFilters };
}

const text = v.optional(v.string());
const number = v.optional(v.number());
const source = v.object({ path: v.optional(v.string(), '') });
const filter = v.picklist(FILTERS.map(({ filter }) => filter));

export const Request = v.object({
  seq: v.number(),
  type: v.literal('request'),
  command: v.string(),
  arguments: v.optional(v.unknown(), {}),
});

const launch = v.object({
  program: v.string(),
  /** A source to record on `program`, and to step through in its place. */
  solution: v.optional(v.string()),
  stopOnEntry: v.optional(v.boolean(), false),
  noDebug: v.optional(v.boolean(), false),
});

/** The arguments that are read, by request. */
export const ARGUMENTS = {
  initialize: v.object({
    linesStartAt1: v.optional(v.boolean(), true),
    columnsStartAt1: v.optional(v.boolean(), true),
    supportsInvalidatedEvent: v.optional(v.boolean(), false),
  }),
  launch,
  restart: v.object({ arguments: v.optional(launch) }),
  setBreakpoints: v.object({
    source,
    breakpoints: v.optional(
      v.array(v.object({ line: v.number(), column: number, condition: text, hitCondition: text, logMessage: text })),
      [],
    ),
  }),
  setExceptionBreakpoints: v.object({
    filters: v.array(filter),
    filterOptions: v.optional(v.array(v.object({ filterId: filter, condition: text })), []),
  }),
  setDataBreakpoints: v.object({
    breakpoints: v.array(v.object({ dataId: v.string(), condition: text, hitCondition: text })),
  }),
  dataBreakpointInfo: v.object({ name: v.string(), variablesReference: number }),
  location: v.object({ source, line: v.number(), column: number, endLine: number, endColumn: number }),
  goto: v.object({ targetId: v.number() }),
  stackTrace: v.object({ startFrame: v.optional(v.number(), 0), levels: number }),
  variables: v.object({ variablesReference: v.number() }),
  evaluate: v.object({ expression: v.string() }),
  completions: v.object({ text: v.string(), column: v.number() }),
};

export type Arguments<Name extends keyof typeof ARGUMENTS> = v.InferOutput<(typeof ARGUMENTS)[Name]>;

/** The events that are sent, with the bodies that the protocol gives them. */
export interface Events {
  initialized: undefined;
  stopped: DebugProtocol.StoppedEvent['body'];
  continued: DebugProtocol.ContinuedEvent['body'];
  exited: DebugProtocol.ExitedEvent['body'];
  terminated: undefined;
  output: DebugProtocol.OutputEvent['body'];
  invalidated: DebugProtocol.InvalidatedEvent['body'];
}

export type Emit = <Name extends keyof Events>(event: Name, body: Events[Name]) => void;

/** What a client calls the first line and column. */
export interface Base {
  readonly line: number;
  readonly column: number;
}

/** A position as the client counts it. */
export function toClient(base: Base, { line, column }: Position): Position {
  return { line: line + base.line, column: column + base.column };
}
