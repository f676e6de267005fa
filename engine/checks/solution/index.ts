// Hunts for an input on which a judge's solution fails, and explains the failure.
export { accountOf, type Account } from './account';
export type { Coverage, SideCoverage } from './explorer';
export { SITUATIONS, type Situation } from './graph';
export { hunt, type HuntResult } from './hunt';
export {
  asJudged,
  JUDGE_DROPS,
  JUDGE_MS,
  judgeText,
  PROBLEMS,
  type BoundsCheck,
  type Input,
  type JudgeProblem,
  type OutOfBounds,
  type Program,
  type Rejection,
} from './judge';
export type { Counterexample } from './reduce';
export { adviceFor, warningsOf } from './remarks';
export { counterexampleText, huntReport, type SavedInput } from './report';
export type { Failing } from './trials';
