import type { Model } from '../model';
import { isTurn, type Key } from '../protocol';
import type { Session } from '../session';

const MOST_STOPS = 3;

/** Leaves out a turn or a hold that keeps stopping the game, so that the other keys can still be tried. */
export function usable({ history }: Session, model: Model, keys: readonly Key[]): { model: Model; keys: Key[] } {
  const culprits = history.flatMap(({ trial, pictures, stop }) => (stop ? [trial.keys[pictures.length - 1]] : []));
  const isSound = (key: Key): boolean =>
    !(isTurn(key) || key === 'hold') || culprits.filter((other) => other === key).length < MOST_STOPS;
  return { model: model.with({ keys: model.spec.keys.filter(isSound) }), keys: keys.filter(isSound) };
}
