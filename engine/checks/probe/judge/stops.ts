// Findings for a game that crashes, hangs, or changes the size of its field.
import { msg, type Message } from '../../../core';
import { errorLineOf } from '../../shared';
import { quoted } from '../advice';
import type { ProbeFindingId } from '../finding-kinds';
import { linesOf, type Playback, type Stop } from '../protocol';
import type { Observed } from './lead';

export function stopMessage(stop: Stop, key: string): Message {
  if (stop.kind !== 'crash')
    return stop.kind === 'hang' ? msg('finding.hang', { key }) : msg('finding.resized', { key });
  const error = errorLineOf(stop.stderr);
  return msg('finding.crash', { key, how: stop.how, error: error?.text, place: error?.place });
}

/** Two stops have the same cause if the runtime names the same line, or else if the same kind of key led to them. */
export function stopCause({ trial, pictures, stop }: Playback): string | undefined {
  const place = stop?.kind === 'crash' ? errorLineOf(stop.stderr)?.place : undefined;
  const key = (trial.keys[pictures.length - 1] ?? 'fall')
    .replace(/ccw|flip/, 'cw')
    .replace(/down|drop/, 'fall')
    .replace('right', 'left');
  return stop && `${stop.kind} ${place ?? key}`;
}

export function stopId({ kind }: Stop): ProbeFindingId {
  return kind === 'resized' ? 'field-resized' : kind;
}

/** The reply that had the wrong size, if that is why the playback stopped. */
export function stopTranscript({ stop }: Playback): string[] {
  return stop?.kind === 'resized' ? [quoted('<', stop.line)] : [];
}

/** For stops that no learnt rules can draw. Each finding shows the lines that were sent. */
export function stopFindings(playbacks: readonly Playback[]): Observed[] {
  const onePerCause = new Map(playbacks.toReversed().map((playback) => [stopCause(playback), playback]));
  return [...onePerCause.values()].flatMap((playback) => {
    const { trial, pictures, stop } = playback;
    if (!stop) return [];
    const sent = quoted(
      '>',
      linesOf(trial)
        .slice(0, pictures.length + 1)
        .join(', '),
    );
    const message = stopMessage(stop, trial.keys[pictures.length - 1] ?? 'new');
    return [{ id: stopId(stop), message, transcript: [sent, ...stopTranscript(playback)] }];
  });
}
