// Hunts for an input on which a judge's solution fails, and explains the failure.
export { accountOf, type Account } from './account';
export { SITUATIONS, type Situation } from './graph';
export { hunt, type HuntResult } from './hunt';
export {
  answerOfRun,
  asJudged,
  JUDGE_DROPS,
  JUDGE_MS,
  judgeText,
  PROBLEMS,
  type Answer,
  type Input,
  type JudgeProblem,
  type Rejection,
} from './judge';
export type { Coverage, SideCoverage } from './plan';
export type { BoundsCheck, EditRunner, OpenSource, OutOfBounds, Program, Tracer } from './program';
export { recordingReport } from './recording/explain';
export { record } from './recording/record';
export { wrongLinesOf, type Recording } from './recording/recording';
export type { Counterexample } from './reduce';
export { adviceFor, warningsOf } from './remarks';
export { counterexampleText, huntReport, type SavedInput } from './report';
export type { Failing } from './trials';
