import { isSameAnswer, type Rejection } from './judge';

/** What running a failing input again has shown. */
export interface Confirmation {
  /** Undefined if the program was only slow once, and then right. */
  readonly rejection: Rejection | undefined;
  /** Every run's outcome, where they were not all alike. Undefined stands for a right answer. */
  readonly outcomes?: readonly (Rejection | undefined)[];
  readonly wasSlowOnce: boolean;
}

function isAlike(a: Rejection | undefined, b: Rejection | undefined): boolean {
  return a?.cause === b?.cause && (a?.answer === undefined || isSameAnswer(a.answer, b?.answer));
}

const isTimeout = (rejection: Rejection | undefined): boolean => rejection?.cause === 'timeout';

/** Runs a failing input again, so that neither a slow start nor a chance answer is blamed on the input. */
export async function confirm(first: Rejection, again: () => Promise<Rejection | undefined>): Promise<Confirmation> {
  const second = await again();
  // A third wait for the whole limit would add little.
  if (isTimeout(first) && isTimeout(second)) return { rejection: first, wasSlowOnce: false };
  const all = [first, second, await again()];
  // A program near the limit is slow, and not erratic.
  if (all.filter(isTimeout).length > 1) return { rejection: all.find(isTimeout), wasSlowOnce: false };
  // One run that is too slow says more of the machine than of the program.
  const wasSlowOnce = all.filter(isTimeout).length === 1;
  const outcomes = wasSlowOnce ? all.filter((outcome) => !isTimeout(outcome)) : all;
  const rejection = outcomes.find((outcome) => outcome !== undefined);
  if (!rejection || outcomes.every((outcome) => isAlike(outcome, rejection))) return { rejection, wasSlowOnce };
  if (!outcomes.includes(undefined)) return { rejection, outcomes, wasSlowOnce };
  return { rejection: { ...rejection, verdict: 'not-repeatable', cause: 'not-repeatable' }, outcomes, wasSlowOnce };
}
