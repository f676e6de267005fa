import { hasErrors } from '../../../core/diagnostic';
import { caught, FailureError } from '../../../core/failure';
import { msg, type Message } from '../../../core/messages/message';
import { DEFAULT_JOBS } from '../../node/cores';
import { saveFinding, saveUnfinished } from '../../node/counterexample';
import { languageToBuild, withProgram } from '../../node/program';
import type { RuleSet } from '../../../game/rules/contract';
import type { Drop } from '../../../game/rules/monomino/model';
import { accountOf } from '../../../checks/solution/account';
import { hunt } from '../../../checks/solution/hunt';
import { JUDGE_DROPS, PROBLEMS } from '../../../checks/solution/judge';
import { warningsOf } from '../../../checks/solution/remarks';
import { counterexampleText } from '../../../checks/solution/report';
import type { Failing } from '../../../checks/solution/trials';
import { report, reportFailure, warn } from '../diagnostics';
import { EXIT, type ExitStatus } from '../exit';
import { nameOf, readGame } from '../input';
import { say } from '../language';
import { exitOnSignals } from '../signals';
import { resultJson } from '../stress-json';
import { findingLines, nextSteps, passLines } from '../stress-text';
import { print, printError, printJson, ProgressLine } from '../terminal';

export interface StressOptions {
  readonly rules: RuleSet;
  readonly seed: number;
  readonly timeout: number;
  readonly jobs?: number;
  readonly input?: string;
  readonly json?: boolean;
}

async function readGiven(path: string, defaultRules: RuleSet): Promise<{ rules: RuleSet; drops: Drop[] } | undefined> {
  const drops: Drop[] = [];
  const misfit = new FailureError('usage', msg('stress.inputLength', { most: JUDGE_DROPS }), nameOf(path));
  const { rules, diagnostics } = await readGame(path, {
    defaultRules,
    onPlayed(played) {
      if (played.kind === 'step' && played.command.type === 'block' && drops.push(played.command) > JUDGE_DROPS)
        throw misfit;
    },
  });
  if (hasErrors(diagnostics)) return void report(path, diagnostics);
  if (drops.length === 0) throw misfit;
  return { rules, drops };
}

export async function stress(command: readonly string[], options: StressOptions): Promise<ExitStatus> {
  const given = options.input === undefined ? undefined : await readGiven(options.input, options.rules);
  if (options.input !== undefined && !given) return EXIT.badInput;
  const problem = PROBLEMS.find(({ rules }) => rules.name === (given?.rules ?? options.rules).name);
  if (!problem)
    throw new FailureError('usage', msg('stress.onlyJudges', { names: PROBLEMS.map(({ rules }) => rules.name) }));
  if (command.some((word) => /^--rules(=|$)/.test(word))) warn('mino', [msg('stress.lateRules')]);

  exitOnSignals();
  const progress = new ProgressLine();
  const onProgress = (message: Message): void => progress.show(say(message));
  onProgress(msg('stress.building'));
  const { seed, timeout: timeoutSeconds, jobs = DEFAULT_JOBS } = options;
  let smallest: Failing | undefined;
  const onSmaller = (failing: Failing): void => void (smallest = failing);
  const keepSmallest = (): void => {
    progress.clear();
    const kept = trySaving(() => smallest && saveUnfinished('.', smallest));
    if (kept) printError(say(kept));
  };
  process.once('exit', keepSmallest);
  const result = await withProgram(command, { cwd: process.cwd(), asJudge: true }, (program) =>
    hunt(problem, program, { seed, timeoutSeconds, jobs, given: given?.drops, onProgress, onSmaller }),
  ).finally(() => {
    process.off('exit', keepSmallest);
    progress.clear();
  });

  const { finding, runs } = result;
  const account = finding && accountOf(problem, finding);
  const saved =
    finding &&
    account &&
    trySaving(() => saveFinding('.', finding, counterexampleText(problem, finding, account, say)));
  warn('mino', warningsOf(result));
  if (options.json) printJson(resultJson(problem, result, seed, account, saved));
  else if (finding && account) {
    const files = [saved?.file ?? [], saved?.inputFile ?? []].flat();
    print(
      ...findingLines(result, finding, account),
      '',
      say(msg('stress.summary', { runs, rules: problem.rules.name, seed, files })),
      ...(saved ? nextSteps(problem, saved, command, languageToBuild(command, '.') !== undefined) : []),
    );
  } else print(...passLines(problem, result));
  return finding ? EXIT.failed : EXIT.fine;
}

/** A folder that cannot be written to must not cost the user the result. */
function trySaving<Saved>(save: () => Saved): Saved | undefined {
  try {
    return save();
  } catch (error) {
    return void reportFailure(caught(error));
  }
}
