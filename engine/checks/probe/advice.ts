import { FailureError, type Message } from '../../core';

/** Scripts read these in JSON. */
export type AdviceId =
  | 'no-reply'
  | 'no-flush'
  | 'extra-replies'
  | 'exits'
  | 'ragged-rows'
  | 'field-size'
  | 'field-not-empty'
  | 'stack-ignored'
  | 'pieces-ignored'
  | 'piece-not-drawn'
  | 'piece-does-not-fall'
  | 'sideways'
  | 'anticlockwise'
  | 'not-repeatable';

/** The adapter is at fault, so nothing can be said of the game. */
export class Advice extends FailureError {
  constructor(
    readonly id: AdviceId,
    message: Message,
    output: readonly string[] = [],
  ) {
    super('usage', message, 'mino probe', output);
  }
}

/** The game crashed or hung where the probe cannot go on without its answer. */
export class Halted extends Error {}
