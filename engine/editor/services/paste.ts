import { isFailure, msg, type Conversion } from '../../core';
import { commentOf, countBefore, importFumen, isFumen, Scanner, type GameDocument } from '../../game';
import type { Position } from './edit';

/** The line of the `rules` statement, which can only be the first, or -1. */
export function rulesLine({ lines }: GameDocument): number {
  for (let line = 0; line < lines.lineCount; line++) {
    const scanner = new Scanner().open(lines.lineAt(line));
    if (!scanner.is('end')) return scanner.token.toLowerCase() === 'rules' ? line : -1;
  }
  return -1;
}

/** What to paste in place of a fumen, or why to paste nothing. Undefined where the text should go in as it is. */
export function pastedFumen(
  document: GameDocument,
  { line, column }: Position,
  pasted: string,
): Conversion | undefined {
  const before = document.lines.lineAt(line).slice(0, column);
  if (!isFumen(pasted) || commentOf(before) !== '') return undefined;
  const { rules, entries, parsed } = document;
  const named = rulesLine(document);
  const hasField = rules.vocabulary.boards.some((board) => 'set' in board);
  if (!hasField) return named !== -1 || parsed?.count || entries.length > 0 ? undefined : importFumen(pasted);
  if (line < named || (line === named && !before.toLowerCase().includes(rules.name.toLowerCase())))
    return { code: 'usage', message: msg('fumen.aboveRules') };

  const above = countBefore(entries, ({ span }) => span.line < line || (span.line === line && span.column < column));
  const after = document.stateAfter(above - 1);
  const summary = rules.summarize(after);
  if ('active' in summary && (summary.active || summary.over)) return { code: 'usage', message: msg('fumen.inPlay') };
  const imported = importFumen(pasted, { rules, after });
  return isFailure(imported) || before.trim() === '' ? imported : { ...imported, text: `\n${imported.text}` };
}
