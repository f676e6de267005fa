import type { Message, Scene } from '../../core';

/** One printed board and the right one, both in the orientation that the program used. */
export interface PrintedPair {
  /** From 1. Under the tetromino rules it counts pieces. */
  readonly drop: number;
  /** How many steps of the game had been played. */
  readonly steps: number;
  /** `green`, `blue`, or `board` for a tetromino field. */
  readonly board: string;
  /** Where the board starts in the prints, from 1. */
  readonly line: number;
  readonly isSame: boolean;
  readonly caption: Message;
  readonly yours: Scene;
  readonly right: Scene;
}

export interface Compared {
  /** The verdict in a sentence. */
  readonly message: Message;
  /** How the prints were read, and what they left unchecked. A sentence or two each. */
  readonly reading: readonly Message[];
  /** How many printed boards were compared. */
  readonly boards: number;
  /** Drawn on demand. The pairs are in the order of their drops, and `index` is below `boards`. */
  readonly pairAt: (index: number) => PrintedPair;
}

export interface Same extends Compared {
  readonly verdict: 'same';
  /** Present if the boards are right, but the prints end with a wrong answer. It is also the last of `reading`. */
  readonly wrongAnswer?: Message;
}

export interface Differs extends Compared {
  readonly verdict: 'differs';
  /** The first drop after which the prints show that a board is wrong, from 1. */
  readonly drop: number;
  /** A board's name, or `both`. */
  readonly board: string;
  /** The indices of the pairs that show it: one for each wrong board. */
  readonly firstWrong: readonly number[];
}

export interface Unreadable {
  readonly verdict: 'unreadable';
  /** What was looked for, and a print that would work. */
  readonly message: Message;
}

export type PrintsComparison = Same | Differs | Unreadable;
