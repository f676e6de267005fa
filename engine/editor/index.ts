// Editor features as plain data in and out, for VS Code and the web page.
export type { LaunchedFile } from './debug/debuggee';
export { GameSubject } from './debug/game-subject';
export { formOf } from './debug/paths';
export { RecordingSubject } from './debug/recording-subject';
export { DebugSession } from './debug/session';
export { PanelController } from './panel/controller';
export { Gesture } from './panel/gesture';
export type { FileAction, PanelFile, PanelHost } from './panel/host';
export { expectationEdits } from './panel/insert-expect';
export { layoutOfBoard, layoutOfFigures, type Room } from './panel/layout';
export type { Lock, LockComparison } from './panel/lock';
export { recordingTab, storedRecordingTab } from './panel/recording-tab';
export {
  tabOf,
  troubleTab,
  type Action,
  type ActionView,
  type BlockView,
  type PageView,
  type ReportTab,
  type ReportView,
  type SectionView,
} from './panel/report';
export { restShapes } from './panel/rest-shapes';
export { covers, middleOf, nextSpin, restBeside, restTurned, restUnder, type Aim, type RestView } from './panel/rests';
export { rulesTab } from './panel/rules-tab';
export type { ControlsView, FumenPageView, GameView, Update } from './panel/view';
export { WATCH_SUBJECT, watchTab } from './panel/watch-tab';
export { ChosenRules } from './services/chosen-rules';
export { completionsAt, rulesArgumentAt, rulesFileCompletions, type Completion } from './services/completion';
export type { Edit, Position } from './services/edit';
export { isWithin } from './services/files';
export { kindOfText, looksLikeGame, looksLikePrints } from './services/guess';
export { hintsBetween } from './services/hints';
export { hoverAt } from './services/hover';
export { judgeInputOf, newGameText } from './services/judge-input';
export { LiveGame } from './services/live-game';
export {
  carried,
  defaultRulesOn,
  embeddedData,
  isSameGame,
  loaderOn,
  PageData,
  PageFile,
  pageWith,
  withFiles,
} from './services/page-data';
export { pastedFumen, rulesLine } from './services/paste';
export { errorIn, failureIn, problemsOf } from './services/problems';
export { rewritingsIn } from './services/rewrite';
export { foldsOf, outlineOf, STRUCTURE_LINES, type OutlineItem } from './services/structure';
export { hasChecks, isTest, testFile, testOutput } from './services/testing';
export { tokensOf, type Token } from './services/tokens';
