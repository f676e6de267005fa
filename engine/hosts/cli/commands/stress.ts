import { paragraph, table } from '../../../checks/shared';
import {
  accountOf,
  counterexampleText,
  defaultRulesFor,
  hunt,
  huntReport,
  JUDGE_DROPS,
  PROBLEMS,
  type Failing,
  type HuntResult,
  type JudgeProblem,
  type SavedInput,
} from '../../../checks/solution';
import { FailureError, hasErrors, msg, verbatim, type Message, type Note } from '../../../core';
import type { Drop, RuleSet } from '../../../game';
import { DEFAULT_JOBS } from '../../node/cores';
import { saveFinding, saveUnfinished } from '../../node/counterexample';
import { programName } from '../../node/paths';
import { languageToBuild, withProgram } from '../../node/program';
import { fedFrom, shellPath, shellWord } from '../../node/shell';
import { reportDiagnostics, trySaving, warn } from '../diagnostics';
import { EXIT, type ExitStatus } from '../exit';
import { nameOf, readGame } from '../input';
import { say } from '../language';
import { printHumanSoFar } from '../reporters/human';
import { printReport, reporterOf, type ReporterOptions } from '../reporters/reporter';
import { exitOnSignals } from '../signals';
import { flagAdvice, resultJson } from '../stress-json';
import { printError, ProgressLine } from '../terminal';

export interface StressOptions extends ReporterOptions {
  readonly rules?: RuleSet;
  readonly seed: number;
  readonly timeout: number;
  readonly jobs?: number;
  readonly input?: string;
  readonly first?: string;
  readonly fix: boolean;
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
  if (hasErrors(diagnostics)) return void reportDiagnostics(path, diagnostics);
  if (drops.length === 0) throw misfit;
  return { rules, drops };
}

export async function stress(command: readonly string[], options: StressOptions): Promise<ExitStatus> {
  const defaultRules = options.rules ?? defaultRulesFor(programName(command));
  const path = options.input ?? options.first;
  const read = path === undefined ? undefined : await readGiven(path, defaultRules);
  if (path !== undefined && !read) return EXIT.badInput;
  const [given, first] = options.input === undefined ? [undefined, read?.drops] : [read?.drops];
  const problem = PROBLEMS.find(({ rules }) => rules.name === (read?.rules ?? defaultRules).name);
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
  const target = programName(command);
  const onUpdate = (result: HuntResult): void => {
    if (reporterOf(options) !== 'human' || !result.finding) return;
    progress.clear();
    printHumanSoFar(huntReport(target, { problem, result, seed, account: accountOf(problem, result.finding, result) }));
  };
  process.once('exit', keepSmallest);
  const result = await withProgram(command, { cwd: process.cwd(), asJudge: true }, (program) =>
    hunt(problem, program, {
      seed,
      timeoutSeconds,
      jobs,
      given,
      first,
      skipsFix: !options.fix,
      onProgress,
      onSmaller,
      onUpdate,
    }),
  ).finally(() => {
    process.off('exit', keepSmallest);
    progress.clear();
  });

  const { finding } = result;
  const account = finding && accountOf(problem, finding, result);
  const text = finding && account && counterexampleText(problem, finding, result, account, say);
  const saved = finding && text ? trySaving(() => saveFinding('.', finding, text)) : undefined;
  const report = huntReport(target, { problem, result, seed, account, saved, text });
  const body = [
    ...flagAdvice(result).map(paragraph),
    ...report.body,
    ...(given && !finding ? [paragraph(msg('stress.onlyGiven'))] : []),
    ...table(saved ? nextSteps(problem, saved, command) : []),
  ];
  return printReport('mino stress', { ...report, body }, options, () =>
    resultJson(problem, result, seed, account, saved),
  );
}

/** Commands for the user to run next. A source that Mino built has no command of its own. */
function nextSteps({ rules }: JudgeProblem, { file, inputFile }: SavedInput, words: readonly string[]): Note[] {
  const isSource = languageToBuild(words, '.') !== undefined;
  const line = words.map(shellWord).join(' ');
  const input =
    file === undefined ? `--rules ${rules.name} --first ${shellPath(inputFile)}` : `--first ${shellPath(file)}`;
  const dashes = isSource && !words.some((word) => word.startsWith('-')) ? '' : '-- ';
  return [
    ...(isSource ? [] : [{ label: msg('stress.toRun'), text: verbatim(fedFrom(inputFile, line)) }]),
    { label: msg('stress.toCheck'), text: verbatim(`mino stress ${input} ${dashes}${line}`) },
  ];
}
