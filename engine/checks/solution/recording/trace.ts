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

export class Trace {
  readonly steps: TraceStep[] = [];
  /** How many statements ran in all. Undefined if the program was killed before it could say. */
  readonly total: number | undefined;
  private readonly checkpoints: ProgramState[] = [{}];

  constructor(text: string) {
    const changes: [string, unknown][] = [];
    // A program that was killed may have left half a line.
    for (const line of text.split('\n').slice(0, -1)) {
      const [kind, first = '', second = ''] = line.split(' ', 3);
      if (kind === 'V') changes.push([first, JSON.parse(line.slice(first.length + 3))]);
      else if (kind === 'G') changes.push([first, undefined]);
      else if (kind === 'N') this.total = Number(first);
      else this.steps.push({ line: Number(first), scope: second, changes: changes.splice(0) });
    }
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
