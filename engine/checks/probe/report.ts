// The result of a probe, as a report.
import { msg } from '../../core';
import { onePage, paragraph, type Finding, type Grade, type Report } from '../shared';
import { descriptionOf, piecesSheet } from './describe';
import { movesOf } from './example';
import { figuresOf } from './figures';
import type { ProbeFindingId } from './finding-kinds';
import type { ProbeFinding, ProbeResult } from './probe';

function findingOf({ id, grade, message, example }: ProbeFinding): Finding<ProbeFindingId> {
  const title = msg('probe.finding', { grade: msg('probe.grade', { grade }), id, message });
  const body = example ? [onePage({ heading: movesOf(example), figures: figuresOf(example) })] : [];
  return { id, grade, title, body };
}

/** The report's findings are in the order of the result's. */
export function probeReport(target: string, result: ProbeResult): Report<ProbeFindingId> {
  const { knowledge, findings, trials, commands } = result;
  const countOf = (wanted: Grade): number => findings.filter(({ grade }) => grade === wanted).length;
  return {
    target,
    title: msg('probe.verdict', { faults: countOf('fault'), deviations: countOf('deviation'), trials, commands }),
    background: knowledge && [...descriptionOf(result).map(paragraph), onePage(piecesSheet(knowledge))],
    findings: findings.map(findingOf),
    body: [],
    warnings: [],
  };
}
