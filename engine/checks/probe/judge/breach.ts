/**
 * What no rules allow. Each row is one cause, which can show in any of these ways. Only the first that is seen
 * is reported. Scripts read these names in JSON.
 */
export const CAUSES = [
  ['through-wall'],
  ['move-into-stack'],
  ['move-refused'],
  ['turn-changes-shape', 'kick-into-stack', 'turn-into-stack'],
  ['hold-into-stack'],
  ['falls-through', 'locks-in-air'],
  ['spawn-erases-tiles'],
  ['top-row-stays'],
  ['row-not-cleared', 'clear-loses-tiles', 'clear-misplaces-tiles', 'split-clear'],
  ['lock-changes-stack', 'move-changes-stack', 'piece-changes'],
] as const;

export type Law = (typeof CAUSES)[number][number];

export interface Breach {
  readonly step: number;
  readonly law: Law;
}

const WRONG_SHIFTS = ['clear-loses-tiles', 'clear-misplaces-tiles'];

/** A finding that any of these others would also bring about. It is left out until they are mended. */
export const FOLLOWS_FROM: Readonly<Record<string, readonly string[]>> = {
  'top-row-stays': [...WRONG_SHIFTS, 'row-not-cleared'],
  'spawn-before-clear': [...WRONG_SHIFTS, 'row-not-cleared', 'split-clear', 'top-row-stays', 'falls-through'],
  'top-row-not-cleared': [...WRONG_SHIFTS, 'row-not-cleared', 'split-clear', 'top-row-stays', 'spawn-before-clear'],
  'through-wall-above': ['through-wall'],
  'rules-ceiling': ['through-wall-above'],
};

/** Whether a finding can make a game miss the learnt rules in the way that a note tells of. */
export function spoils(id: string, note: string): boolean {
  if (id.startsWith('kicks-') || id === 'clear-scores-nothing') return false;
  // Turns are learnt where nothing clears.
  return note !== 'beyond-turn' || !/clear|^top-row/.test(id);
}
