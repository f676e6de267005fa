import { GameDocument, linesOf } from '../../game/document';
import { momentAt } from '../../game/moment';
import { hasErrors } from '../../game/stream';
import { saveCounterexample } from '../../node/counterexample';
import { UsageError } from '../../node/errors';
import { programSolution } from '../../node/solution';
import type { RuleSet } from '../../rules/contract';
import type { Drop } from '../../rules/monomino/model';
import { plural } from '../../rules/words';
import { hunt, type Counterexample, type HuntResult } from '../../stress/hunt';
import { JUDGE_DROPS, judgeText, PROBLEMS, type JudgeProblem } from '../../stress/judge';
import { adviceFor, counterexampleText, coverageLines, headline } from '../../stress/report';
import { report, reportUsage, warn } from '../diagnostics';
import { EXIT, type ExitStatus } from '../exit';
import { nameOf, readGame } from '../input';
import { exitOnSignals } from '../signals';
import { coloursFor, print, Progress } from '../terminal';
import { momentLines } from './show';

export interface StressOptions {
  readonly rules: RuleSet;
  readonly seed: number;
  readonly timeout: number;
  readonly input?: string;
  readonly json?: boolean;
}

async function readGiven(path: string, defaultRules: RuleSet): Promise<{ rules: RuleSet; drops: Drop[] } | undefined> {
  const drops: Drop[] = [];
  const misfit = new UsageError(`A judge's input has 1 to ${JUDGE_DROPS} drops.`, nameOf(path));
  const { projector, diagnostics } = await readGame(path, {
    defaultRules,
    step(command) {
      if (command.type === 'block' && drops.push(command) > JUDGE_DROPS) throw misfit;
    },
  });
  if (hasErrors(diagnostics)) return void report(path, diagnostics);
  if (drops.length === 0) throw misfit;
  return { rules: projector.rules, drops };
}

export async function stress(command: readonly string[], options: StressOptions): Promise<ExitStatus> {
  const given = options.input === undefined ? undefined : await readGiven(options.input, options.rules);
  if (options.input !== undefined && !given) return EXIT.badInput;
  const problem = PROBLEMS.find(({ rules }) => rules === (given?.rules ?? options.rules));
  if (!problem)
    throw new UsageError(
      `Only a judge's problem can be stressed: ${PROBLEMS.map(({ rules }) => rules.name).join(' or ')}.`,
    );
  if (command[0] === '') throw new UsageError('The command is empty.');
  if (command.some((word) => /^--rules(=|$)/.test(word)))
    warn('mino', ['--rules comes after the command, so it goes to your program. Put it before the command.']);

  exitOnSignals();
  const progress = new Progress();
  const result = await hunt(problem, programSolution(command, process.cwd()), {
    seed: options.seed,
    timeoutSeconds: options.timeout,
    given: given?.drops,
    onProgress: (text) => progress.show(text),
  }).finally(() => progress.clear());

  const { finding } = result;
  const file = finding && (await save(problem, finding));
  if (options.json) print(JSON.stringify(resultJson(problem, result, options.seed, file)));
  else if (finding)
    print(
      ...findingLines(problem, finding),
      '',
      `${plural(result.runs, 'run')} of ${problem.rules.name}, seed ${options.seed}.${file ? ` Saved as ${file}.` : ''}`,
      ...(file ? nextSteps(file) : []),
    );
  else
    print(
      coloursFor(process.stdout).green(`ok: right on ${plural(result.runs, 'input')} of ${problem.rules.name}.`),
      ...coverageLines(result.coverage),
    );
  return finding ? EXIT.failed : EXIT.fine;
}

function nextSteps(file: string): string[] {
  return [
    `  To run it yourself:  grep '^[0-9]' ${file} | COMMAND`,
    `  To check a fix:      mino stress --input ${file} -- COMMAND`,
  ];
}

/** A folder that cannot be written to must not cost the user the result. */
async function save(problem: JudgeProblem, finding: Counterexample): Promise<string | undefined> {
  try {
    return await saveCounterexample('.', counterexampleText(problem, finding));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return void reportUsage(error);
  }
}

function resultJson(
  { rules }: JudgeProblem,
  { runs, coverage, finding }: HuntResult,
  seed: number,
  file?: string,
): object {
  const common = { verdict: finding?.failure.verdict ?? 'ok', rules: rules.name, seed, runs };
  if (!finding) return { ...common, coverage };
  const { drops, expected, failure, mistake } = finding;
  return {
    ...common,
    input: judgeText(drops),
    mistake: mistake ?? null,
    expected,
    actual: failure.answer ?? null,
    cause: failure.cause,
    advice: adviceFor(finding),
    file: file ?? null,
  };
}

function findingLines({ rules }: JudgeProblem, finding: Counterexample): string[] {
  const colours = coloursFor(process.stdout);
  const { drops, mistake } = finding;
  const input = judgeText(drops);
  const moment = momentAt({
    document: new GameDocument(linesOf(input), 'source', rules).read(),
    index: drops.length - 1,
  });
  return [
    ...headline(finding).map((line, index) => (index === 0 ? colours.red(line) : line)),
    '',
    ...(drops.length <= 40 ? [input] : []),
    ...momentLines(`Drop ${drops.length}: ${moment.title}`, moment),
    '',
    mistake ? `${colours.bold('The mistake:')} ${mistake}` : adviceFor(finding),
  ];
}
