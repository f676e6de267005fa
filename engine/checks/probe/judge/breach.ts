/**
 * The laws, named by how they are broken. One bug can break several laws of a row, so only the first of each row that
 * is seen is reported.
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
  ['clear-leaves-stray-tiles'],
  ['row-not-cleared', 'clear-loses-tiles', 'clear-misplaces-tiles', 'split-clear'],
  ['lock-changes-stack', 'move-changes-stack', 'piece-changes'],
] as const;

export type Law = (typeof CAUSES)[number][number];

export interface Breach {
  readonly step: number;
  readonly law: Law;
}
