import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import * as v from 'valibot';
import { caught, msg } from '../../core';
import { countBefore } from '../../game';
import type { Debuggee } from './debuggee';
import { ARGUMENTS, toClient, type Base } from './protocol';

/** One line can hold a whole game. */
const MAX_LOCATIONS = 1000;

/** A response's body, and what must happen only once it has been sent. */
export interface Reply<Body = unknown> {
  readonly body?: Body;
  readonly after?: () => unknown;
}

type Handler<Response extends Dap.Response = Dap.Response> = (
  game: Debuggee,
  args: unknown,
  base: Base,
) => Reply<Response['body']>;

function moving(change: Parameters<Debuggee['move']>[1]): Handler {
  return (game) => ({ after: () => game.move('step', change) });
}

const setBreakpoints: Handler<Dap.SetBreakpointsResponse> = (game, raw) => {
  const args = v.parse(ARGUMENTS.setBreakpoints, raw);
  const elsewhere = { verified: false, message: game.say(msg('debug.otherFile')) };
  return {
    body: {
      breakpoints: game.program.isAt(args.source.path)
        ? game.breakpoints.setLines(args)
        : args.breakpoints.map(() => elsewhere),
    },
  };
};

const setExceptionBreakpoints: Handler<Dap.SetExceptionBreakpointsResponse> = (game, args) => ({
  body: { breakpoints: game.breakpoints.setFilters(v.parse(ARGUMENTS.setExceptionBreakpoints, args)) },
});

const setDataBreakpoints: Handler<Dap.SetDataBreakpointsResponse> = (game, args) => ({
  body: { breakpoints: game.breakpoints.setData(v.parse(ARGUMENTS.setDataBreakpoints, args)) },
});

const dataBreakpointInfo: Handler<Dap.DataBreakpointInfoResponse> = (game, args) => {
  const { name, variablesReference } = v.parse(ARGUMENTS.dataBreakpointInfo, args);
  try {
    const expression = game.inspector.expressionOf(name, variablesReference);
    return { body: { dataId: expression, description: expression, accessTypes: ['write'], canPersist: true } };
  } catch (error) {
    return { body: { dataId: null, description: game.say(caught(error).failure.message) } };
  }
};

const breakpointLocations: Handler<Dap.BreakpointLocationsResponse> = ({ program }, args, base) => {
  const {
    source,
    line,
    column = base.column,
    endLine = line,
    endColumn = Infinity,
  } = v.parse(ARGUMENTS.location, args);
  const entries = program.isAt(source.path) ? program.subject.positions : [];
  const countUpTo = (toLine: number, toColumn: number): number =>
    countBefore(entries, ({ span }) => {
      const start = toClient(base, span);
      return start.line < toLine || (start.line === toLine && start.column <= toColumn);
    });
  const first = countUpTo(line, column - 1);
  const within = entries.slice(first, Math.min(countUpTo(endLine, endColumn), first + MAX_LOCATIONS));
  return { body: { breakpoints: within.map(({ span }) => toClient(base, span)) } };
};

const gotoTargets: Handler<Dap.GotoTargetsResponse> = ({ program, stepper, say }, args, base) => {
  const { source, line, column } = v.parse(ARGUMENTS.location, args);
  const { subject } = program;
  const index = Math.max(
    0,
    subject.indexAt(line - base.line, column === undefined ? undefined : column - base.column, stepper.index),
  );
  const position = program.isAt(source.path) ? subject.positionOf(index) : undefined;
  return {
    body: { targets: position ? [{ id: index, label: say(subject.titleOf(index)), ...toClient(base, position) }] : [] },
  };
};

const goto: Handler = (game, args) => {
  const { targetId } = v.parse(ARGUMENTS.goto, args);
  return { after: () => game.move('goto', (stepper) => stepper.seek(targetId)) };
};

const stackTrace: Handler<Dap.StackTraceResponse> = (game, args) => {
  const { startFrame, levels } = v.parse(ARGUMENTS.stackTrace, args);
  const frames = game.frames();
  return {
    body: {
      stackFrames: frames.slice(startFrame, levels ? startFrame + levels : undefined),
      totalFrames: frames.length,
    },
  };
};

const scopes: Handler<Dap.ScopesResponse> = (game) => ({ body: { scopes: game.inspector.scopes() } });

const variables: Handler<Dap.VariablesResponse> = (game, args) => ({
  body: { variables: game.inspector.variables(v.parse(ARGUMENTS.variables, args).variablesReference) },
});

const evaluate: Handler<Dap.EvaluateResponse> = (game, args) => ({
  body: game.inspector.evaluate(v.parse(ARGUMENTS.evaluate, args).expression),
});

const completions: Handler<Dap.CompletionsResponse> = (game, args, base) => {
  const { text, column } = v.parse(ARGUMENTS.completions, args);
  return { body: { targets: game.inspector.completions(text.slice(0, column - base.column)) } };
};

const resume: Handler<Dap.ContinueResponse> = (game) => ({
  body: { allThreadsContinued: true },
  after: () => game.run('forward'),
});

/** The requests that need a launched game. */
export const REQUESTS: ReadonlyMap<string, Handler> = new Map(
  Object.entries<Handler>({
    setBreakpoints,
    setExceptionBreakpoints,
    setDataBreakpoints,
    dataBreakpointInfo,
    breakpointLocations,
    gotoTargets,
    goto,
    stackTrace,
    scopes,
    variables,
    evaluate,
    completions,
    continue: resume,
    reverseContinue: (game) => ({ after: () => game.run('back') }),
    configurationDone: (game) => ({ after: () => game.start() }),
    pause: (game) => ({ after: () => game.pause() }),
    next: moving((stepper) => stepper.stepOver()),
    stepBack: moving((stepper) => stepper.stepBack()),
    stepIn: moving((stepper) => stepper.stepInto()),
    stepOut: moving((stepper) => stepper.stepOut()),
  }),
);
