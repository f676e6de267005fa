import type { GameDocument } from '../play/document';
import type { PlayedStep } from '../play/played';
import type { Facing, Piece, XY } from '../rules/tetromino/model';
import { CENTRED_SHAPES, isTetromino, poseCovering } from '../rules/tetromino/pieces';
import { readComments, type CommentText } from './comments';
import type { Marker } from './marker';
import type { FumenPage, FumenPose } from './page';
import { breaksQuizOrder, commentAfter, isQuiz } from './quiz';

/** Where a page starts: its line, and the index of its first entry. */
interface Start {
  readonly line: number;
  readonly first: number;
}

/** A page of a file. Its field is the stack after `steps` steps. */
export interface FilePage extends Omit<FumenPage, 'rows'>, Start {
  readonly steps: number;
  /** The index of the page's last entry. It is less than `first` if the page has no statement. */
  readonly last: number;
  readonly isMarked: boolean;
  /** A comment that was left out of the page because it reads as moves. */
  readonly skippedComment?: string;
}

/** A page that is still being collected. */
interface Draft {
  marker?: Marker;
  start?: Start;
  /** The `#` lines under its marker. Later pages inherit them until they have their own. */
  readonly heading: string[];
  /** Any other comments, which are for this page alone. */
  readonly notes: string[];
  skippedComment?: string;
  isInHeading?: boolean;
  hasBoard?: boolean;
  hasMoved?: boolean;
}

/** Fumen's facing and centre for a piece on these cells. A rules file may define them differently. */
function poseOn(piece: Piece, cells: readonly XY[], facing: Facing): FumenPose | undefined {
  return isTetromino(piece) ? poseCovering({ piece, facing }, cells, (each) => CENTRED_SHAPES[piece][each]) : undefined;
}

/** Appends notes to a comment. After a quiz they need a `;`, or they would be read as more pieces. */
function withNotes(comment: string, notes: readonly string[]): string {
  if (notes.length === 0) return comment;
  const separator = comment === '' ? '' : isQuiz(comment) && !comment.includes(';') ? ';' : '\n';
  return comment + separator + notes.join('\n');
}

/** Splits a game into pages: one for each lock, and one for each `board` or `// page` marker with no lock after it. */
class Pager {
  private readonly pages: FilePage[] = [];
  private draft: Draft = { heading: [], notes: [] };
  private inheritedComment = '';
  private steps = 0;
  private last = -1;

  mark(marker: Marker, start: Start): void {
    this.finishPage();
    Object.assign(this.draft, { marker, start, isInHeading: true });
  }

  note({ text, isPlain, mayBeStatement }: CommentText): void {
    const { draft } = this;
    if (draft.isInHeading && isPlain) draft.heading.push(text);
    else if (mayBeStatement) draft.skippedComment = text;
    else draft.notes.push(text);
  }

  step({ command, events, span }: PlayedStep, index: number): void {
    const locked = events.find((event) => event.type === 'locked');
    const hasMoved = events.some(({ type }) => type === 'shifted' || type === 'turned');
    const isComplete =
      command.type === 'board' ? this.draft.hasBoard : this.draft.marker?.showing && (locked ?? hasMoved);
    if (isComplete) this.emit();
    const { draft } = this;
    draft.start ??= { line: span.line, first: index };
    // A paste may have put an empty `board` between a marker and its comment. That does not end the heading.
    draft.isInHeading &&= command.type === 'board' && command.rows.length === 0 && draft.heading.length === 0;
    draft.hasBoard ||= command.type === 'board' || command.type === 'garbage';
    draft.hasMoved ||= hasMoved;
    this.last = index;
    if (locked) this.emit(poseOn(locked.piece, locked.cells, 'facing' in command ? command.facing : locked.facing));
    this.steps++;
  }

  end({ rules, timeline }: GameDocument): FilePage[] {
    const summary = rules.summarize(timeline.stateAt(this.steps));
    const active = 'active' in summary && this.draft.hasMoved ? summary.active : null;
    if (active) this.emit(poseOn(active.piece, active.cells, active.facing), false);
    else this.finishPage();
    if (this.pages.length === 0) this.emit();
    return this.pages;
  }

  /** Emits the page that is being collected. If none has begun, its notes go to the previous page. */
  private finishPage(): void {
    const { marker, hasBoard, notes } = this.draft;
    if (marker ?? hasBoard) return this.emit();
    const above = this.pages.pop();
    if (!above) return;
    const { skippedComment = above.skippedComment } = this.draft;
    this.pages.push({ ...above, comment: withNotes(above.comment, notes.splice(0)), skippedComment });
    this.draft.skippedComment = undefined;
  }

  private emit(pose = this.draft.marker?.showing, locks = true): void {
    const { marker, start = { line: 0, first: 0 }, heading, notes, skippedComment } = this.draft;
    if (heading.length > 0) this.inheritedComment = heading.join('\n');
    const flags = [...(marker?.flags ?? []), ...(locks ? [] : ['no lock' as const])];
    const comment = this.inheritedComment;
    const isStrayAddition = !marker && breaksQuizOrder({ comment, pose, flags });
    this.inheritedComment = commentAfter({ comment, pose, flags });
    this.pages.push({
      ...start,
      flags,
      garbage: marker?.garbage,
      pose,
      comment: withNotes(isStrayAddition ? '' : comment, notes),
      steps: this.steps,
      last: this.last,
      isMarked: marker !== undefined,
      skippedComment,
    });
    this.draft = { heading: [], notes: [] };
  }
}

/** The pages of a document that has been read to its end. There is at least one. */
export function pagesOf(document: GameDocument): FilePage[] {
  const { lines, entries, kind } = document;
  const comments = kind === 'source' ? readComments(lines) : undefined;
  const pager = new Pager();
  let index = 0;
  for (let line = 0; line < lines.lineCount; line++) {
    // A comment belongs to the statements on its own line, so it is handled before them.
    const comment = comments?.get(line);
    if (comment && 'flags' in comment) pager.mark(comment, { line, first: index });
    else if (comment) pager.note(comment);
    for (let entry = entries[index]; entry?.span.line === line; entry = entries[++index]) {
      if (entry.kind === 'step') pager.step(entry, index);
    }
  }
  return pager.end(document);
}
