import { isFailure } from '../../core';
import {
  cellsAt,
  compile,
  copy,
  decide,
  evolve,
  INITIAL,
  type Spec,
  type Stack,
  type TetrominoCommand,
  type TetrominoEvent,
  type TetrominoState,
  type Variant,
  type XY,
} from '../../game';
import type { Picture } from '../shared';
import type { Frame } from './frame';
import type { Key, Trial } from './protocol';

export interface ModelStep {
  readonly state: TetrominoState;
  readonly events: readonly TetrominoEvent[];
}

function commandOf(key: Key): TetrominoCommand {
  return key === 'left' || key === 'right' || key === 'down' || key === 'fall'
    ? { type: key, cells: 1 }
    : { type: key };
}

/** A set of rules, which Mino's engine plays with the same keys that a game's adapter gets. */
export class Model {
  readonly variant: Variant;
  private drawn: { stack: Stack; board: Picture } | undefined;

  constructor(
    readonly spec: Spec,
    readonly frame: Frame,
    /** The piece for each of the game's digits. */
    readonly letters: ReadonlyMap<string, string>,
    /** How many rows a new piece must fall before the game lets it move sideways. Rules cannot say this, so trials avoid it. */
    readonly fallsBeforeSteering = 0,
  ) {
    this.variant = compile('probe', spec);
  }

  get digits(): string[] {
    return [...this.letters.keys()];
  }

  with(changes: Partial<Spec>): Model {
    return new Model({ ...this.spec, ...changes }, this.frame, this.letters, this.fallsBeforeSteering);
  }

  has(key: Key): boolean {
    return key === 'hold' ? this.spec.hold !== 'none' : this.variant.has[key];
  }

  locksOnLanding(key: Key): boolean {
    return this.spec.locksOnLanding === true && this.spec.locks.some((lock) => lock === key);
  }

  /** Whether the model knows every piece of the trial. A digit that repeats another digit's piece has no letter. */
  deals({ pieces }: Trial): boolean {
    return Array.from(pieces).every((digit) => this.letters.has(digit));
  }

  /** The letters of the first `length` pieces. */
  queueOf({ pieces }: Pick<Trial, 'pieces'>, length: number): string {
    return ''.padEnd(length, Array.from(pieces, (digit) => this.letters.get(digit)).join(''));
  }

  start(trial: Trial): ModelStep | undefined {
    const stack = trial.stack.map((row) => row.replaceAll('#', 'X'));
    return this.apply({ ...INITIAL, stack }, { type: 'queue', pieces: this.queueOf(trial, trial.keys.length + 2) });
  }

  /** Undefined if the rules lack the key, or the game is over. */
  step(state: TetrominoState, key: Key): ModelStep | undefined {
    return this.apply(state, commandOf(key));
  }

  /** The result of each step, until the game ends or the rules lack a key. */
  run(trial: Trial): ModelStep[] {
    const results: ModelStep[] = [];
    for (let result = this.start(trial); result;) {
      const key = trial.keys[results.push(result) - 1];
      result = key && this.step(result.state, key);
    }
    return results;
  }

  cellsOf({ active }: TetrominoState): XY[] {
    return active ? cellsAt(this.variant, active) : [];
  }

  stackOf({ stack }: TetrominoState): Picture {
    if (this.drawn?.stack !== stack) this.drawn = { stack, board: this.frame.boardOf(stack).replace(/[^.]/g, '#') };
    return this.drawn.board;
  }

  boardOf(state: TetrominoState): Picture {
    return this.frame.with(this.stackOf(state), this.cellsOf(state));
  }

  private apply(before: TetrominoState, command: TetrominoCommand): ModelStep | undefined {
    const events = decide(this.variant, before, command);
    if (isFailure(events)) return undefined;
    const state = copy(before);
    for (const event of events) evolve(this.variant.field, state, event);
    return { state, events };
  }
}

export function eventIn<Type extends TetrominoEvent['type']>(
  result: ModelStep | undefined,
  type: Type,
): Extract<TetrominoEvent, { type: Type }> | undefined {
  return result?.events.find((event): event is Extract<TetrominoEvent, { type: Type }> => event.type === type);
}
