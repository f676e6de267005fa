// The event log of a program's run. An instrumented copy writes it as lines of text:
//
//   V function:name JSON   a variable has this value now. A global has an empty function name
//   G function:name        the variable is gone
//   S line function        a statement has run, and made the changes listed since the last S
//   N count                how many statements ran in all, written or not
//
// A list of more than 100 items, or an inner list of more than 24, is cut to its first 12.
import { produce } from 'immer';

export interface TraceStep {
  /** From 1. */
  readonly line: number;
  /** The function that the statement is in. It is empty at the top level. */
  readonly scope: string;
  /** Each variable that changed, with its new value. The value is undefined if the variable is gone. */
  readonly changes: readonly (readonly [key: string, value: unknown])[];
}

/** The variables that are alive, by `function:name`. */
export type ProgramState = Readonly<Record<string, unknown>>;

const STEPS_BETWEEN_CHECKPOINTS = 128;

/** Changes `state` in place, so it is given an immer draft or a private copy. */
export function applyStep(state: Record<string, unknown>, { changes }: TraceStep): void {
  for (const [key, value] of changes)
    if (value === undefined) delete state[key];
    else state[key] = value;
}

/** A step as it was written: the line that ends it, and the JSON of each value. It is undefined for a variable that is gone. */
export interface WrittenStep {
  readonly ending: string;
  readonly changes: readonly (readonly [key: string, json: string | undefined])[];
}

export function* writtenSteps(text: string): Generator<WrittenStep> {
  let changes: [string, string | undefined][] = [];
  // A program that was killed may have left half a line.
  for (const line of text.split('\n').slice(0, -1)) {
    const space = line.indexOf(' ', 2);
    if (line[0] === 'V') changes.push([line.slice(2, space), line.slice(space + 1)]);
    else if (line[0] === 'G') changes.push([line.slice(2), undefined]);
    else if (line[0] === 'S') {
      yield { ending: line, changes };
      changes = [];
    }
  }
}

export class Trace {
  readonly steps: TraceStep[] = [];
  /** How many statements ran in all. Undefined if the program was killed before it could say. */
  readonly total: number | undefined;
  private readonly checkpoints: ProgramState[] = [{}];

  constructor(text: string) {
    for (const { ending, changes } of writtenSteps(text)) {
      const [, line, scope = ''] = ending.split(' ');
      const values = changes.map(([key, json]): [string, unknown] => [key, json && JSON.parse(json)]);
      this.steps.push({ line: Number(line), scope, changes: values });
    }
    const [, total] = /^N (\d+)\n/m.exec(text) ?? [];
    this.total = total === undefined ? undefined : Number(total);
  }

  /** The frozen state after step `index`. Index -1 is the start. */
  stateAfter(index: number): ProgramState {
    const nearest = Math.floor((index + 1) / STEPS_BETWEEN_CHECKPOINTS);
    for (let last = this.checkpoints.length - 1; last < nearest; last++)
      this.checkpoints.push(this.fold(last, (last + 1) * STEPS_BETWEEN_CHECKPOINTS));
    return this.fold(nearest, index + 1);
  }

  /** The last value that each variable had, even if it is gone, in the order of their first values. */
  lastValues(): Map<string, unknown> {
    const changes = this.steps.flatMap((step) => step.changes);
    return new Map(changes.filter(([, value]) => value !== undefined));
  }

  private fold(checkpoint: number, end: number): ProgramState {
    return produce(this.checkpoints[checkpoint] ?? {}, (draft) => {
      for (const step of this.steps.slice(checkpoint * STEPS_BETWEEN_CHECKPOINTS, end)) applyStep(draft, step);
    });
  }
}

/** The name that a variable has in the source. */
export function nameInKey(key: string): string {
  return key.slice(key.indexOf(':') + 1);
}
