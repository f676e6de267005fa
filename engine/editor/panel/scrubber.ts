import { countBefore, type GameDocument, type Landmark } from '../../game';

export interface ScrubberMark {
  readonly kind: Landmark;
  readonly index: number;
}

/** A slider is a few hundred pixels wide. More marks of one kind than this would overlap, so they are left out. */
const MAX_MARKS = 40;

export function firstFrom(indices: readonly number[], least: number): number | undefined {
  return indices[countBefore(indices, (index) => index < least)];
}

/** Failures are never left out: if there are many, one mark stands for several nearby ones. */
export function scrubberMarks({ landmarks, entries }: GameDocument): ScrubberMark[] {
  const stretch = Math.ceil(entries.length / MAX_MARKS);
  const failed: number[] = [];
  for (let at = firstFrom(landmarks.failed, 0); at !== undefined; at = firstFrom(landmarks.failed, at + stretch))
    failed.push(at);
  const sparse = (indices: readonly number[]): readonly number[] => (indices.length <= MAX_MARKS ? indices : []);
  const marks = (kind: Landmark, indices: readonly number[]): ScrubberMark[] =>
    indices.map((index) => ({ kind, index }));
  return [
    ...marks('cleared', sparse(landmarks.cleared)),
    ...marks('overflowed', sparse(landmarks.overflowed)),
    ...marks('failed', failed),
  ];
}
