import equal from 'fast-deep-equal';
import { msg } from '../../core';
import { Advice, transcriptOf } from './advice';
import type { Playback } from './protocol';
import type { Session } from './session';

/**
 * Plays the trials again in a new process and in reverse order, which also shows what `new` fails to reset.
 * Returns advice if some reply differs.
 */
export async function findUnrepeatable(session: Session, playbacks: readonly Playback[]): Promise<Advice | undefined> {
  const earlier = playbacks.filter(({ stop }) => !stop).toReversed();
  const later = await session.playInNewProcess(earlier.map(({ trial }) => trial));
  // The picture of a game over is never used, so it may differ.
  const seen = ({ pictures }: Playback, step: number): unknown => pictures[step]?.isOver || pictures[step];
  for (const [index, again] of later.entries()) {
    const first = earlier[index] ?? again;
    const step = again.pictures.findIndex((_, at) => !equal(seen(first, at), seen(again, at)));
    if (step === -1) continue;
    const isScore = first.pictures[step]?.board === again.pictures[step]?.board;
    const message = msg('advice.notRepeatable', { isScore });
    return new Advice('not-repeatable', message, transcriptOf(session.frame, step, first, again));
  }
  return undefined;
}
