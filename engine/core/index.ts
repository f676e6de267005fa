// The shapes that every wing shares, and the messages.
export { Ahead } from './ahead';
export { diffBoards, type BoardDiff, type Painted } from './board-diff';
export type { FailureCode } from './codes';
export type { Conversion } from './conversion';
export { isRefusal, type Decider, type Decision, type Refusal } from './decider';
export { hasErrors, type Comparison, type Diagnostic, type Fix, type Note } from './diagnostic';
export { caught, FailureError, isFailure, type Failure } from './failure';
export type { Allowed } from './messages/catalog/game/syntax';
export type { Attempt } from './messages/catalog/hosts/system';
export type { ProbeStage } from './messages/catalog/probe/probe';
export type { MissingPart } from './messages/catalog/probe/unchecked';
export { LANGUAGES, type Language } from './messages/entry';
export { TERMINAL_ESCAPES } from './messages/escapes';
export { msg, verbatim, type Message, type Say } from './messages/message';
export { pair } from './messages/notation';
export { padEnd, truncated, widthOf } from './messages/padding';
export type { Blocks, Half, Shape } from './messages/places';
export { oneLine, printable } from './messages/printable';
export { inEnglish, languageOf, sayIn } from './messages/say';
export type { Mismatch, Observation } from './observation';
export {
  keyOf,
  type Band,
  type CellMark,
  type CellMarkKind,
  type Fact,
  type Fold,
  type Grid,
  type LineMark,
  type Mark,
  type Paint,
  type Patch,
  type Place,
  type Scene,
  type Tile,
} from './scene';
export { spanOn, type Span } from './span';
