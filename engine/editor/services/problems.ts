import { msg, type Diagnostic, type Message } from '../../core';
import { headingOf, withTypoFix, type GameDocument } from '../../game';
import { rulesLine } from './paste';

/** A document's diagnostics as an editor shows them. The command's reports keep the wider spans that scripts know. */
export function problemsOf(document: GameDocument): Diagnostic[] {
  const { diagnostics, rules, parsed, entries } = document;
  const lastForCount = (parsed?.count ?? entries[document.indexOfStep(1)])?.span.line ?? Infinity;
  return diagnostics.map((diagnostic) => withTypoFix(diagnostic, rules, diagnostic.span.line <= lastForCount));
}

/** Why nothing can be made from the game: a line of it was skipped, or could not be read. */
export function errorIn(document: GameDocument): Message | undefined {
  const error = problemsOf(document).find(({ severity }) => severity === 'error');
  return error && msg('editor.mendFirst', { line: error.span.line + 1, error: error.message });
}

/** Why what is made from the game may not be what was meant: an `expect` fails, or a log is torn or breaks the rules. */
export function failureIn({ diagnostics }: GameDocument): Message | undefined {
  const failure = diagnostics.find(({ severity }) => severity === 'failure');
  return failure && headingOf(failure.span, failure.message);
}

/** Why the rules that the file names cannot be used. No board may then be shown, since it would follow other rules. */
export function rulesErrorIn(document: GameDocument): Message | undefined {
  if (!document.parsed?.hasUnknownRules) return undefined;
  const line = rulesLine(document);
  const error = document.diagnostics.find(({ span }) => span.line >= line);
  return error && headingOf(error.span, error.message);
}
