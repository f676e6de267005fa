// A probe as the panel shows it.
import { msg, type Message } from '../../core/messages/message';
import { descriptionOf, findingMessage, piecesSheet, verdictMessage } from '../../checks/probe/describe';
import { movesOf } from '../../checks/probe/example';
import { figuresOf } from '../../checks/probe/figures';
import type { Finding } from '../../checks/probe/judge/lead';
import { hasFaults, type ProbeResult } from '../../checks/probe/probe';
import type { Report } from './report';

export const PROBE_TAB = msg('probe.tab');

export function probeNotice(title: Message): Report {
  return { tab: PROBE_TAB, title, paragraphs: [] };
}

/** The verdict, each finding in a line, and the rules that were learnt. */
export function overviewReport(result: ProbeResult): Report {
  const { knowledge, findings } = result;
  return {
    tab: PROBE_TAB,
    title: verdictMessage(result),
    outcome: hasFaults(result) ? 'failed' : 'passed',
    paragraphs: [...findings.map(findingMessage), ...descriptionOf(result)],
    pages: knowledge && { count: 1, first: 0, at: () => piecesSheet(knowledge) },
  };
}

/** One finding, with the game beside the rules. */
export function exampleReport(finding: Finding): Report {
  const { example, grade, id, message } = finding;
  const all = example ? figuresOf(example) : [];
  // A panel often has room for two in a row, and those must be the two that differ.
  const figures = all.length > 2 ? [...all.slice(1), ...all.slice(0, 1)] : all;
  return {
    tab: PROBE_TAB,
    title: msg('probe.label', { grade: msg('probe.grade', { grade }), id }),
    outcome: grade === 'note' ? undefined : 'failed',
    paragraphs: [message],
    pages: example && { count: 1, first: 0, at: () => ({ heading: movesOf(example), figures }) },
  };
}
