import { comparePrints, MOST_STEPS, printsReport, type PrintsComparison } from '../../../checks/prints';
import type { Report } from '../../../checks/shared';
import { defaultRulesFor, PROBLEMS, recordingReport, wrongLinesOf, type Recording } from '../../../checks/solution';
import { FailureError, hasErrors, inEnglish, msg } from '../../../core';
import { keyOfColour, readText, RULE_SETS, type RuleSet, type Step } from '../../../game';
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

const MOST_INPUT = 2 ** 24;

async function readInput(path: string, defaultRules: RuleSet): Promise<Game | undefined> {
  const { text } = await readWhole(path, MOST_INPUT);
  const steps: Step[] = [];
  const { rules, kind, diagnostics } = readText(text, {
    defaultRules,
    kind: kindOf(path),
    load: loaderOf(path),
    onPlayed(played) {
      if (played.kind === 'step' && steps.push(played) > MOST_STEPS)
        throw new FailureError('limit', msg('prints.tooLong', { most: MOST_STEPS }), nameOf(path));
    },
  });
  if (hasErrors(diagnostics)) return void reportDiagnostics(path, diagnostics);
  const { write } = rules.vocabulary;
  if (!rules.isJudged && kind === 'source') return { rules, steps, text, input: text };
  // A judge's solution reads a count and the drops, whatever else a saved counterexample holds.
  const lines = [...(rules.isJudged ? [steps.length] : []), ...steps.map(({ command }) => write(command))];
  return { rules, steps, text, input: `${lines.join('\n')}\n` };
}

/** A judge's input names no rules, and the two problems share it. */
function rulesThatFit({ rules, input }: Game, text: string): RuleSet | undefined {
  const others = RULE_SETS.filter((other) => rules.isJudged && other.isJudged && other.name !== rules.name);
  return others.find((other) => {
    const steps: Step[] = [];
    readText(input, { defaultRules: other, onPlayed: (played) => void (played.kind === 'step' && steps.push(played)) });
    return comparePrints(other, steps, text).verdict === 'same';
  });
}

function jsonOf(rules: RuleSet, comparison: PrintsComparison): object {
  const head = { verdict: comparison.verdict, message: inEnglish(comparison.message), lines: null };
  if (comparison.verdict === 'unreadable') return head;
  const compared = { ...head, boards: comparison.boards, reading: comparison.reading.map(inEnglish) };
  if (comparison.verdict === 'same') return compared;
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
    const report = recordingReport(recording, { file: nameOf(path), text: game.text, rules: game.rules });
    return printReport('mino diff', report, options, () => recordingJson(recording, report));
  }
  const { text, warnings } = await (isRun ? printedBy(words, game.input, options) : printedIn(first, options.encoding));
  const comparison = comparePrints(game.rules, game.steps, text);
  const other = comparison.verdict === 'differs' ? rulesThatFit(game, text) : undefined;
  const report = printsReport(comparison, {
    target: isRun ? programName(words) : nameOf(first),
    game: { file: nameOf(path), text: game.text, rules: game.rules, prints: text },
    warnings: [
      ...(recording === 'failed' ? [msg('recording.failed')] : []),
      ...warnings,
      ...(other ? [msg('prints.otherRules', { used: game.rules.name, other: other.name })] : []),
    ],
  });
  return printReport('mino diff', report, options, () => jsonOf(game.rules, comparison));
}
