import { writeExpectations } from '../../game/language/write';
import { msg, verbatim, type Message, type Say } from '../../core/messages/message';
import { grouped } from '../../core/messages/notation';
import { padEnd, padStart } from '../../core/messages/width';
import type { Account } from './account';
import { errorLineOf } from './error-line';
import type { Coverage } from './explorer';
import { SITUATIONS, type Situation } from './graph';
import type { Counterexample, HuntResult } from './hunt';
import { judgeText, type Answer, type Cause, type JudgeProblem, type Rejection } from './judge';

export const MOST_DROPS_LISTED = 40;

const NOT_REPEATABLE = msg('stress.notRepeatable');

const ADVICE: Readonly<Record<Cause, Message>> = {
  'wrong-answer': msg('stress.unexplained'),
  crash: msg('stress.crashed'),
  timeout: msg('stress.timedOut'),
  'endless-output': msg('stress.endlessOutput'),
  'extra-output': msg('stress.extraOutput'),
  'missing-output': msg('stress.missingOutput'),
  'not-repeatable': NOT_REPEATABLE,
};

const CHECK_THE_COMMAND = msg('stress.checkCommand');

/** The mistake if one is named, and otherwise what to look for. */
export function adviceFor(finding: Counterexample, { prints, isPrinted }: Account): Message {
  const { drops, rejection, outcomes, ignoresInput, diagnosis } = finding;
  const { cause } = rejection;
  if (outcomes) return NOT_REPEATABLE;
  if (ignoresInput) {
    const sentences = [msg('stress.ignoresInput'), ...(cause === 'wrong-answer' ? [] : [ADVICE[cause]])];
    return msg('common.sentences', { sentences });
  }
  if (diagnosis?.mistake) return diagnosis.mistake.message;
  if (cause === 'wrong-answer' && prints) return msg('stress.unnamed', { isPrinted });
  const mayNeverWork = drops.length === 1 && (cause === 'crash' || cause === 'missing-output');
  return mayNeverWork ? msg('common.sentences', { sentences: [CHECK_THE_COMMAND, ADVICE[cause]] }) : ADVICE[cause];
}

function outcomeOf(rejection: Rejection | undefined, expected: Answer): Message {
  if (!rejection) return msg('stress.answer', expected);
  return rejection.answer ? msg('stress.answer', rejection.answer) : msg('stress.verdict', rejection);
}

/** The judge would stop at leftover prints, whatever came after them. */
export function asJudged(rejection: Rejection): Pick<Rejection, 'verdict' | 'cause'> {
  return rejection.hasPrints && rejection.cause === 'wrong-answer'
    ? { verdict: 'bad-output', cause: 'extra-output' }
    : rejection;
}

export function verdictOf({ drops, rejection }: Counterexample): Message {
  const { verdict } = asJudged(rejection);
  const how = verdict === 'crash' ? rejection.run.crash : undefined;
  return msg('stress.headline', { verdict: msg('stress.verdict', { verdict }), how, drops: drops.length });
}

/** The verdict, and both answers. */
/** What was expected, and what came. */
export function answerLines(finding: Counterexample, say: Say): string[] {
  const { expected, rejection, outcomes } = finding;
  const { verdict, answer, run } = rejection;
  const error = verdict === 'crash' ? errorLineOf(run.stderr) : undefined;
  const row = (title: Message, text: Message): string => padEnd(say(title), 10) + say(text);
  const excerpt = (title: Message, lines: readonly string[]): string[] => {
    const shown = lines.map((line) => verbatim(line.replace(/\r$/, '').slice(0, 120)));
    return lines.join('') === '' ? [] : shown.map((line, index) => row(index === 0 ? title : verbatim(''), line));
  };
  return [
    row(msg('stress.expected'), msg('stress.answer', expected)),
    ...(outcomes
      ? outcomes.map((outcome, index) => row(msg('stress.run', { number: index + 1 }), outcomeOf(outcome, expected)))
      : answer
        ? [row(msg('stress.yours'), msg('stress.answer', answer))]
        : excerpt(msg('stress.printed'), run.stdout.trim().split('\n', 4))),
    ...(error
      ? [row(msg('stress.error'), verbatim(error.text)), ...excerpt(msg('stress.at'), [error.place ?? ''])]
      : excerpt(verbatim('stderr'), verdict === 'crash' ? run.stderr.slice(-4096).trim().split('\n').slice(-4) : [])),
  ];
}

/** A `.mino` file of the input, with the right answer, and what is known of the failure as comments. */
export function counterexampleText(
  { rules }: JudgeProblem,
  finding: Counterexample,
  account: Account,
  say: Say,
): string {
  const { drops, expected, diagnosis } = finding;
  const { where, isLikelyOnly } = account;
  const sentences = [
    where && msg('stress.where', { ...where, isLikelyOnly }),
    diagnosis?.when,
    adviceFor(finding, account),
  ];
  const said = sentences.flatMap((sentence) => (sentence ? say(sentence) : []));
  const answers = answerLines(finding, say).map((line) => `  ${line}`);
  const comments = [say(verdictOf(finding)), ...answers, ...said].map((line) => `# ${line}\n`);
  return `${comments.join('')}rules ${rules.name}\n${judgeText(drops)}${writeExpectations({ measures: { ...expected } })}\n`;
}

export function coverageSentence({ rules }: JudgeProblem, { inputs, coverage }: HuntResult): Message {
  const [green = 0, blue = 0] = [coverage?.green.transitions, coverage?.blue.transitions];
  return msg('stress.covered', { inputs, rules: rules.name, green, blue, all: coverage?.reachable?.transitions });
}

const SITUATION_NAMES: Readonly<Record<Situation, Message>> = {
  clear: msg('stress.clear'),
  doubleClear: msg('stress.doubleClear'),
  overflow: msg('stress.overflow'),
  doubleOverflow: msg('stress.doubleOverflow'),
  rescue: msg('stress.rescue'),
  furtherWave: msg('stress.furtherWave'),
};

export function coverageLines(coverage: Coverage | undefined, say: Say): string[] {
  if (!coverage) return [];
  const { green, blue, reachable } = coverage;
  const row = (name: string, cells: readonly string[]): string =>
    `  ${padEnd(name, 32)}${cells.map((cell) => padStart(cell, 10)).join('')}`;
  const counts = (name: Message, ...numbers: (number | undefined)[]): string =>
    row(
      say(name),
      numbers.flatMap((number) => (number === undefined ? [] : grouped(number))),
    );
  return [
    say(msg('stress.coverage', coverage)),
    row('', [msg('stress.green'), msg('stress.blue'), ...(reachable ? [msg('stress.ofAll')] : [])].map(say)),
    counts(msg('stress.states'), green.states, blue.states, reachable?.states),
    counts(msg('stress.transitions'), green.transitions, blue.transitions, reachable?.transitions),
    ...SITUATIONS.filter((name) => name in green.situations || name in blue.situations).map((name) =>
      counts(SITUATION_NAMES[name], green.situations[name] ?? 0, blue.situations[name] ?? 0),
    ),
  ];
}
