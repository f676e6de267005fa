// Learns the rules of someone's Tetris, and finds its faults.
export { Advice } from './advice';
export { exampleText } from './example';
export { hasFaults, probe, type ProbeFinding, type ProbeResult } from './probe';
export { isReply, type Answers, type Connection, type Stop } from './protocol';
export { probeReport } from './report';
export {
  CLICK,
  GameStopped,
  MAX_REPEATED_DRAWS,
  START_BUTTON,
  stopOf,
  type Chance,
  type Colours,
  type Entries,
  type GameDriver,
  type GameInput,
  type Lattice,
  type Sight,
  type Variable,
  type Watched,
  type Write,
} from './screen/driver';
export { READING_STEPS } from './screen/reading';
export { DrivenGame, type ScreenGame } from './screen/screen-game';
export { probeScreen, screenReport, UnreadGame, type ScreenResult } from './screen/screen-probe';
export type { ReadSummary, UnreadSummary } from './screen/summary';
export { templateOf } from './templates';
export { rulesFileOf } from './tidy';
