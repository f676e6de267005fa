import { spanOn, verbatim, type Message, type Span } from '../../core';
import { statementTitle, type GameDocument } from '../../game';

/** Editors ask for the outline and the folds after every edit, so both cover only this many lines. */
export const STRUCTURE_LINES = 5000;

export interface OutlineItem {
  readonly name: Message;
  readonly kind: 'section' | 'board' | 'expectation';
  readonly span: Span;
  readonly children: OutlineItem[];
}

/** A section starts at a comment that opens a paragraph, and runs to the next. */
function sections({ lines }: GameDocument): OutlineItem[] {
  const end = Math.min(lines.lineCount, STRUCTURE_LINES);
  const found: OutlineItem[] = [];
  for (let line = 0, followsBlank = true; line < end; line++) {
    const text = lines.lineAt(line);
    const name = followsBlank ? /^\s*(?:#+|\/\/)\s*(\S.{0,79})/.exec(text)?.[1] : undefined;
    followsBlank = text.trim() === '';
    const last = found.at(-1);
    if (name !== undefined)
      found.push({ name: verbatim(name), kind: 'section', span: spanOn(line, 0, text.length), children: [] });
    else if (last && !followsBlank)
      found[found.length - 1] = { ...last, span: { ...last.span, endLine: line, endColumn: text.length } };
  }
  return found;
}

export function outlineOf(document: GameDocument): OutlineItem[] {
  const parents = sections(document);
  const orphans: OutlineItem[] = [];
  const count = Math.min(document.indexAtLine(STRUCTURE_LINES - 1) + 1, 4 * STRUCTURE_LINES);
  let parent = -1;
  document.entries.slice(0, count).forEach((entry) => {
    const { span } = entry;
    const isCheck = entry.kind === 'check';
    if (!isCheck && span.endLine === span.line) return;
    while ((parents[parent + 1]?.span.line ?? Infinity) <= span.line) parent++;
    (parents[parent]?.children ?? orphans).push({
      name: statementTitle(document.rules, entry),
      kind: isCheck ? 'expectation' : 'board',
      span,
      children: [],
    });
  });
  return [...orphans, ...parents];
}

/** Sections, and statements with rows. */
export function foldsOf(document: GameDocument): Span[] {
  return outlineOf(document)
    .flatMap((symbol) => [symbol, ...symbol.children])
    .map(({ span }) => span)
    .filter(({ line, endLine }) => endLine > line);
}
