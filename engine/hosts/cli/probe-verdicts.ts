// Findings as `replay`'s reporters take them.
import type { Diagnostic } from '../../core/diagnostic';
import { spanOn } from '../../core/span';
import { verbatim, type Say } from '../../core/messages/message';
import type { SavedExample } from '../node/findings';
import { findingMessage } from '../../checks/probe/describe';
import { figureLines, figuresOf } from '../../checks/probe/figures';
import type { Finding } from '../../checks/probe/judge/lead';
import type { ProbeResult } from '../../checks/probe/probe';
import type { Verdict } from './replay/verify';
import { rulesInFile } from './rules-files';

function verdictOn(finding: Finding, saved: SavedExample | undefined, adapter: string, say: Say): Verdict {
  const { example } = finding;
  const quote = saved?.text.split('\n')[saved.line] ?? '';
  const diagnostic: Diagnostic = {
    severity: 'failure',
    code: 'probe',
    message: findingMessage(finding),
    span: spanOn(saved?.line ?? 0, 0, quote.split('  #', 1).join('').length),
    quote,
    notes: example && figureLines(figuresOf(example), say).map((line) => ({ text: verbatim(line) })),
  };
  const rules = saved?.rulesFile === undefined ? undefined : rulesInFile(saved.rulesFile);
  return {
    path: saved?.file ?? adapter,
    steps: 0,
    checks: 0,
    diagnostics: [diagnostic],
    warnings: [],
    text: saved?.text ?? '',
    rules,
  };
}

/** A failing one for each fault or deviation, or else one that passes. Notes are warnings on the first. */
export function verdictsOf(
  result: ProbeResult,
  saved: ReadonlyMap<Finding, SavedExample | undefined>,
  adapter: string,
  say: Say,
): Verdict[] {
  const { findings, commands, trials } = result;
  const failing = findings
    .filter(({ grade }) => grade !== 'note')
    .map((finding) => verdictOn(finding, saved.get(finding), adapter, say));
  const [first = { path: adapter, diagnostics: [] }, ...others] = failing;
  const warnings = findings.filter(({ grade }) => grade === 'note').map(findingMessage);
  return [{ ...first, steps: commands, checks: trials, warnings }, ...others];
}
