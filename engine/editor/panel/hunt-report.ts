// A hunt as the panel shows it, from its start to its result.
import type { FailureError } from '../../core/failure';
import { msg, verbatim, type Say } from '../../core/messages/message';
import { padEnd } from '../../core/messages/width';
import { isAboutGame, narrowed, viewOfDrop, type Account } from '../../checks/solution/account';
import type { Counterexample, HuntResult } from '../../checks/solution/hunt';
import type { JudgeProblem } from '../../checks/solution/judge';
import { explanationOf, timingRemarks, warningsOf } from '../../checks/solution/remarks';
import { answerLines, coverageSentence, MOST_DROPS_LISTED, verdictOf } from '../../checks/solution/report';
import { printedPages } from './prints-report';
import { yoursBesideRight, type Report, type ReportPage } from './report';

const TAB = msg('stress.tab');

export function runningReport(program: string): Report {
  return { tab: TAB, title: msg('stress.running', { program }), paragraphs: [] };
}

export function cancelledReport(): Report {
  return { tab: TAB, title: msg('stress.cancelled'), paragraphs: [] };
}

export function troubleReport({ subject, failure, output }: FailureError): Report {
  const title = msg('common.titled', { title: verbatim(subject), text: failure.message });
  return { tab: TAB, title, outcome: 'failed', paragraphs: [], text: output.join('\n') };
}

export function passReport(problem: JudgeProblem, result: HuntResult): Report {
  return {
    tab: TAB,
    title: msg('stress.ok', { inputs: result.inputs, rules: problem.rules.name }),
    outcome: 'passed',
    paragraphs: [...warningsOf(result), coverageSentence(problem, result), ...timingRemarks(result)],
  };
}

/** Every printed board, or else every drop: up to the first wrong one, if the program's boards are known that far. */
function pagesOf(problem: JudgeProblem, { drops }: Counterexample, account: Account): Report['pages'] {
  const {
    drop,
    prints,
    isPrinted,
    pairs: [pair],
  } = account;
  if (isPrinted && prints?.verdict === 'differs') return printedPages(prints, prints.firstWrong[0]);
  const at = (index: number): ReportPage => {
    const { title, scene: whole } = viewOfDrop(problem, drops, index + 1);
    const scene = narrowed(whole, account.where);
    const heading = msg('stress.drop', { number: index + 1, title });
    if (!pair) return { heading, figures: [{ title: msg('prints.right'), scene }] };
    return yoursBesideRight(heading, index + 1 === drop ? pair : { yours: scene, right: scene });
  };
  return { count: pair ? drop : drops.length, first: drop - 1, at };
}

export function findingReport(
  problem: JudgeProblem,
  result: HuntResult,
  finding: Counterexample,
  account: Account,
  say: Say,
): Report {
  const drops = finding.drops.map(problem.rules.vocabulary.write);
  const input = drops.length <= MOST_DROPS_LISTED ? [padEnd(say(msg('stress.drops')), 10) + drops.join(', ')] : [];
  return {
    tab: TAB,
    title: verdictOf(finding),
    outcome: 'failed',
    paragraphs: [...explanationOf(result, finding, account), ...warningsOf(result)],
    text: [...answerLines(finding, say), ...input].join('\n'),
    pages: isAboutGame(finding) ? pagesOf(problem, finding, account) : undefined,
  };
}
