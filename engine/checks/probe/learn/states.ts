// Each piece's states, from turns in mid-air.
import { msg } from '../../../core';
import { boundsOf, CENTRED_SHAPES, isTetromino, moved, ROTATIONS, type Rotation, type XY } from '../../../game';
import { Advice } from '../advice';
import { onEmptyField, times, type Key, type Playback } from '../protocol';
import type { Session } from '../session';
import { isAlike, isSameCell, isSamePlace, offsetBetween, range, rotationsOf } from '../shapes';
import { toMiddle, type Spawn } from '../survey/spawns';

type Cells = readonly XY[];

/** One turn in mid-air. */
export interface FreeTurn {
  readonly turn: Rotation;
  readonly from: number;
  /** How far from the next state it lands. Undefined if it is not that state at all. */
  readonly offset: XY | undefined;
  readonly isIdle: boolean;
  readonly playback: Playback;
}

export interface LearntPiece extends Spawn {
  /** Clockwise, and all where the piece spawns. Two that repeat are listed twice, since their kicks may differ. */
  readonly states: readonly Cells[];
  readonly spawnState: number;
  readonly turns: readonly FreeTurn[];
}

export function stateAfter(turn: Rotation, from: number, count: number): number {
  return (from + (turn === 'cw' ? 1 : turn === 'flip' ? 2 : count - 1)) % count;
}

/** The states that eight turns went through. A piece that wanders never comes back, and is known by its shapes. */
function cycleOf(seen: readonly Cells[]): Cells[] {
  const repeats = (period: number, same: typeof isAlike): boolean =>
    seen.length > 4 && seen.every((cells, index) => same(cells, seen[index % period] ?? []));
  const period = [1, 2, 3, 4].find((each) => repeats(each, isSamePlace)) ?? (repeats(4, isAlike) ? 4 : 1);
  const cycle = seen.slice(0, period === 2 ? 4 : period);
  return cycle.every(({ length }) => length === seen[0]?.length) ? cycle : cycle.slice(0, 1);
}

/** The state that is usually called north: a tetromino flat side down, and the higher of two such. */
function northOf(letter: string, states: readonly Cells[]): number {
  if (!isTetromino(letter) || letter === 'O' || states.length !== 4) return 0;
  const flat = range(0, 3).filter((index) => isAlike(states[index] ?? [], CENTRED_SHAPES[letter].north));
  return flat.sort((a, b) => boundsOf(states[b] ?? []).top - boundsOf(states[a] ?? []).top)[0] ?? 0;
}

/** A piece's states, from where it was before and after each of eight presses of `key`, moved back to its spawn. */
export function statesFrom(spawn: Spawn, key: 'cw' | 'ccw', seen: readonly Cells[]): Omit<LearntPiece, 'turns'> {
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

  const asked = ROTATIONS.filter((turn) => keys.includes(turn)).flatMap((turn) =>
    range(0, count - 1).map((turns) => ({ turn, turns })),
  );
  const playbacks = await session.play(
    asked.map(({ turn, turns }) => onEmptyField(spawn.digit, way, times(turns, main), turn)),
  );
  const turns = asked.flatMap(({ turn, turns: before }, index): FreeTurn[] => {
    const playback = playbacks[index];
    const [start, end] = playback ? cellsIn(playback).slice(before) : [];
    if (!playback || !start || !end) return [];
    const from = (spawnState + (main === 'cw' ? before : count - before)) % count;
    const offset = offsetBetween(states[stateAfter(turn, from, count)] ?? [], end);
    return [{ turn, from, offset, isIdle: isSamePlace(start, end), playback }];
  });
  return { ...spawn, states, spawnState, turns };
}

/** Whether its states go round against the clock. Undefined where that cannot be seen. */
export function isBackwards({ states: [first = [], second = []] }: LearntPiece): boolean | undefined {
  const [, clockwise = [], , anticlockwise = []] = rotationsOf(first);
  const [isForwards, isReversed] = [isAlike(clockwise, second), isAlike(anticlockwise, second)];
  return isForwards === isReversed ? undefined : isReversed;
}

export function isDisplaced({ offset }: FreeTurn): boolean {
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
