import type { Message } from '../../core';
import type { MonominoState } from '../../game';
import type { Answer, Boards, Input } from './judge';
import type { Suspect } from './space/space';

/** Runs the program once. Undefined if it gave no answer, as after a crash or a time-out. */
export type Ask = (drops: Input) => Promise<Answer | undefined>;

/** The first drop, counted from 1, after which the program's board or score is wrong. */
export interface Where {
  readonly drop: number;
  readonly board: Boards;
}

export interface NamedMistake {
  /** A stable code. Two mistakes at once are joined by `+`. */
  readonly id: string;
  readonly message: Message;
  /** What the program has after the drop `where`. Undefined if `where` is, as when it only miscounts its tiles. */
  readonly state?: MonominoState;
  /** The mistaken rules, by which the name can be checked on any input. */
  readonly suspect: Suspect;
}

/** Each part is undefined where the evidence does not settle it. */
export interface Diagnosis {
  /** Given only with a mistake that predicts every answer. */
  readonly where?: Where;
  /** The situation in which the program goes wrong, with the counts that support it. */
  readonly when?: Message;
  readonly mistake?: NamedMistake;
}

export interface DiagnoseOptions {
  readonly seed: number;
  readonly ask: Ask;
}
