// The first questions: which keys and pieces there are, and whether the adapter can be believed.
import equal from 'fast-deep-equal';
import { msg } from '../../../core';
import { boundsOf, CENTRED_SHAPES, moved, type XY } from '../../../game';
import { Advice } from '../advice';
import type { Frame } from '../frame';
import { DIGITS, KEYS, linesOf, onEmptyField, times, type Key, type Playback } from '../protocol';
import type { Session } from '../session';
import { isSamePiece, isSamePlace } from '../shapes';

export interface Spawn {
  readonly digit: string;
  readonly letter: string;
  readonly cells: readonly XY[];
}

const SPARE_LETTERS = 'ABCDEFG';
const MOST_CELLS = 16;

/** Plays them again in a new process and in another order, so that what `new` fails to reset shows too. */
export async function checkRepeatable(session: Session, playbacks: readonly Playback[]): Promise<void> {
  const earlier = playbacks.filter(({ stop }) => !stop).toReversed();
  const later = await session.playAfresh(earlier.map(({ trial }) => trial));
  // What a game shows once it is over is never looked at.
  const seen = ({ pictures }: Playback, step: number): unknown => pictures[step]?.isOver || pictures[step];
  for (const [index, again] of later.entries()) {
    const first = earlier[index] ?? again;
    const step = again.pictures.findIndex((_, at) => !equal(seen(first, at), seen(again, at)));
    if (step === -1) continue;
    const isScore = first.pictures[step]?.board === again.pictures[step]?.board;
    const sent = linesOf(again.trial).slice(0, step + 1);
    throw new Advice('not-repeatable', msg('advice.notRepeatable', { isScore }), [
      `> ${sent.join(', ').slice(0, 500)}`,
    ]);
  }
}

/** A piece may start above the picture. Once it falls without growing it is all in sight, and the falls are counted back. */
function spawnIn(frame: Frame, { pictures }: Playback): XY[] {
  const seen = pictures.map(({ board }) => frame.minus(board));
  const step = seen.findIndex((cells, at) => cells.length > 0 && isSamePlace(moved(cells, 0, -1), seen[at + 1] ?? []));
  const [first = [], cells] = [seen[0], seen[step]];
  if (cells && cells.length <= MOST_CELLS) return moved(cells, 0, step);
  const isOnFloor = first.some(([, y]) => y === 0);
  if (first.length > MOST_CELLS || (isOnFloor && boundsOf(first).top > frame.height / 2))
    throw new Advice('field-not-empty', msg('advice.notEmpty'));
  if (seen.slice(0, frame.height >> 1).every(({ length }) => length === 0))
    throw new Advice('piece-not-drawn', msg('advice.notDrawn'));
  throw new Advice('piece-does-not-fall', msg('advice.doesNotFall'));
}

export async function learnSpawns(session: Session): Promise<[Spawn, ...Spawn[]]> {
  const { frame } = session;
  const falls = times(frame.height - 1, 'fall');
  const played = await session.playAll(Array.from(DIGITS, (digit) => onEmptyField(digit, falls)));
  const playbacks = played.filter(({ pictures }) => pictures.length > 0);
  await checkRepeatable(session, playbacks);

  const spawns: Spawn[] = [];
  for (const playback of playbacks) {
    const cells = spawnIn(frame, playback);
    if (spawns.some((other) => isSamePlace(other.cells, cells))) continue;
    const usual = Object.entries(CENTRED_SHAPES).find(([, { north }]) => isSamePiece(north, cells))?.[0];
    const letter = [usual ?? [], ...SPARE_LETTERS]
      .flat()
      .find((name) => spawns.every((other) => other.letter !== name));
    spawns.push({ digit: playback.trial.pieces, letter: letter ?? 'A', cells });
  }
  const [first, ...others] = spawns;
  if (!first || others.length === 0) throw new Advice('pieces-ignored', msg('advice.piecesIgnored'));
  return [first, ...others];
}

export async function checkStack(session: Session, { digit }: Spawn): Promise<void> {
  const { frame } = session;
  const stack = ['##.', '#'].map((row) => row.padEnd(frame.width, '.'));
  const trials = [{ pieces: digit, stack, keys: times(1, 'fall') }, onEmptyField(digit, 'fall')];
  const [given, bare] = await session.playAll(trials);
  const tiles = frame.minus(frame.boardOf(stack));
  const isShown = bare?.pictures.every(({ board }, step) => given?.pictures[step]?.board === frame.with(board, tiles));
  if (!isShown || given?.pictures[0]?.board === bare?.pictures[0]?.board)
    throw new Advice('stack-ignored', msg('advice.stackIgnored'), [`> ${trials.flatMap(linesOf)[0]}`]);
}

/** The keys that bring a piece to the middle of an empty field. */
export function toMiddle(frame: Frame, { cells }: Spawn, keys: readonly Key[]): { way: Key[]; dx: number; dy: number } {
  const { left, right, bottom, top } = boundsOf(cells);
  const wanted = Math.trunc((frame.width - 1 - left - right) / 2);
  const side = wanted < 0 ? 'left' : 'right';
  const dx = keys.includes(side) ? wanted : 0;
  const falls = Math.max(0, Math.round((bottom + top - frame.height) / 2));
  return { way: [...times(falls, 'fall'), ...times(Math.abs(dx), side)], dx, dy: -falls };
}

/** The keys that the adapter does not answer with `?`. */
export async function learnKeys(session: Session, spawn: Spawn): Promise<Key[]> {
  const { frame } = session;
  const { way, dy } = toMiddle(frame, spawn, []);
  const cells = moved(spawn.cells, 0, dy);
  const keys: Key[] = [];
  for (const key of KEYS) {
    // A reply to the `fall` after it tells a key that gets no reply from one that hangs.
    const [playback] = await session.play([onEmptyField(spawn.digit, way, key, 'fall')]);
    const [picture, next] = playback?.pictures.slice(way.length + 1) ?? [];
    if (
      picture &&
      !next &&
      playback?.stop?.kind === 'hang' &&
      picture.board === frame.with(frame.empty, moved(cells, 0, -1))
    )
      throw new Advice('no-reply', msg('advice.noReply', { line: key }));
    if (!picture || picture.isRefused) continue;
    keys.push(key);
    const dx = key === 'left' ? -1 : key === 'right' ? 1 : 0;
    const hasRoom = dx !== 0 && frame.fits(frame.empty, moved(cells, dx, 0));
    if (hasRoom && [0, -dx].some((wrong) => isSamePlace(frame.minus(picture.board), moved(cells, wrong, 0))))
      throw new Advice('sideways', msg('advice.sideways', { key }));
  }
  return keys;
}
