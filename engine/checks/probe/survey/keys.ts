// Which keys a game has, and what happens at its walls. These trials work with whatever piece the game deals.
import { msg } from '../../../core';
import { moved } from '../../../game';
import { Advice, transcriptOf } from '../advice';
import { isDescent, KEYS, onEmptyField, times, type Key } from '../protocol';
import type { Session } from '../session';
import { isSamePlace } from '../shapes';
import type { Spawn } from './spawns';

export const SIDES = ['left', 'right'] as const;

export interface KeySurvey {
  /** The keys that the adapter does not answer with `?`, except the idle ones. */
  readonly keys: readonly Key[];
  /** Keys that the adapter accepts and that do nothing. */
  readonly idleKeys: readonly Key[];
}

/** `way` brings a piece to mid-air. */
export async function surveyKeys(session: Session, way: readonly Key[]): Promise<KeySurvey> {
  const { frame } = session;
  const [keys, idleKeys]: [Key[], Key[]] = [[], []];
  for (const key of KEYS) {
    // If the reply to this last key arrives in place of `key`'s, then `key` got no reply, and did not hang the game.
    const [playback] = await session.play([onEmptyField('0', way, key, way.slice(0, 1))]);
    const [before, after, next] = playback?.pictures.slice(way.length) ?? [];
    if (!playback || !before || !after) continue;
    const cells = frame.minus(before.board);
    const hasMovedBy = (dx: number, dy: number): boolean => isSamePlace(frame.minus(after.board), moved(cells, dx, dy));
    if (!next && playback.stop?.kind === 'hang' && hasMovedBy(0, -1))
      throw new Advice('no-reply', msg('advice.noReply', { line: key }));
    if (after.isRefused) continue;
    const dx = key === 'left' ? -1 : key === 'right' ? 1 : 0;
    if (dx !== 0 && hasMovedBy(-dx, 0))
      throw new Advice('sideways', msg('advice.sideways', { key }), transcriptOf(frame, way.length + 1, playback));
    const mustMove = isDescent(key) || (dx !== 0 && frame.fits(frame.empty, moved(cells, dx, 0)));
    (mustMove && hasMovedBy(0, 0) ? idleKeys : keys).push(key);
  }
  return { keys, idleKeys };
}

/** `wrapping` if a piece that leaves by one wall comes in by the other, and `none` if it can leave by both. */
export type Walls = 'solid' | 'wrapping' | 'none';

export async function surveyWalls(session: Session, way: readonly Key[], keys: readonly Key[]): Promise<Walls> {
  const { width, empty } = session.frame;
  if (!SIDES.every((side) => keys.includes(side))) return 'solid';
  const playbacks = await session.play(SIDES.map((side) => onEmptyField('0', way, times(width, side))));
  const kinds = playbacks.map(({ pictures, stop }): Walls => {
    const [last, previous] = [pictures.at(-1)?.board, pictures.at(-2)?.board];
    if (!stop && last === empty) return 'none';
    return !stop && last === pictures[way.length]?.board && last !== previous ? 'wrapping' : 'solid';
  });
  return (kinds[0] === kinds[1] && kinds[0]) || 'solid';
}

/** Some games let a new piece move sideways only after it has fallen a few rows. This counts those rows. */
export async function countFallsBeforeSteering(
  session: Session,
  spawns: readonly Spawn[],
  way: readonly Key[],
  keys: readonly Key[],
): Promise<number> {
  if (!SIDES.every((side) => keys.includes(side))) return 0;
  const rounds = way.flatMap((descent): Key[] => [...SIDES, descent]);
  const playbacks = await session.play(spawns.map(({ digit }) => onEmptyField(digit, rounds)));
  const counts = playbacks.map(({ pictures }) =>
    way.findLastIndex((_, round) => {
      const [before, ...after] = pictures.slice(3 * round, 3 * round + 3).map(({ board }) => board);
      return before?.includes('#') && after.length === 2 && after.every((board) => board === before);
    }),
  );
  return Math.max(-1, ...counts) + 1;
}
