import { FailureError, type Message } from '../../core';
import { Frame } from './frame';
import { linesOf, type Playback } from './protocol';
import { range } from './shapes';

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
  | 'piece-not-drawn'
  | 'piece-does-not-fall'
  | 'sideways'
  | 'anticlockwise'
  | 'not-repeatable';

/** The replies cannot be used, so there is no verdict. `output` holds the lines that show the problem. */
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

const MAX_QUOTED = 3000;

/** A line that was sent (`>`) or received (`<`), for the output of an advice. */
export function quoted(direction: '>' | '<', line: string): string {
  return `${direction} ${line.slice(0, MAX_QUOTED)}`;
}

/** The lines that were sent up to a step, and the reply to that step in each playback. */
export function transcriptOf(frame: Frame, step: number, ...playbacks: readonly Playback[]): string[] {
  const sent = playbacks.slice(0, 1).flatMap(({ trial }) => linesOf(trial).slice(0, step + 1));
  const replies = playbacks
    .flatMap(({ pictures }) => pictures[step] ?? [])
    .map(({ board, score, badScore, isOver }) => {
      const rows = range(0, frame.height - 1).map((y) => board.slice(y * frame.width, (y + 1) * frame.width));
      return `${rows.reverse().join('/')} ${score ?? badScore ?? '-'}${isOver ? ' over' : ''}`;
    });
  return [quoted('>', sent.join(', ')), ...replies.map((reply) => quoted('<', reply))];
}
