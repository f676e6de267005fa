// The verdict on one replayed file, as a report.
import picocolors from 'picocolors';
import type { Finding, Report } from '../../../checks/shared';
import { msg, type FailureCode, type Say } from '../../../core';
import { detailLines } from '../../../game';
import { excerptOf } from '../diagnostics';
import { nameOf } from '../input';
import type { FileVerdict } from './verify';

export function replayReport({ path, diagnostics, warnings, text, rules }: FileVerdict, say: Say): Report<FailureCode> {
  const file = nameOf(path);
  const game = { file, text, rules, line: (diagnostics[0]?.span.line ?? 0) + 1 };
  const findings = diagnostics.map((diagnostic): Finding<FailureCode> => {
    const { code, severity, message, span } = diagnostic;
    const details = detailLines(diagnostic, say);
    const excerpt = excerptOf(diagnostic, picocolors.createColors(false));
    return {
      id: code,
      grade: severity === 'error' ? 'error' : 'fault',
      title: message,
      body: details.length > 0 ? [{ kind: 'verbatim', text: details.join('\n') }] : [],
      place: { file, line: span.line + 1, column: span.column + 1, excerpt },
      game,
    };
  });
  return { target: file, title: msg(findings.length > 0 ? 'cli.failed' : 'cli.passed'), findings, body: [], warnings };
}
