// Draws the grids of a program that is paused in a debugger.
export { sceneOfVariable } from './scene';
export type { Choice, Snapshot } from './snapshot';
export { Traffic, type Signal } from './traffic';
export { Watch, type WatchView } from './watch';
