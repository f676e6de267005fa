// The result of a hunt as a terminal shows it.
import { msg, verbatim } from '../../core/messages/message';
import type { Saved } from '../node/counterexample';
import { fedFrom, shellPath, shellWord } from '../node/shell';
import { isAboutGame, type Account } from '../../checks/solution/account';
import type { Counterexample, HuntResult } from '../../checks/solution/hunt';
import { judgeText, type JudgeProblem } from '../../checks/solution/judge';
import { explanationOf, timingRemarks } from '../../checks/solution/remarks';
import { answerLines, coverageLines, MOST_DROPS_LISTED, verdictOf } from '../../checks/solution/report';
import { noteLines } from '../../game/view/details';
import { say } from './language';
import { pairLines } from './pair-text';
import { statementLines, storyLines } from './statement-text';
import { flagAdvice } from './stress-advice';
import { coloursFor } from './terminal';

function drawing({ drop, view, pairs }: Account): string[] {
  const heading = msg('stress.drop', { number: drop, title: view.title });
  if (pairs.length === 0) return [...statementLines(heading, view), ''];
  return [...storyLines(heading, view), ...pairs.flatMap(pairLines), ''];
}

export function findingLines(result: HuntResult, finding: Counterexample, account: Account): string[] {
  const { drops } = finding;
  const colours = coloursFor(process.stdout);
  return [
    colours.red(say(verdictOf(finding))),
    ...answerLines(finding, say).map((line) => `  ${line}`),
    '',
    ...(drops.length <= MOST_DROPS_LISTED ? [judgeText(drops)] : []),
    ...(isAboutGame(finding) ? drawing(account) : []),
    ...[...explanationOf(result, finding, account), ...flagAdvice(finding)].map(say),
  ];
}

export function passLines({ rules }: JudgeProblem, result: HuntResult): string[] {
  return [
    coloursFor(process.stdout).green(say(msg('stress.ok', { inputs: result.inputs, rules: rules.name }))),
    ...timingRemarks(result).map(say),
    ...coverageLines(result.coverage, say),
  ];
}

/** A source has no command of the user's to run it by. */
export function nextSteps(
  { rules }: JudgeProblem,
  { file, inputFile }: Saved,
  words: readonly string[],
  isSource: boolean,
): string[] {
  const line = words.map(shellWord).join(' ');
  const input =
    file === undefined ? `--rules ${rules.name} --input ${shellPath(inputFile)}` : `--input ${shellPath(file)}`;
  const dashes = isSource && !words.some((word) => word.startsWith('-')) ? '' : '-- ';
  const notes = [
    ...(isSource ? [] : [{ label: msg('stress.toRun'), text: verbatim(fedFrom(inputFile, line)) }]),
    { label: msg('stress.toCheck'), text: verbatim(`mino stress ${input} ${dashes}${line}`) },
  ];
  return noteLines(notes, say).map((note) => `  ${note}`);
}
