import { hasErrors } from '../../../core/diagnostic';
import { FailureError } from '../../../core/failure';
import { msg } from '../../../core/messages/message';
import { inEnglish } from '../../../core/messages/say';
import { sourceLanguageOf } from '../../node/languages';
import { readText } from '../../../game/play/stream';
import { comparePrints, MOST_STEPS, type Comparison } from '../../../checks/prints/compare';
import type { RuleSet, Step } from '../../../game/rules/contract';
import { RULE_SETS } from '../../../game/rules/registry';
import { report, warn } from '../diagnostics';
import { EXIT, type ExitStatus } from '../exit';
import { loaderOf, kindOf, nameOf, readWhole, STDIN } from '../input';
import { say } from '../language';
import { pairLines } from '../pair-text';
import { printedBy, printedIn } from '../printed';
import { coloursFor, print, printError, printJson } from '../terminal';

export interface DiffOptions {
  readonly rules: RuleSet;
  readonly timeout: number;
  readonly encoding?: string;
  readonly json?: boolean;
}

interface Game {
  readonly rules: RuleSet;
  readonly steps: readonly Step[];
  /** What a program is given to play it. */
  readonly input: string;
}

const MOST_INPUT = 2 ** 24;
const STATUS = { same: EXIT.fine, differs: EXIT.failed, unreadable: EXIT.badInput } as const;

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
  if (hasErrors(diagnostics)) return void report(path, diagnostics);
  const { triple, write } = rules.vocabulary;
  if (!triple && kind === 'source') return { rules, steps, input: text };
  // A judge's solution reads a count and the drops, whatever else a saved counterexample holds.
  const lines = [...(triple ? [steps.length] : []), ...steps.map(({ command }) => write(command))];
  return { rules, steps, input: `${lines.join('\n')}\n` };
}

/** A judge's input names no rules, and the two problems share it. */
function rulesThatFit({ rules, input }: Game, text: string): RuleSet | undefined {
  const others = RULE_SETS.filter(
    (other) => rules.vocabulary.triple && other.vocabulary.triple && other.name !== rules.name,
  );
  return others.find((other) => {
    const steps: Step[] = [];
    readText(input, { defaultRules: other, onPlayed: (played) => void (played.kind === 'step' && steps.push(played)) });
    return comparePrints(other, steps, text).verdict === 'same';
  });
}

function jsonOf(comparison: Comparison): object {
  const head = { verdict: comparison.verdict, message: inEnglish(comparison.message) };
  if (comparison.verdict === 'unreadable') return head;
  const compared = { ...head, boards: comparison.boards, reading: comparison.reading.map(inEnglish) };
  if (comparison.verdict === 'same') return compared;
  const { drop, board, firstWrong, pairAt } = comparison;
  return { ...compared, drop, board, line: pairAt(firstWrong[0] ?? 0).line };
}

function show(comparison: Comparison): void {
  if (comparison.verdict === 'unreadable') return printError(say(comparison.message));
  const { message, reading, pairAt } = comparison;
  print(
    coloursFor(process.stdout).bold(say(message)),
    ...(comparison.verdict === 'differs' ? comparison.firstWrong.map(pairAt).flatMap(pairLines) : []),
    '',
    say(msg('prints.howRead')),
    ...reading.map((sentences) => `  ${say(sentences)}`),
  );
}

/** `words` are a file of prints, a source with its arguments, or after `--` a command. */
export async function diff(path: string, words: readonly string[], options: DiffOptions): Promise<ExitStatus> {
  const [first = STDIN] = words;
  const isRun = process.argv.at(-words.length - 1) === '--' || sourceLanguageOf(first) !== undefined;
  if (!isRun && words.length > 1) throw new FailureError('usage', msg('prints.isProgram'), first);
  if (!isRun && path === STDIN && first === STDIN) throw new FailureError('usage', msg('prints.oneStdin'));
  const game = await readInput(path, options.rules);
  if (!game) return EXIT.badInput;
  const { text, warnings } = await (isRun ? printedBy(words, game.input, options) : printedIn(first, options.encoding));
  warn('mino', warnings);
  const comparison = comparePrints(game.rules, game.steps, text);
  const other = comparison.verdict === 'differs' ? rulesThatFit(game, text) : undefined;
  if (other) warn('mino', [msg('prints.otherRules', { used: game.rules.name, other: other.name })]);
  if (options.json) printJson(jsonOf(comparison));
  else show(comparison);
  return STATUS[comparison.verdict];
}
