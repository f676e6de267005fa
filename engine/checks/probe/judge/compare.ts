// Finds where a game first differs from some rules, and what the difference is about.
import { boundsOf, cellsAt } from '../../../game';
import { eventIn, type Model, type ModelStep } from '../model';
import { isDescent, isRotation, type Key, type Playback, type Snapshot } from '../protocol';

export type Topic = 'spawn' | 'move' | 'turn' | 'lock' | 'clear' | 'hold' | 'ceiling' | 'end' | 'score';

/** Differences that are well-known mistakes. */
export type KnownBug = 'spawn-before-clear' | 'top-row-not-cleared' | 'spin-lost-by-drop';

export interface Difference {
  readonly step: number;
  readonly topic: Topic | KnownBug;
}

/**
 * How the piece got here. While it is above the picture, a later difference may be due to something that was not seen.
 */
type PieceHistory = 'fresh' | 'held' | 'seen' | 'moved-unseen';

function endTopic(model: Model, before: ModelStep | undefined, result: ModelStep): Difference['topic'] {
  const [locked, spawned] = [eventIn(result, 'locked'), eventIn(result, 'spawned')];
  if (!before || !locked || !spawned || result.state.over || !eventIn(result, 'cleared')) return 'end';
  const { frame, spec, variant } = model;
  const uncleared = frame.with(model.stackOf(before.state), locked.cells);
  // A game that ends by the height of its stack may measure that before the clear, and be sound.
  const isTooHigh = spec.ends.topRows > 0 && frame.heightOf(uncleared) > spec.field.visible - spec.ends.topRows;
  const isInSight = locked.cells.every((cell) => frame.shows(cell));
  if (!isInSight || isTooHigh || frame.fits(uncleared, cellsAt(variant, spawned))) return 'end';
  return frame.fullRows(uncleared).includes(frame.height - 1) ? 'top-row-not-cleared' : 'spawn-before-clear';
}

function boardTopic(
  model: Model,
  result: ModelStep,
  picture: Snapshot,
  key: Key | undefined,
  past: PieceHistory,
): Topic {
  if (key === undefined) return 'spawn';
  if (key === 'hold') return 'hold';
  if (past === 'moved-unseen') return 'ceiling';
  if (eventIn(result, 'locked')) {
    if (boundsOf(eventIn(result, 'locked')?.cells ?? []).top >= model.frame.height) return 'ceiling';
    const [stack, { frame }] = [model.stackOf(result.state), model];
    const added = frame.minus(picture.board, stack);
    const isStackRight = frame.minus(stack, picture.board).length === 0 && added.every(([, y]) => y > frame.height / 2);
    return isStackRight && added.length > 0 ? 'spawn' : eventIn(result, 'cleared') ? 'clear' : 'lock';
  }
  if (past !== 'seen') return past === 'held' ? 'hold' : 'spawn';
  return isRotation(key) ? 'turn' : isDescent(key) ? 'lock' : 'move';
}

function historyAfter(model: Model, result: ModelStep, key: Key | undefined, past: PieceHistory): PieceHistory {
  const isInSight = model.cellsOf(result.state).every((cell) => model.frame.shows(cell));
  if (isInSight) return 'seen';
  if (eventIn(result, 'spawned')) return key === 'hold' ? 'held' : 'fresh';
  return isDescent(key) ? past : 'moved-unseen';
}

/** The first difference in the score, if any comes earlier, and the first in the picture. */
export function differencesOf(model: Model, { trial, pictures }: Playback): Difference[] {
  const found: Difference[] = [];
  const { ends, field } = model.spec;
  // Some games look at the stack's height after every key, and others only after a lock.
  const startsTooHigh = ends.topRows > 0 && trial.stack.length > field.visible - ends.topRows;
  let [before, past]: [ModelStep | undefined, PieceHistory] = [undefined, 'fresh'];
  for (const [step, picture] of pictures.entries()) {
    const key = trial.keys[step - 1];
    const result: ModelStep | undefined = before && key ? model.step(before.state, key) : model.start(trial);
    if (!result || (picture.isOver && (result.state.over || startsTooHigh))) break;
    if (picture.isOver || result.state.over)
      return [...found, { step, topic: past === 'moved-unseen' ? 'ceiling' : endTopic(model, before, result) }];
    if (picture.board !== model.boardOf(result.state))
      return [...found, { step, topic: boardTopic(model, result, picture, key, past) }];

    const earlier = pictures[step - 1]?.score;
    if (found.length === 0 && before && picture.score !== undefined && earlier !== undefined) {
      const surplus = picture.score - earlier - (result.state.score - before.state.score);
      const isSpinLost =
        surplus < 0 &&
        key === 'drop' &&
        eventIn(result, 'spun') &&
        scoredAsNoSpin(model, before, picture.score - earlier);
      if (surplus !== 0) found.push({ step, topic: isSpinLost ? 'spin-lost-by-drop' : 'score' });
    }
    [before, past] = [result, historyAfter(model, result, key, past)];
  }
  return found;
}

/** Whether the drop scored what it would have scored without a spin. */
function scoredAsNoSpin(model: Model, { state }: ModelStep, points: number): boolean {
  return model.step({ ...state, rotationMisses: null }, 'drop')?.state.score === state.score + points;
}

export function isAboutScore({ topic }: Difference): boolean {
  return topic === 'score' || topic === 'spin-lost-by-drop';
}

export function picturesMatch(model: Model, playback: Playback): boolean {
  return differencesOf(model, playback).every(isAboutScore);
}

/** A candidate is tested in full only if it explains one of this many sampled failures of the best model so far. */
const MISSES_SAMPLED = 16;

export interface Fit {
  readonly model: Model;
  readonly misses: number;
}

/** The first of the candidates that the fewest playbacks contradict. */
export function bestFit(
  first: Model,
  others: Iterable<Model>,
  playbacks: readonly Playback[],
  agrees: (model: Model, playback: Playback) => boolean = picturesMatch,
): Fit {
  let best = first;
  let missed = playbacks.filter((playback) => !agrees(first, playback));
  const order = [...playbacks];
  for (const model of others) {
    if (missed.length === 0) break;
    const stride = Math.ceil(missed.length / MISSES_SAMPLED);
    if (!missed.some((playback, index) => index % stride === 0 && agrees(model, playback))) continue;
    const own: Playback[] = [];
    for (const [index, playback] of order.entries()) {
      if (agrees(model, playback)) continue;
      // A playback that refutes one candidate is likely to refute the next, so move it to the front.
      order.unshift(...order.splice(index, 1));
      if (own.push(playback) >= missed.length) break;
    }
    if (own.length < missed.length) [best, missed] = [model, own];
  }
  return { model: best, misses: missed.length };
}
