import type { Model } from '../model';
import { isRotation, type Key } from '../protocol';
import type { Session } from '../session';

const MAX_STOPS = 3;

/** Leaves out a rotation or hold key that keeps crashing or hanging the game, so that the other keys can be tried. */
export function usable({ history }: Session, model: Model, keys: readonly Key[]): { model: Model; keys: Key[] } {
  const stoppingKeys = history.flatMap(({ trial, pictures, stop }) => (stop ? [trial.keys[pictures.length - 1]] : []));
  const isSafe = (key: Key): boolean =>
    !(isRotation(key) || key === 'hold') || stoppingKeys.filter((other) => other === key).length < MAX_STOPS;
  return { model: model.with({ keys: model.spec.keys.filter(isSafe) }), keys: keys.filter(isSafe) };
}
