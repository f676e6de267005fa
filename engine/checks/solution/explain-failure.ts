// All that Mino does to explain a failing input: it records the program, names its mistake, and looks for a fix.
import { msg, type Message } from '../../core';
import { errorLineOf, seededRandom } from '../shared';
import { diagnose } from './diagnose';
import type { Ask, Diagnosis } from './diagnosis';
import { findFix, type LineFix } from './fix';
import { isSameAnswer, PROBLEMS, rightAnswer, type Input, type JudgeProblem } from './judge';
import type { OpenSource } from './program';
import { randomDrops } from './random-drops';
import { record } from './recording/record';
import { wrongLinesOf, type Recording } from './recording/recording';
import { isAboutGame, type Counterexample } from './reduce';
import { Runner, type Failing } from './runner';

export interface Explanation {
  /** `failed` if Mino has the source, and could not see the boards in it. */
  readonly recording?: Recording | 'failed';
  readonly diagnosis?: Diagnosis;
  /** The shortest input on which the program crashed while its wrong answer was being explained. */
  readonly crashMet?: Failing;
  /** The name of the other problem's rules, if the program's answers are right for those. No fix is looked for then. */
  readonly solves?: string;
  /** `none` if Mino looked for a fix, and found none. `prints` if the program's prints kept it from looking. */
  readonly fix?: LineFix | 'none' | 'prints';
}

export interface ExplainOptions {
  readonly seed: number;
  readonly jobs: number;
  readonly skipsFix?: boolean;
  readonly onProgress: (progress: Message) => void;
  /** Told of each addition, once there is a recording. Until then, the picture of the failure may still change. */
  readonly onLearnt: (explanation: Explanation) => void;
}

/** Each run that hangs costs the whole time limit, so the questions stop after this many. */
const MAX_HANGS = 3;

/** A random input of this length is long enough for 20061 and 19235 to have different answers. */
const TELLING_DROPS = 2000;

async function otherProblemSolved(problem: JudgeProblem, failing: Input, ask: Ask): Promise<string | undefined> {
  const other = PROBLEMS.find(({ cascades }) => cascades !== problem.cascades);
  for (const drops of [failing, randomDrops(seededRandom(1), TELLING_DROPS)])
    if (!other || !isSameAnswer(await ask(drops), rightAnswer(other, drops))) return undefined;
  return other?.rules.name;
}

function suspectLinesOf({ recording }: Explanation, { rejection }: Failing): number[] {
  if (typeof recording === 'object') return wrongLinesOf(recording);
  const line = /:(\d+)$/.exec(errorLineOf(rejection.run.stderr)?.place ?? '')?.[1];
  return line === undefined ? [] : [Number(line)];
}

export async function explainFailure(
  runner: Runner,
  source: OpenSource | undefined,
  failure: Counterexample,
  options: ExplainOptions,
): Promise<Explanation> {
  const { seed, jobs, onProgress, onLearnt } = options;
  const { problem, limitMs: timeoutMs } = runner;
  const { drops, rejection } = failure;
  if (!isAboutGame(failure)) return {};
  let known: Explanation = {};
  const learn = (more: Explanation): void => {
    known = { ...known, ...more };
    if (typeof known.recording === 'object') onLearnt(known);
  };
  let hangs = 0;
  let crashMet: Failing | undefined;
  const ask: Ask = async (input) => {
    if (hangs >= MAX_HANGS) return undefined;
    const failing = await runner.attempt(input);
    if (failing?.rejection.run.stopped) hangs++;
    if (failing?.rejection.verdict === 'crash' && input.length < (crashMet?.drops.length ?? Infinity))
      crashMet = failing;
    return failing ? failing.rejection.answer : rightAnswer(problem, input);
  };

  if (rejection.cause === 'wrong-answer') {
    onProgress((runner.stage = msg('recording.progress')));
    if (source) learn({ recording: (await record(problem, source, drops, ask, { timeoutMs, jobs })) ?? 'failed' });
    runner.stage = msg('stress.naming');
    const diagnosis = await runner.warmly(() => diagnose(problem, drops, { seed, ask }));
    learn({ diagnosis, crashMet, solves: await otherProblemSolved(problem, drops, ask) });
  }
  if (!source || options.skipsFix || known.solves) return known;
  // Prints on standard output fail the judge whatever the edit, and on standard error they make a whole hunt take minutes.
  const hasPrints =
    runner.overlooksPrints || (rejection.cause === 'wrong-answer' && rejection.run.stderr.trim() !== '');
  if (hasPrints) learn({ fix: 'prints' });
  else if (rejection.cause === 'wrong-answer' || rejection.cause === 'crash') {
    const search = { failing: drops, suspectLines: suspectLinesOf(known, failure), isWarm: runner.isWarmTrusted };
    learn({ fix: (await findFix(problem, source, { ...search, seed, jobs, timeoutMs, onProgress })) ?? 'none' });
  }
  return known;
}
