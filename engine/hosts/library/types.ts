// The library's public types. Commands and events use the log's types, so the engine's own types can change.
import type { FailureCode } from '../../core';
import type {
  FieldCommand,
  FieldEvent,
  JudgeCommand,
  JudgeEvent,
  MonominoSummary,
  Tetromino,
  TetrominoSummary,
} from '../../game';

interface Families {
  judge: { state: MonominoSummary; event: JudgeEvent; piece: Tetromino };
  tetromino: { state: TetrominoSummary<Tetromino>; event: FieldEvent<Tetromino>; piece: Tetromino };
  /** A rules file's pieces can have any letters. */
  file: { state: TetrominoSummary; event: FieldEvent; piece: string };
}

/** The families of the built-in rules. */
export type Family = 'judge' | 'tetromino';
export type AnyFamily = keyof Families;

type FamilyNamed<Name> = Name extends object | `"${string}`
  ? 'file'
  : Name extends `boj-${string}`
    ? 'judge'
    : Name extends `${'guideline' | 'pivot' | 'srs-plus' | 'nes'}${string}`
      ? 'tetromino'
      : Family;

/** The family of a string literal: from its `rules` statement, or else from the `rules` option. */
export type FamilyOf<Text extends string, Rules extends string | object> = Text extends `rules ${infer Name}`
  ? FamilyNamed<Name>
  : Text extends `${' ' | '\n'}${infer Rest}`
    ? FamilyOf<Rest, Rules>
    : string extends Text
      ? Rules extends object
        ? AnyFamily
        : Family
      : Lowercase<Text> extends `${string}rules${string}`
        ? Family
        : FamilyNamed<Rules>;

export interface Options<Rules extends string | object = string> {
  /** The rules of a text that names none: a built-in name, or what a rules file holds. The default is `boj-20061`. */
  readonly rules?: Rules;
  /** Returns the text of a rules file that the game names. An exception is reported as a problem. */
  readonly readFile?: (path: string) => string;
}

/** Later releases may add codes. */
type Code = FailureCode | (string & {});

/** Something wrong in a text. Lines and columns count from 1. */
export interface Problem {
  /** An `error` is bad input. A `failure` is a check that did not hold. */
  readonly severity: 'error' | 'failure';
  readonly code: Code;
  readonly message: string;
  readonly line: number;
  readonly column: number;
}

export type Command<F extends AnyFamily = Family> = JudgeCommand | FieldCommand<Families[F]['piece']>;

export type GameEvent<F extends AnyFamily = Family> = Families[F]['event'];

/** What `mino run --json` prints. */
export type GameState<F extends AnyFamily = Family> = { readonly rules: string } & Families[F]['state'];

/** A command, and the events that it caused. */
export interface Step<F extends AnyFamily = Family> {
  readonly command: Command<F>;
  readonly events: readonly GameEvent<F>[];
}

export type AppendResult<F extends AnyFamily = Family> =
  | { readonly ok: true; readonly events: readonly GameEvent<F>[]; readonly code?: undefined }
  | { readonly ok: false; readonly code: Code; readonly message: string };

export interface ImportOptions {
  /** Writes `reach` for each piece that can get to its place, and warns of each page that cannot be played. */
  readonly reach?: boolean;
  /** The name of a built-in tetromino rule set. The default is `guideline`. */
  readonly rules?: string;
}

/** A `.mino` text or a fumen, with a sentence for each thing that could not be carried over. */
export type FumenResult =
  | { readonly ok: true; readonly text: string; readonly warnings: readonly string[]; readonly code?: undefined }
  | { readonly ok: false; readonly code: Code; readonly message: string };

export interface Game<F extends AnyFamily = Family> {
  readonly rules: string;
  /** The complete rules, in the format of a rules file. Absent for built-in rules. */
  readonly rulesFile?: object;
  /** How many steps have been played. */
  readonly length: number;
  /** The frozen state after that many steps, or at the end. It shares with its neighbours what did not change. */
  stateAt(steps?: number): GameState<F>;
  /** The step at an index from 0. */
  stepAt(index: number): Step<F> | undefined;
  /** Plays a command, unless the rules refuse it or the game's length is not `expectedLength`. */
  append(command: Command<F>, options?: { readonly expectedLength?: number }): AppendResult<F>;
}
