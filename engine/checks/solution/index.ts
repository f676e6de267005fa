// Hunts for an input on which a judge's solution fails, and explains the failure.
export { accountOf, type Account } from './account';
export type { LineFix } from './fix';
export { SITUATIONS, type Situation } from './graph';
export { hunt, type HuntResult } from './hunt';
export {
  answerOfRun,
  asJudged,
  defaultRulesFor,
  judge,
  JUDGE_DROPS,
  JUDGE_MS,
  judgeText,
  pastPrints,
  PROBLEMS,
  rightAnswer,
  stepsOf,
  type Answer,
  type Input,
  type JudgeProblem,
  type Rejection,
} from './judge';
export type { Coverage, SideCoverage } from './plan';
export type { BoundsCheck, EditRunner, OpenSource, OutOfBounds, Program, Tracer } from './program';
export { isRightThroughout, recordingReport, verdictOfRecording } from './recording/explain';
export { lastWriteOf, pageAtStep } from './recording/pages';
export { record } from './recording/record';
export {
  dropAt,
  wrongChangesOf,
  wrongDropOf,
  wrongLinesOf,
  type RecordedDrop,
  type Recording,
} from './recording/recording';
export { applyStep, nameInKey, type ProgramState } from './recording/trace';
export type { Counterexample } from './reduce';
export { adviceFor, warningsOf } from './remarks';
export { counterexampleText, huntReport, type SavedInput } from './report';
export type { Failing } from './runner';
