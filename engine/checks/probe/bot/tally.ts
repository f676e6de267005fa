// Counts the situations that the bot reached, so that the report claims no more than was tried.
import type { Knowledge } from '../knowledge';
import { eventIn } from '../model';
import { hasGap } from '../shapes';

export type Tally = Record<'pieces' | 'atWalls' | 'inStack' | 'singles' | 'multiples' | 'splits', number>;

export function tallyOf({ model, played = [], sightings }: Knowledge): Tally {
  const blocked = sightings.filter(({ fits }) => !fits([0, 0]));
  const atWalls = blocked.filter(({ push }) => push[0] !== 0).length;
  const clears = played.flatMap(({ trial, pictures }) => {
    const results = model.run(trial);
    const step = results.findIndex((result) => eventIn(result, 'locked'));
    const [before, rows] = [results[step - 1], eventIn(results[step], 'cleared')?.rows];
    return rows && before && pictures[step - 1]?.board === model.boardOf(before.state) ? [rows] : [];
  });
  const singles = clears.filter(({ length }) => length === 1).length;
  const splits = clears.filter(hasGap).length;
  return {
    pieces: played.length,
    atWalls,
    inStack: blocked.length - atWalls,
    singles,
    multiples: clears.length - singles - splits,
    splits,
  };
}
