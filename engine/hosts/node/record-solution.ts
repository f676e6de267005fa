import {
  answerOfRun,
  judge,
  judgeText,
  pastPrints,
  record,
  rightAnswer,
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
    if ((await run(judgeText(drops), timeoutMs)).stopped) return undefined;
    // If it prints more than its answer, the last two numbers may be the end of a board.
    const first = drops.slice(0, 1);
    const rejection = judge(await run(judgeText(first), timeoutMs), rightAnswer(problem, first));
    if (rejection?.verdict === 'bad-output' && pastPrints(rejection, rightAnswer(problem, first))) return undefined;
    return source && record(problem, source, drops, ask, { timeoutMs, jobs: DEFAULT_JOBS });
  });
}
