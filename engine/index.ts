// Everything exported here is a promise to users, so there is little of it. See docs/library.md.
export { exportFumen, importFumen } from './hosts/library/fumen';
export { parse, play, readLog, writeLog } from './hosts/library/functions';
export type {
  AppendResult,
  Command,
  FumenResult,
  Game,
  GameEvent,
  GameState,
  Options,
  Problem,
  Step,
} from './hosts/library/types';
