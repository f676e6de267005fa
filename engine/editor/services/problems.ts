import type { Diagnostic } from '../../core/diagnostic';
import { withSlipsFound } from '../../game/language/slips';
import { msg, type Message } from '../../core/messages/message';
import type { GameDocument } from '../../game/play/document';
import { headingOf } from '../../game/play/statement-view';

/** A document's diagnostics as an editor shows them. The command's reports keep the wider spans that scripts know. */
export function problemsOf(document: GameDocument): Diagnostic[] {
  const { diagnostics, rules, parsed, entries } = document;
  const lastForCount = (parsed?.count ?? entries[document.indexOfStep(1)])?.span.line ?? Infinity;
  return diagnostics.map((diagnostic) => withSlipsFound(diagnostic, rules, diagnostic.span.line <= lastForCount));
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
