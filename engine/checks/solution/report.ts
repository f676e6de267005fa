// The result of a hunt, as a report and as a `.mino` file.
import { msg, verbatim, type Message, type Note, type Say } from '../../core';
import { inOwnColours, noteLines, writeExpectations } from '../../game';
import { printedPages } from '../prints';
import {
  errorLineOf,
  paragraph,
  smallPrint,
  table,
  type Block,
  type Finding,
  type Page,
  type Pages,
  type Report,
} from '../shared';
import { narrowed, viewOfDrop, type Account } from './account';
import type { Explanation } from './explain-failure';
import type { HuntResult } from './hunt';
import { asJudged, judgeText, type Answer, type Cause, type JudgeProblem, type Rejection } from './judge';
import { recordingBlocks, verdictOfRecording } from './recording/explain';
import { wrongLinesOf } from './recording/recording';
import { isAboutGame, type Counterexample } from './reduce';
import { adviceFor, boundsRemarks, explanationOf, timingRemarks, warningsOf } from './remarks';

const MAX_DROPS_LISTED = 40;
const MAX_LINES_QUOTED = 4;
const MAX_COLUMNS_QUOTED = 120;

/** The files in which a failing input was saved. */
export interface SavedInput {
  /** The `.mino` file. An input that does not fail every time is no counterexample, and has none. */
  readonly file?: string;
  /** The same input, as the judge would give it. */
  readonly inputFile: string;
}

export interface FinishedHunt {
  readonly problem: JudgeProblem;
  readonly result: HuntResult;
  readonly seed: number;
  readonly account?: Account;
  readonly saved?: SavedInput;
  /** The text of the counterexample's `.mino` file. */
  readonly text?: string;
}

function runOutcome(rejection: Rejection | undefined, expected: Answer): Message {
  if (!rejection) return msg('stress.answer', expected);
  return rejection.answer ? msg('stress.answer', rejection.answer) : msg('stress.verdict', rejection);
}

function verdictOf({ drops, rejection }: Counterexample): Message {
  const { verdict } = asJudged(rejection);
  const how = verdict === 'crash' ? rejection.run.crash : undefined;
  return msg('stress.headline', { verdict: msg('stress.verdict', { verdict }), how, drops: drops.length });
}

function quotedRows(label: Message, lines: readonly string[]): Note[] {
  if (lines.join('') === '') return [];
  return lines.map((line, index) => ({
    label: index === 0 ? label : undefined,
    text: verbatim(line.replace(/\r$/, '').slice(0, MAX_COLUMNS_QUOTED)),
  }));
}

function crashRows({ stderr }: Rejection['run']): Note[] {
  const error = errorLineOf(stderr);
  if (!error) return quotedRows(verbatim('stderr'), stderr.slice(-4096).trim().split('\n').slice(-MAX_LINES_QUOTED));
  return [
    { label: msg('stress.error'), text: verbatim(error.text) },
    ...quotedRows(msg('stress.at'), [error.place ?? '']),
  ];
}

/** The right answer, and what the program gave instead. */
function answerRows({ expected, rejection, outcomes }: Counterexample): Note[] {
  const { verdict, answer, run } = rejection;
  const given = outcomes
    ? outcomes.map((outcome, index) => ({
        label: msg('stress.run', { number: index + 1 }),
        text: runOutcome(outcome, expected),
      }))
    : answer
      ? [{ label: msg('stress.yours'), text: msg('stress.answer', answer) }]
      : quotedRows(msg('stress.printed'), run.stdout.trim().split('\n', MAX_LINES_QUOTED));
  return [
    { label: msg('stress.expected'), text: msg('stress.answer', expected) },
    ...given,
    ...(verdict === 'crash' ? crashRows(run) : []),
  ];
}

/** A `.mino` file of the input, with the right answer, and what is known of the failure as comments. */
export function counterexampleText(
  { rules }: JudgeProblem,
  finding: Counterexample,
  explanation: Explanation,
  account: Account,
  say: Say,
): string {
  const { drops, expected } = finding;
  const { where } = account;
  const sentences = [
    where && msg('stress.where', where),
    explanation.diagnosis?.when,
    adviceFor(finding, explanation, account),
  ];
  const said = sentences.flatMap((sentence) => (sentence ? say(inOwnColours(rules, sentence)) : []));
  const answers = noteLines(answerRows(finding), say).map((line) => `  ${line}`);
  const comments = [say(verdictOf(finding)), ...answers, ...said].map((line) => `# ${line}\n`);
  return `${comments.join('')}rules ${rules.name}\n${judgeText(drops)}${writeExpectations({ measures: { ...expected } })}\n`;
}

/** Every printed board, or else every drop: up to the first wrong one, if the program's boards are known that far. */
function pagesOf(problem: JudgeProblem, { drops }: Counterexample, account: Account): Pages {
  const { drop, prints, isPrinted, pairs } = account;
  if (isPrinted && prints?.verdict === 'differs') return printedPages(prints, prints.firstWrong);
  const [pair] = pairs;
  const at = (index: number): Page => {
    const { title, happened, scene } = viewOfDrop(problem, drops, index + 1);
    const figures =
      pair && index + 1 === drop
        ? [
            { title: pair.caption, scene: pair.yours },
            { title: msg('prints.right'), scene: pair.right },
          ]
        : [{ title: msg('prints.right'), scene: narrowed(problem, scene, account.where) }];
    return { heading: msg('stress.drop', { number: index + 1, title }), story: happened, figures };
  };
  return { kind: 'pages', count: pair ? drop : drops.length, highlights: [drop - 1], at };
}

function fixBlocks({ fix, solves }: Explanation): Block[] {
  if (solves) return [paragraph(msg('fix.otherProblem', { rules: solves }))];
  if (typeof fix !== 'object') return fix ? [paragraph(msg(fix === 'none' ? 'fix.none' : 'fix.prints'))] : [];
  const lines = [`- ${fix.before.trim()}`, ...(fix.after.trim() === '' ? [] : [`+ ${fix.after.trim()}`])];
  return [paragraph(msg('fix.found', fix)), { kind: 'verbatim', text: lines.join('\n'), isDiff: true }];
}

export function huntReport(target: string, hunt: FinishedHunt): Report<Cause> {
  const { problem, result, seed, account, saved, text } = hunt;
  const { finding: counterexample, inputs, runs } = result;
  const [rules, warnings] = [problem.rules.name, warningsOf(result)];
  if (!counterexample || !account) {
    const body = [
      ...(result.coverage?.isComplete ? [msg('stress.complete', { hasRightBoards: result.hasRightBoards })] : []),
      ...timingRemarks(result),
    ].map(paragraph);
    return { target, title: msg('stress.ok', { inputs, rules }), findings: [], body, warnings };
  }
  const { drops, rejection } = counterexample;
  const title = verdictOf(counterexample);
  const recording = typeof result.recording === 'object' ? result.recording : undefined;
  const line = typeof result.fix === 'object' ? result.fix.line : recording && wrongLinesOf(recording)[0];
  const input: Block[] = drops.length <= MAX_DROPS_LISTED ? [{ kind: 'verbatim', text: judgeText(drops) }] : [];
  const finding: Finding<Cause> = {
    id: asJudged(rejection).cause,
    grade: 'fault',
    title,
    body: [
      ...table(answerRows(counterexample)),
      ...input,
      ...(recording
        ? [paragraph(verdictOfRecording(recording)), ...recordingBlocks(recording)]
        : isAboutGame(counterexample)
          ? [pagesOf(problem, counterexample, account)]
          : []),
      ...explanationOf(problem, result, counterexample, account).map(paragraph),
      ...fixBlocks(result),
      ...boundsRemarks(result.bounds).map(paragraph),
    ],
    place: line === undefined ? undefined : { file: target, line },
    game: { file: saved?.file ?? 'counterexample.mino', text },
  };
  const files = [saved?.file ?? [], saved?.inputFile ?? []].flat();
  const body = [smallPrint(msg('stress.summary', { runs, rules, seed, files }))];
  return { target, title, findings: [finding], body, warnings };
}
