// Each piece's states, from rotations in mid-air.
import { msg } from '../../../core';
import { boundsOf, CENTRED_SHAPES, isTetromino, moved, ROTATIONS, type Rotation, type XY } from '../../../game';
import { Advice } from '../advice';
import { onEmptyField, times, type Key, type Playback } from '../protocol';
import type { Session } from '../session';
import { hasSameShape, isSameCell, isSamePlace, offsetBetween, range, rotationsOf } from '../shapes';
import { toMiddle, type Spawn } from '../survey/spawns';

type Cells = readonly XY[];

/** One rotation in mid-air. */
export interface FreeRotation {
  readonly rotation: Rotation;
  readonly from: number;
  /** The offset from where the next state should be. Undefined if the piece has another shape. */
  readonly offset: XY | undefined;
  readonly isIdle: boolean;
  readonly playback: Playback;
}

export interface LearntPiece extends Spawn {
  /**
   * In clockwise order, each placed at the spawn. A piece with two states lists them twice, since their kicks may
   * differ.
   */
  readonly states: readonly Cells[];
  readonly spawnState: number;
  readonly rotations: readonly FreeRotation[];
}

export function stateAfter(rotation: Rotation, from: number, count: number): number {
  return (from + (rotation === 'cw' ? 1 : rotation === 'flip' ? 2 : count - 1)) % count;
}

/**
 * The states seen in eight rotations. A piece that drifts never returns to the same cells, so its shapes are compared
 * instead.
 */
function cycleOf(seen: readonly Cells[]): Cells[] {
  const repeats = (period: number, same: typeof hasSameShape): boolean =>
    seen.length > 4 && seen.every((cells, index) => same(cells, seen[index % period] ?? []));
  const period = [1, 2, 3, 4].find((each) => repeats(each, isSamePlace)) ?? (repeats(4, hasSameShape) ? 4 : 1);
  const cycle = seen.slice(0, period === 2 ? 4 : period);
  return cycle.every(({ length }) => length === seen[0]?.length) ? cycle : cycle.slice(0, 1);
}

/** The state that is usually called north: a tetromino flat side down, and the higher of two such. */
function northOf(letter: string, states: readonly Cells[]): number {
  if (!isTetromino(letter) || letter === 'O' || states.length !== 4) return 0;
  const flat = range(0, 3).filter((index) => hasSameShape(states[index] ?? [], CENTRED_SHAPES[letter].north));
  return flat.sort((a, b) => boundsOf(states[b] ?? []).top - boundsOf(states[a] ?? []).top)[0] ?? 0;
}

/** A piece's states, from where it was before and after each of eight presses of `key`, moved back to its spawn. */
export function statesFrom(spawn: Spawn, key: 'cw' | 'ccw', seen: readonly Cells[]): Omit<LearntPiece, 'rotations'> {
  const cycle = seen.length > 0 ? cycleOf(seen) : [spawn.cells];
  const count = cycle.length;
  const clockwise = key === 'cw' ? cycle : cycle.map((_, index) => cycle[(count - index) % count] ?? []);
  const north = northOf(spawn.letter, clockwise);
  return {
    ...spawn,
    states: [...clockwise.slice(north), ...clockwise.slice(0, north)],
    spawnState: (count - north) % count,
  };
}

async function learnPiece(session: Session, spawn: Spawn, keys: readonly Key[]): Promise<LearntPiece> {
  const { frame } = session;
  const main = keys.includes('cw') ? 'cw' : 'ccw';
  const { way, dx, dy } = toMiddle(frame, spawn.cells, keys, 'fall');
  const cellsIn = ({ pictures }: Playback): Cells[] =>
    pictures.slice(way.length).map(({ board }) => moved(frame.minus(board), -dx, -dy));
  const [rotated] = keys.includes(main) ? await session.play([onEmptyField(spawn.digit, way, times(8, main))]) : [];
  const { states, spawnState } = statesFrom(spawn, main, rotated ? cellsIn(rotated) : []);
  const count = states.length;

  const asked = ROTATIONS.filter((rotation) => keys.includes(rotation)).flatMap((rotation) =>
    range(0, count - 1).map((rotations) => ({ rotation, rotations })),
  );
  const playbacks = await session.play(
    asked.map(({ rotation, rotations }) => onEmptyField(spawn.digit, way, times(rotations, main), rotation)),
  );
  const rotations = asked.flatMap(({ rotation, rotations: before }, index): FreeRotation[] => {
    const playback = playbacks[index];
    const [start, end] = playback ? cellsIn(playback).slice(before) : [];
    if (!playback || !start || !end) return [];
    const from = (spawnState + (main === 'cw' ? before : count - before)) % count;
    const offset = offsetBetween(states[stateAfter(rotation, from, count)] ?? [], end);
    return [{ rotation, from, offset, isIdle: isSamePlace(start, end), playback }];
  });
  return { ...spawn, states, spawnState, rotations };
}

/** Whether the piece's states are in anticlockwise order. Undefined if the piece is too symmetric to tell. */
export function isBackwards({ states: [first = [], second = []] }: LearntPiece): boolean | undefined {
  const [, clockwise = [], , anticlockwise = []] = rotationsOf(first);
  const [isForwards, isReversed] = [hasSameShape(clockwise, second), hasSameShape(anticlockwise, second)];
  return isForwards === isReversed ? undefined : isReversed;
}

export function isDisplaced({ offset }: FreeRotation): boolean {
  return offset !== undefined && !isSameCell(offset, [0, 0]);
}

export async function learnStates(
  session: Session,
  spawns: readonly Spawn[],
  keys: readonly Key[],
): Promise<LearntPiece[]> {
  const pieces: LearntPiece[] = [];
  for (const spawn of spawns) pieces.push(await learnPiece(session, spawn, keys));
  const senses = pieces.map(isBackwards);
  if (senses.includes(true) && !senses.includes(false))
    throw new Advice('anticlockwise', msg('advice.anticlockwise', { key: keys.includes('cw') ? 'cw' : 'ccw' }));
  return pieces;
}
