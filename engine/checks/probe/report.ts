// The result of a probe as a report: the faults first, then what was not checked, and then the game itself.
import { msg, type Message } from '../../core';
import { onePage, paragraph, table, type Block, type Finding, type Grade, type Report } from '../shared';
import { descriptionOf, piecesSheet } from './describe';
import { movesOf } from './example';
import { figuresOf, pieceFigures } from './figures';
import { areaOf, type ProbeFindingId } from './finding-kinds';
import type { Knowledge } from './knowledge';
import type { ProbeFinding, ProbeResult } from './probe';

function findingOf(
  { id, grade, message, example, pictures, transcript = [] }: ProbeFinding,
  knowledge: Knowledge | undefined,
): Finding<ProbeFindingId> {
  const body: Block[] = [];
  if (example) body.push(onePage({ heading: movesOf(example), figures: figuresOf(example) }));
  if (pictures && knowledge)
    body.push(onePage({ heading: msg('probe.sameMoves'), figures: pieceFigures(knowledge.model, pictures) }));
  if (transcript.length > 0) body.push({ kind: 'verbatim', text: transcript.join('\n') });
  return { id, grade, title: msg('probe.finding', { grade, message }), body };
}

function listUnder(heading: Message, items: readonly Message[]): Block[] {
  return items.length > 0 ? [paragraph(heading), ...table(items.map((text) => ({ text })))] : [];
}

/** The report's findings are the first of the result's, in order. The rest are the list of what was not checked. */
export function probeReport(target: string, result: ProbeResult): Report<ProbeFindingId> {
  const { knowledge, findings, trials, commands } = result;
  const countOf = (wanted: Grade): number => findings.filter(({ grade }) => grade === wanted).length;
  const isUnchecked = ({ id }: ProbeFinding): boolean => areaOf(id) === 'unchecked';
  const unchecked = findings.filter(isUnchecked).map(({ message }) => message);
  return {
    target,
    title: msg('probe.verdict', {
      faults: countOf('fault'),
      deviations: countOf('deviation'),
      trials,
      commands,
      isPartial: unchecked.length > 0,
    }),
    findings: findings.filter((finding) => !isUnchecked(finding)).map((finding) => findingOf(finding, knowledge)),
    body: knowledge
      ? [
          ...listUnder(msg('probe.notChecked'), unchecked),
          ...listUnder(msg('probe.yourRules'), descriptionOf(knowledge, result)),
          onePage(piecesSheet(knowledge)),
        ]
      : [paragraph(msg('probe.halted'))],
    warnings: [],
  };
}
