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
