import type { Message } from '../../../core';
import { LANES, LINES, type Side } from '../../../game';
import type { Boards } from '../judge';
import type { Simulation } from './program';

/** Replaces phases. It is given those in force, so that a second change can build on a first. */
export type Change = (program: Simulation, side: Side) => Partial<Simulation>;

export function changed(program: Simulation, change: Change, side: Side): Simulation {
  return { ...program, ...change(program, side) };
}

/** One precise way of being wrong. Several may share an id and a sentence, as the forms that one mistake takes. */
export interface Mistake {
  readonly id: string;
  readonly says: (on: Boards) => Message;
  readonly change: Change;
  /** Set if it belongs to no board in particular, or can be on only one. The sentence then names no board. */
  readonly only?: Boards;
}

export function mistake(id: string, says: Mistake['says'], change: Change, only?: Boards): Mistake {
  return { id, says, change, only };
}

export const ALL_LINES = Array.from({ length: LINES }, (_, line) => line);
export const ALL_LANES = Array.from({ length: LANES }, (_, lane) => lane);

/** What a loop over the lanes leaves out if its start, end or step is off, or its index is fixed. */
export const LANES_LEFT_OUT: readonly (readonly number[])[] = [
  [3],
  [0],
  [1],
  [2],
  [2, 3],
  [0, 1],
  [1, 3],
  ...ALL_LANES.map((kept) => ALL_LANES.filter((lane) => lane !== kept)),
];

/** The same for a loop over the dark lines. */
export const LINES_LEFT_OUT: readonly (readonly number[])[] = [
  [5],
  [2],
  [3],
  [4],
  [4, 5],
  [2, 3],
  [3, 5],
  [2, 4],
  [3, 4, 5],
  [2, 3, 4],
];

export const laneBits = (lanes: readonly number[]): number => lanes.reduce((bits, lane) => bits | (1 << lane), 0);

export const lineCells = (lines: readonly number[]): number =>
  lines.reduce((cells, line) => cells | (0b1111 << (line * LANES)), 0);
