// Draws the grids of a program that is paused in a debugger.
export { gameOf, isAtRest, type Game } from './compare/course';
export type { Standing } from './compare/follower';
export { isByColumns, rightScene, yoursScene } from './scenes';
export type { Choice, Shown, Sight } from './sight';
export { Traffic, type Signal } from './traffic';
export { Watch, type WatchView } from './watch';
