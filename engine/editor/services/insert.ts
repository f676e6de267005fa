import { isRefusal, spanOn, type Failure } from '../../core';
import { observeBoards, readMarker, Scanner, writeExpectations, type Command, type GameDocument } from '../../game';
import { positionAfter, type Edit, type Position } from './edit';

export interface Insertion {
  readonly edits: readonly Edit[];
  /** The end of the new statement, once the edits are made. */
  readonly cursor: Position;
}

/** Where the statement after entry `index` goes, and what must stand on either side of it. */
function gapAfter(
  { entries, lines, rules }: GameDocument,
  index: number,
  cursorLine: number,
): Position & { before: string; after: string } {
  const [current, next] = [entries[index]?.span, entries[index + 1]?.span];
  // Before the first statement, the new one must still come after the rules and the count.
  if (next && (!current || next.line === current.endLine)) {
    return {
      line: next.line,
      column: next.column,
      before: '',
      after: new Scanner().open(lines.lineAt(next.line)).column === next.column ? '\n' : ', ',
    };
  }
  let line = current
    ? Math.min(Math.max(current.endLine, cursorLine), (next?.line ?? Infinity) - 1)
    : lines.lineCount - 1;
  const isBlank = (at: number): boolean => lines.lineAt(at).trim() === '';
  const isComment = (at: number): boolean => at < lines.lineCount && /^\s*(#|\/\/)/.test(lines.lineAt(at));
  // A run of comments is never split: the lines under a page's marker are that page's comment.
  while (isComment(line) && isComment(line + 1) && !readMarker(lines.lineAt(line + 1).trim())) line++;
  // A solution that reads a line at a time would fail on a blank one.
  while (rules.isJudged && line > 0 && isBlank(line) && isBlank(line - 1)) line--;
  return { line, column: lines.lineAt(line).length, before: isBlank(line) ? '' : '\n', after: '' };
}

function insertAfter(document: GameDocument, index: number, cursorLine: number, text: string): Insertion {
  const { line, column, before, after } = gapAfter(document, index, cursorLine);
  const span = spanOn(line, column, column);
  return { edits: [{ span, text: before + text + after }], cursor: positionAfter(span, { span, text: before + text }) };
}

/** Plays one more statement after entry `index` of a fully read document, and keeps the count right. The first drop starts one. */
export function playInto(
  document: GameDocument,
  index: number,
  cursorLine: number,
  command: Command,
): Insertion | Failure {
  const { rules, parsed } = document;
  const decision = rules.decide(document.stateAfter(index), command);
  const playable = isRefusal(decision) ? decision.instead : command;
  if (isRefusal(decision) && !playable) return decision;

  const statement = rules.vocabulary.write(playable ?? command);
  const startsCount = rules.isJudged && parsed?.drops === 0 && !parsed.count && !parsed.hasSkipped;
  const { edits, cursor } = insertAfter(document, index, cursorLine, startsCount ? `1\n${statement}` : statement);
  if (!parsed?.count) return { edits, cursor };
  const drops = parsed.hasSkipped ? parsed.count.value : parsed.drops;
  const recount = { span: parsed.count.span, text: String(drops + 1) };
  return { edits: [recount, ...edits], cursor: positionAfter(cursor, recount) };
}

/** The edits that write the board after entry `index` as an `expect`, on lines of its own. */
export function expectBoardAt(
  document: GameDocument,
  cursor: Position,
  index = document.indexAt(cursor.line, cursor.column),
): readonly Edit[] {
  const text = writeExpectations(observeBoards(document.rules, document.stateAfter(index)));
  const { line, column, after } = gapAfter(document, index, cursor.line);
  if (after !== ', ') return insertAfter(document, index, cursor.line, text).edits;
  const head = new Scanner().open(document.lines.lineAt(line).slice(0, column));
  while (!head.is('end')) head.advance();
  return [{ span: spanOn(line, head.lastEndColumn, column), text: `\n${text}\n` }];
}
