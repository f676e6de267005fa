import { linesOf, type Key, type Playback } from '../protocol';

/**
 * A game may count fewer rotations as spins than the rules do. So a drop has lost a spin only if the same moves scored
 * more when another key locked the piece. `step` is the drop's.
 */
export function scoresMoreWithoutDrop(
  { trial, pictures }: Playback,
  step: number,
  history: readonly Playback[],
): boolean {
  const start = (keys: readonly Key[]): string => linesOf({ ...trial, keys: keys.slice(0, step - 1) }).join();
  const dropped = pictures[step];
  return history.some(
    (other) =>
      other.pictures[step]?.board === dropped?.board &&
      (other.pictures[step]?.score ?? 0) > (dropped?.score ?? 0) &&
      other.trial.stack.join() === trial.stack.join() &&
      start(other.trial.keys) === start(trial.keys),
  );
}
