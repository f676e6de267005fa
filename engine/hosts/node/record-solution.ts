import {
  answerOfRun,
  judgeText,
  record,
  type Answer,
  type Input,
  type JudgeProblem,
  type Recording,
} from '../../checks/solution';
import { DEFAULT_JOBS } from './cores';
import { withProgram, type ProgramOptions } from './program';

export interface RecordSolutionOptions extends ProgramOptions {
  readonly timeoutMs: number;
}

/** Builds a source, and records it on one input. Undefined if its boards could not be seen. */
export function recordSolution(
  words: readonly string[],
  problem: JudgeProblem,
  drops: Input,
  options: RecordSolutionOptions,
): Promise<Recording | undefined> {
  const { timeoutMs } = options;
  return withProgram(words, { ...options, asJudge: true }, async ({ run, source }) => {
    const ask = async (input: Input): Promise<Answer | undefined> =>
      answerOfRun(await run(judgeText(input), timeoutMs));
    return source && record(problem, source, drops, ask, { timeoutMs, jobs: DEFAULT_JOBS });
  });
}
