// The first trials: what lowers a piece, where each piece spawns, and whether `new` chooses the pieces and the stack.
import { msg } from '../../../core';
import { boundsOf, CENTRED_SHAPES, moved, type XY } from '../../../game';
import type { Picture } from '../../shared';
import { Advice, transcriptOf } from '../advice';
import type { Frame } from '../frame';
import { DIGITS, onEmptyField, times, type Key, type Playback } from '../protocol';
import type { Session } from '../session';
import { isSamePiece, isSamePlace } from '../shapes';

export interface Spawn {
  readonly digit: string;
  readonly letter: string;
  readonly cells: readonly XY[];
}

/** The key that lowers a piece by one row. A game may have neither. */
export type Descent = 'fall' | 'down' | undefined;

export const MAX_CELLS = 16;
/** Enough falls to bring a piece that spawns above the picture into it. */
export const MAX_HIDDEN_FALLS = 10;
const SPARE_LETTERS = 'ABCDEFGHKM';

export function lowering(descent: Descent, rows: number): Key[] {
  return descent ? times(rows, descent) : [];
}

function intoPicture({ height }: Frame, descent: Descent): Key[] {
  return lowering(descent, Math.min(height - 1, MAX_HIDDEN_FALLS));
}

export async function findDescent(session: Session): Promise<Descent> {
  for (const key of ['fall', 'down'] as const) {
    const [playback] = await session.playRequired([onEmptyField('0', intoPicture(session.frame, key))]);
    if (new Set(playback?.pictures.map(({ board }) => board)).size > 1) return key;
  }
  return undefined;
}

/** The usual letter for a tetromino, or else a spare one. */
export function letterFor(cells: readonly XY[], others: readonly Spawn[]): string {
  const usual = Object.entries(CENTRED_SHAPES).find(([, { north }]) => isSamePiece(north, cells))?.[0];
  return [usual ?? [], ...SPARE_LETTERS].flat().find((name) => others.every(({ letter }) => letter !== name)) ?? 'A';
}

/** The first step, from `start` on, after which the tiles that are not in `stack` fall one row without changing shape. */
function firstWholePiece(
  frame: Frame,
  { pictures }: Playback,
  stack: Picture,
  start = 0,
): { step: number; cells: XY[] } | undefined {
  const seen = pictures.map(({ board }) => frame.minus(board, stack));
  const step = seen.findIndex(
    (cells, at) => at >= start && cells.length > 0 && isSamePlace(moved(cells, 0, -1), seen[at + 1] ?? []),
  );
  const cells = seen[step];
  return cells && { step, cells };
}

/** A piece may spawn above the picture, so its place is counted back from where it is first seen whole. */
function spawnIn(frame: Frame, playback: Playback): XY[] {
  const seen = playback.pictures.map(({ board }) => frame.minus(board));
  const [first = []] = seen;
  const whole = firstWholePiece(frame, playback, frame.empty);
  if (whole && whole.cells.length <= MAX_CELLS) return moved(whole.cells, 0, whole.step);
  const isOnFloor = first.some(([, y]) => y === 0);
  if (first.length > MAX_CELLS || (isOnFloor && boundsOf(first).top > frame.height / 2))
    throw new Advice('field-not-empty', msg('advice.notEmpty'), transcriptOf(frame, 0, playback));
  if (seen.slice(0, frame.height >> 1).every(({ length }) => length === 0))
    throw new Advice('piece-not-drawn', msg('advice.notDrawn'), transcriptOf(frame, 0, playback));
  if (playback.trial.keys.length === 0) return first;
  throw new Advice('piece-does-not-fall', msg('advice.doesNotFall'), transcriptOf(frame, 1, playback));
}

/** The first piece of `new 0` to `new 6`, without repeats, and whether a new process gives the same ones. */
export async function findSpawns(
  session: Session,
  descent: Descent,
): Promise<{ spawns: Spawn[]; isRepeatable: boolean }> {
  const { frame } = session;
  const trials = Array.from(DIGITS, (digit) => onEmptyField(digit, intoPicture(frame, descent)));
  const playbacks = (await session.playRequired(trials)).filter(({ pictures }) => pictures.length > 0);
  const spawns: Spawn[] = [];
  for (const playback of playbacks) {
    const cells = spawnIn(frame, playback);
    if (!spawns.some((other) => isSamePlace(other.cells, cells)))
      spawns.push({ digit: playback.trial.pieces, letter: letterFor(cells, spawns), cells });
  }
  const again = await session.playInNewProcess(playbacks.map(({ trial }) => trial).reverse());
  const boardsOf = (all: readonly Playback[]): string =>
    all.flatMap(({ pictures }) => pictures.map(({ board }) => board)).join();
  return { spawns, isRepeatable: boardsOf(playbacks) === boardsOf(again.reverse()) };
}

/** False if some piece after a lock is seen to be another one than `new` asked for. */
export async function dealsInOrder(session: Session, spawns: readonly Spawn[], lock: readonly Key[]): Promise<boolean> {
  const { frame } = session;
  const orders = spawns.map((_, first) =>
    [0, 1, 2, 3].flatMap((later) => spawns[(first + later) % spawns.length] ?? []),
  );
  const onePiece = [...times(frame.height, 'fall'), ...lock];
  const playbacks = await session.play(
    orders.map((order) => onEmptyField(order.map(({ digit }) => digit).join(''), ...order.map(() => onePiece))),
  );
  return playbacks.every((playback, index) => {
    let [stack, start] = [frame.empty, 0];
    for (const { cells } of orders[index] ?? []) {
      const whole = firstWholePiece(frame, playback, stack, start);
      if (!whole || frame.heightOf(stack) > frame.height / 2) break;
      if (!isSamePiece(whole.cells, cells)) return false;
      const room = frame.fallDistance(stack, whole.cells);
      [stack, start] = [frame.with(stack, moved(whole.cells, 0, -room)), whole.step + room];
    }
    return true;
  });
}

/** False if `new` ignores the stack. A stack in the wrong place is a mistake in the adapter. */
export async function setsStack(session: Session, descent: Descent): Promise<boolean> {
  const { frame } = session;
  const stack = ['##.', '#'].map((row) => row.padEnd(frame.width, '.'));
  const [playback] = await session.playRequired([{ pieces: '0', stack, keys: lowering(descent, 1) }]);
  const boards = playback?.pictures.map(({ board }) => board) ?? [];
  if (!playback || boards.every((board) => !board.slice(0, 2 * frame.width).includes('#'))) return false;
  const step = boards.findIndex((board) => !board.startsWith(stack.join('')));
  if (step === -1) return true;
  throw new Advice('stack-ignored', msg('advice.stackMisplaced'), transcriptOf(frame, step, playback));
}

/** The keys that bring a piece to the middle of an empty field, and how far they move it. */
export function toMiddle(
  frame: Frame,
  cells: readonly XY[],
  keys: readonly Key[],
  descent: Descent,
): { way: Key[]; dx: number; dy: number } {
  const { left, right, bottom, top } = boundsOf(cells);
  const wanted = Math.trunc((frame.width - 1 - left - right) / 2);
  const side = wanted < 0 ? 'left' : 'right';
  const dx = keys.includes(side) ? wanted : 0;
  const falls = lowering(descent, Math.round((bottom + top - frame.height) / 2));
  return { way: [...falls, ...times(Math.abs(dx), side)], dx, dy: -falls.length };
}
