import { isFumen } from '../fumen/decode';
import { importFumen } from '../fumen/import';
import type { Conversion } from '../fumen/page';
import type { GameDocument } from '../game/document';
import { commentOf } from '../language/scanner';
import type { Position } from './edit';

/** What to paste in place of a fumen, or undefined where the text should go in as it is. */
export function pastedFumen(
  document: GameDocument,
  { line, column }: Position,
  pasted: string,
): Conversion | undefined {
  const before = document.lines.lineAt(line).slice(0, column);
  if (!isFumen(pasted) || commentOf(before) !== '') return undefined;
  const { rules, entries } = document;
  const hasField = rules.vocabulary.pictures.some((picture) => 'set' in picture);
  if (!hasField && entries.length > 0) return undefined;

  const imported = importFumen(pasted);
  if ('error' in imported || !hasField) return imported;
  const state = rules.summarize(document.timeline.stateAt(entries[document.indexAt(line, column)]?.steps ?? 0));
  if ('active' in state && (state.active || state.over)) {
    return { error: 'A fumen cannot go here, where a piece is in play or the game is over. Use "Mino: Import Fumen".' };
  }
  // The file names its rules already, and the fumen starts from an empty field.
  const pages = imported.text.replace(/^rules .*\n+/, '');
  const needsClearing = document.indexAt(line, column) >= 0 && !/^(?:(?:#|\/\/|queue ).*\n)*board\b/.test(pages);
  const text = needsClearing ? pages.replace(/$/m, '\nboard') : pages;
  return { ...imported, text: before.trim() === '' ? text : `\n${text}` };
}
