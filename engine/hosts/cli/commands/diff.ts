import {
  askWhichProblem,
  comparePrints,
  MAX_STEPS,
  otherGamesOf,
  printsReport,
  problemThatFits,
  type PrintsComparison,
} from '../../../checks/prints';
import type { Report } from '../../../checks/shared';
import {
  defaultRulesFor,
  isRightThroughout,
  PROBLEMS,
  recordingReport,
  wrongLinesOf,
  type Recording,
} from '../../../checks/solution';
import { FailureError, hasErrors, inEnglish, msg } from '../../../core';
import { keyOfColour, readText, type RuleSet, type Step } from '../../../game';
import { sourceLanguageOf } from '../../node/languages';
import { programName } from '../../node/paths';
import { languageToBuild } from '../../node/program';
import { recordSolution } from '../../node/record-solution';
import { reportDiagnostics } from '../diagnostics';
import { EXIT, type ExitStatus } from '../exit';
import { kindOf, loaderOf, nameOf, readWhole, STDIN } from '../input';
import { printedBy, printedIn } from '../printed';
import { printReport, type ReporterOptions } from '../reporters/reporter';
import { exitOnSignals } from '../signals';

export interface DiffOptions extends ReporterOptions {
  readonly rules?: RuleSet;
  readonly timeout: number;
  readonly encoding?: string;
}

interface Game {
  readonly rules: RuleSet;
  readonly steps: readonly Step[];
  readonly text: string;
  /** What a program is given to play it. */
  readonly input: string;
}

const MAX_INPUT = 2 ** 24;

async function readInput(path: string, defaultRules: RuleSet): Promise<Game | undefined> {
  const { text } = await readWhole(path, MAX_INPUT);
  const steps: Step[] = [];
  const { rules, kind, diagnostics } = readText(text, {
    defaultRules,
    kind: kindOf(path),
    load: loaderOf(path),
    onPlayed(played) {
      if (played.kind === 'step' && steps.push(played) > MAX_STEPS)
        throw new FailureError('limit', msg('prints.tooLong', { most: MAX_STEPS }), nameOf(path));
    },
  });
  if (hasErrors(diagnostics)) return void reportDiagnostics(path, diagnostics);
  const { write } = rules.vocabulary;
  if (!rules.isJudged && kind === 'source') return { rules, steps, text, input: text };
  // A judge's solution reads a count and the drops, whatever else a saved counterexample holds.
  const lines = [...(rules.isJudged ? [steps.length] : []), ...steps.map(({ command }) => write(command))];
  return { rules, steps, text, input: `${lines.join('\n')}\n` };
}

function jsonOf(rules: RuleSet, comparison: PrintsComparison): object {
  const head = { verdict: comparison.verdict, message: inEnglish(comparison.message), lines: null };
  if (comparison.verdict === 'unreadable') return head;
  const compared = { ...head, boards: comparison.boards, reading: comparison.reading.map(inEnglish) };
  if (comparison.verdict === 'same') {
    if (!comparison.wrongAnswer) return compared;
    const message = `${head.message} ${inEnglish(comparison.wrongAnswer)}`;
    return { ...compared, verdict: 'differs', message, drop: null, board: null, line: null };
  }
  const { drop, board, firstWrong, pairAt } = comparison;
  return { ...compared, drop, board: keyOfColour(rules, board), line: pairAt(firstWrong[0] ?? 0).line };
}

function recordingJson(recording: Recording, { title, findings }: Report): object {
  const { where, drops, boards } = recording;
  const first = drops[0]?.number ?? 1;
  const reading = first > 1 ? [inEnglish(msg('recording.window', { first }))] : [];
  const verdict = findings.length > 0 ? 'differs' : 'same';
  const compared = { verdict, message: inEnglish(title), boards: drops.length * boards.length, reading };
  if (verdict === 'same') return { ...compared, lines: null };
  return {
    ...compared,
    drop: where?.drop ?? null,
    board: where?.board ?? null,
    line: null,
    lines: wrongLinesOf(recording),
  };
}

/** Undefined unless the words name the source of a judge's solution. */
async function recordingOf(
  words: readonly string[],
  game: Game,
  { timeout }: DiffOptions,
): Promise<Recording | 'failed' | undefined> {
  const problem = PROBLEMS.find(({ rules }) => rules.name === game.rules.name);
  const drops = game.steps.flatMap(({ command }) => (command.type === 'block' ? command : []));
  if (!problem || drops.length === 0 || !languageToBuild(words, '.')) return undefined;
  exitOnSignals();
  const recording = await recordSolution(words, problem, drops, { cwd: process.cwd(), timeoutMs: timeout * 1000 });
  // Of a crash, the prints and the runtime's error say more.
  return recording ? (recording.where || recording.drops.at(-1)?.answer ? recording : undefined) : 'failed';
}

function askForRules({ rules }: Game, other: RuleSet): PrintsComparison {
  const doubt = askWhichProblem(rules, other);
  const sentences = [doubt.message, msg('prints.orRulesFlag', { other: other.name })];
  return { ...doubt, message: msg('common.sentences', { sentences }) };
}

/** Another problem that the input may be for, and for which the source is right. */
async function otherProblemOf(
  recording: Recording,
  words: readonly string[],
  game: Game,
  options: DiffOptions,
): Promise<RuleSet | undefined> {
  if (options.rules || isRightThroughout(recording)) return undefined;
  for (const other of otherGamesOf(game.rules, game.text)) {
    const problem = PROBLEMS.find(({ rules }) => rules.name === other.rules.name);
    // A second recording is slow, so first see whether the recorded answers fit.
    if (!problem || problem.cascades === recording.problem.cascades) continue;
    if (!isRightThroughout({ ...recording, problem, where: undefined })) continue;
    const again = await recordingOf(words, { ...game, ...other }, options);
    if (typeof again === 'object' && isRightThroughout(again)) return other.rules;
  }
  return undefined;
}

/** `words` are a file of prints, a source with its arguments, or after `--` a command. */
export async function diff(path: string, words: readonly string[], options: DiffOptions): Promise<ExitStatus> {
  const [first = STDIN] = words;
  const isRun = process.argv.at(-words.length - 1) === '--' || sourceLanguageOf(first) !== undefined;
  if (!isRun && words.length > 1) throw new FailureError('usage', msg('prints.isProgram'), first);
  if (!isRun && path === STDIN && first === STDIN) throw new FailureError('usage', msg('prints.oneStdin'));
  const game = await readInput(path, options.rules ?? defaultRulesFor(first));
  if (!game) return EXIT.badInput;
  const recording = isRun ? await recordingOf(words, game, options) : undefined;
  if (typeof recording === 'object') {
    const other = await otherProblemOf(recording, words, game, options);
    if (other) {
      const doubt = askForRules(game, other);
      const report = printsReport(doubt, { target: recording.source.file });
      return printReport('mino diff', report, options, () => jsonOf(game.rules, doubt));
    }
    const report = recordingReport(recording, { file: nameOf(path), text: game.text, rules: game.rules });
    return printReport('mino diff', report, options, () => recordingJson(recording, report));
  }
  const { text, warnings } = await (isRun ? printedBy(words, game.input, options) : printedIn(first, options.encoding));
  const compared = comparePrints(game.rules, game.steps, text);
  const other =
    compared.verdict === 'differs' && !options.rules ? problemThatFits(game.rules, game.text, text) : undefined;
  const comparison = other ? askForRules(game, other) : compared;
  const report = printsReport(comparison, {
    target: isRun ? programName(words) : nameOf(first),
    game: { file: nameOf(path), text: game.text, rules: game.rules, prints: text },
    warnings: [...(recording === 'failed' ? [msg('recording.failed')] : []), ...warnings],
  });
  return printReport('mino diff', report, options, () => jsonOf(game.rules, comparison));
}
