// A recorded solution, as the debugger steps through it. Each statement that ran is a step of its own.
import {
  applyStep,
  dropAt,
  isRightThroughout,
  nameInKey,
  pageAtStep,
  stepsOf,
  verdictOfRecording,
  wrongChangesOf,
  wrongDropOf,
  type ProgramState,
  type RecordedDrop,
  type Recording,
} from '../../checks/solution';
import { FailureError, msg, verbatim, type Message } from '../../core';
import { eraseTypes } from '../../game';
import type { Position } from '../services/edit';
import type { Filter, LineBreakpoint } from './breakpoint-kinds';
import { hasTag } from './game-scope';
import type { LineMatch, ScopeView, Subject, Variables } from './subject';

/** The variable of that name that the running function sees: its own, a global, or that of a function further out. */
function lookUp(state: ProgramState, scope: string, name: string): unknown {
  const key = [`${scope}:${name}`, `:${name}`, ...Object.keys(state).filter((each) => nameInKey(each) === name)].find(
    (each) => Object.hasOwn(state, each),
  );
  return key === undefined ? null : state[key];
}

export class RecordingSubject implements Subject {
  readonly version = 0;
  readonly length: number;
  readonly names: readonly string[];
  readonly positions: readonly { readonly span: Position }[];
  readonly firstStop: number | undefined;
  readonly result: Subject['result'];

  constructor(private readonly recording: Recording) {
    const { trace } = recording;
    this.length = trace.steps.length;
    this.names = [...new Set([...trace.lastValues().keys()].map(nameInKey))];
    const lines = [...new Set(trace.steps.map(({ line }) => line - 1))].sort((a, b) => a - b);
    this.positions = lines.map((line) => ({ span: { line, column: 0 } }));
    this.firstStop = wrongChangesOf(recording)[0]?.step ?? wrongDropOf(recording)?.start;
    this.result = { message: verdictOfRecording(recording), exitCode: Number(!isRightThroughout(recording)) };
  }

  positionOf(index: number): Position | undefined {
    const step = this.recording.trace.steps[index];
    return step && { line: step.line - 1, column: 0 };
  }

  indexAt(line: number, _column: number | undefined, near: number): number {
    const { steps } = this.recording.trace;
    const onLine = [...steps.keys()].filter((index) => steps[index]?.line === line + 1);
    return onLine.find((index) => index > near) ?? onLine.at(-1) ?? near;
  }

  partsOf(): number {
    return 0;
  }

  /** The start of the next drop. */
  endOfStep(index: number): number {
    return this.recording.drops.find(({ start }) => start > index)?.start ?? this.length - 1;
  }

  titleOf(index: number): Message {
    return pageAtStep(this.recording, index, []).heading;
  }

  framesAt(index: number): Message[] {
    const scope = this.recording.trace.steps[index]?.scope ?? '';
    return [
      msg('recording.frame', {
        scope,
        drop: dropAt(this.recording, index)?.number ?? 0,
        drops: this.recording.input.length,
      }),
    ];
  }

  failureAt(index: number): Message | undefined {
    return index === this.firstStop ? this.result.message : undefined;
  }

  variablesAt(index: number): Variables {
    const { trace } = this.recording;
    let state: ProgramState | undefined;
    return (name) => lookUp((state ??= trace.stateAfter(index)), trace.steps[index]?.scope ?? '', name);
  }

  scanner(): (index: number) => Variables {
    const { steps } = this.recording.trace;
    const state: Record<string, unknown> = {};
    return (index) => {
      if (steps[index]) applyStep(state, steps[index]);
      return (name) => lookUp(state, steps[index]?.scope ?? '', name);
    };
  }

  /** The running function first, then those that called it, and the globals last. */
  scopesAt(index: number): ScopeView[] {
    const { trace } = this.recording;
    const variables = Object.entries(trace.stateAfter(index));
    const scopeOfKey = (key: string): string => key.slice(0, key.indexOf(':'));
    const functions = [trace.steps[index]?.scope ?? '', ...variables.map(([key]) => scopeOfKey(key)).reverse()];
    return [...new Set([...functions.filter((scope) => scope !== ''), ''])].map((scope) => ({
      name: scope === '' ? msg('recording.globals') : verbatim(scope),
      values: Object.fromEntries(
        variables.filter(([key]) => scopeOfKey(key) === scope).map(([key, value]) => [nameInKey(key), value]),
      ),
    }));
  }

  summaryOf(): undefined {
    return undefined;
  }

  partNamesOf(): undefined {
    return undefined;
  }

  matchLine({ line }: LineBreakpoint): LineMatch {
    const position = this.positions.find(({ span }) => span.line >= line)?.span;
    if (!position || position.line > line + 1) throw new FailureError('usage', msg('recording.neverRan'));
    return { position, covers: (index) => this.positionOf(index)?.line === position.line };
  }

  /** Each filter stops at the start of the drops that it is true of, by the rules. */
  matchFilter(filter: Filter): (index: number) => boolean {
    if (filter === 'failed') return (index) => index === this.firstStop;
    const { problem, input, drops } = this.recording;
    const steps = stepsOf(problem, input);
    const isTrueOf = ({ number }: RecordedDrop): boolean =>
      filter === 'step' || hasTag(eraseTypes(problem.rules), steps[number - 1]?.events ?? [], filter);
    const starts = new Set(drops.filter(isTrueOf).map(({ start }) => start));
    return (index) => starts.has(index);
  }

  problems(): Message[] {
    return [];
  }
}
