// Writes fumen pages as statements.
import equal from 'fast-deep-equal';
import { msg, printable, type Failure } from '../../core';
import { splitLines } from '../language/lines';
import type { TetrominoCommand, TetrominoState } from '../rules/tetromino/model';
import { centredCells } from '../rules/tetromino/pieces';
import { isInside, rowsOf, stackOf, withCells } from '../rules/tetromino/stack';
import { writeComment } from './comments';
import { writeMarker } from './marker';
import { FIELD, isInFumen, type FumenPage, type FumenPose } from './page';
import { breaksQuizOrder, piecesToQueue, playablePieces } from './quiz';
import type { Script } from './script';

export interface WriteOptions {
  /** Whether a piece is written as `reach` wherever it can get there. */
  readonly reach: boolean;
  /** Quizzes are turned into `queue` statements only on this many leading pages. */
  readonly quizPages: number;
}

/** A page that could not be written. `quizStart` is the index of the page that queued its piece, if any. */
export interface PageFailure {
  readonly index: number;
  readonly quizStart?: number;
  readonly failure?: Failure;
}

/** Limits the size of the file: a few bytes of fumen can repeat a long comment on thousands of pages. */
const MAX_REPEATED_CHARACTERS = 1_000_000;

/**
 * For each page, whether its comment is written. Inherited comments are repeated, so that editing or deleting one page
 * does not change another's comment.
 */
function commentedPages(pages: readonly FumenPage[]): boolean[] {
  const first = pages.findIndex(({ comment }) => comment !== '');
  const repeats = pages.reduce((sum, { comment }) => sum + comment.length, 0) <= MAX_REPEATED_CHARACTERS;
  return pages.map(({ comment }, index) =>
    repeats ? first !== -1 && index >= first : comment !== (pages[index - 1]?.comment ?? ''),
  );
}

function addComment(script: Script, number: number, comment: string, previous?: string): void {
  const safe = splitLines(comment).map(printable).join('\n');
  if (safe !== comment && comment !== previous) script.warnings.push(msg('fumen.controls', { page: number }));
  script.lines.push(...writeComment(safe));
}

function boardFor({ stack }: TetrominoState, rows: readonly string[]): TetrominoCommand[] {
  return equal(stack, stackOf(FIELD, rows)) ? [] : [{ type: 'board', rows }];
}

function addPiece(
  script: Script,
  number: number,
  page: FumenPage,
  pose: FumenPose,
  reach: boolean,
): Failure | undefined {
  const { active } = script.state;
  const before = boardFor(script.state, page.rows);
  if (active && active.piece !== pose.piece) before.push({ type: 'hold' });
  const place = (): Failure | undefined => script.add([...before, { type: 'place', ...pose }]);
  if (!reach) return place();

  const spawn: TetrominoCommand[] = active ? [] : [{ type: 'queue', pieces: pose.piece }];
  const reachFailure = script.add([...before, ...spawn, { type: 'reach', ...pose }]);
  const refusal = reachFailure && place();
  if (refusal) return refusal;
  const causes = [
    ...(breaksQuizOrder(page) ? [msg('fumen.notAtHand', { piece: pose.piece, atHand: playablePieces(page) })] : []),
    ...(reachFailure ? [reachFailure.code === 'game-over' ? msg('fumen.noSpawn', pose) : reachFailure.message] : []),
  ];
  if (causes.length > 0) script.warnings.push(msg('fumen.unplayable', { page: number, causes }));
  return undefined;
}

/** A piece that does not lock goes into the page's marker, if it can. */
function showingOn({ pose, flags }: FumenPage): FumenPose | undefined {
  return pose && flags.includes('no lock') && isInFumen(pose) ? pose : undefined;
}

/** Adds the page's field and piece. A piece that cannot be placed is drawn into the field, unless a piece is active. */
function addPicture(script: Script, number: number, page: FumenPage, reach: boolean): Failure | undefined {
  const { pose, rows, flags } = page;
  if (!pose || showingOn(page)) return script.add(boardFor(script.state, rows));
  if (!flags.includes('no lock')) {
    const refusal = addPiece(script, number, page, pose, reach);
    if (!refusal || script.state.active) return refusal;
  }
  const cells = centredCells(pose).filter((cell) => isInside(FIELD, ...cell));
  script.warnings.push(msg('fumen.drawnIn', { page: number, piece: pose.piece }));
  return script.add(boardFor(script.state, rowsOf(withCells(FIELD, stackOf(FIELD, rows), cells, pose.piece))));
}

/** Writes the pages into the script, and stops at the first that cannot be written. */
export function writePages(
  script: Script,
  pages: readonly FumenPage[],
  { reach, quizPages }: WriteOptions,
): PageFailure | undefined {
  const commented = commentedPages(pages);
  let quizStart: number | undefined;
  for (const [index, page] of pages.entries()) {
    const number = index + 1;
    script.mayEnd = number === pages.length;
    script.lines.push(...(index > 0 ? [''] : []), writeMarker(number, { ...page, showing: showingOn(page) }));
    if (commented[index]) addComment(script, number, page.comment, pages[index - 1]?.comment);

    const pieces = index < quizPages ? piecesToQueue(script.state, page.comment) : '';
    if (!script.state.active) quizStart = pieces === '' ? undefined : index;
    if (pieces === undefined || (quizStart !== undefined && breaksQuizOrder(page))) return { index, quizStart };
    const failure =
      (pieces === '' ? undefined : script.add([{ type: 'queue', pieces }])) ?? addPicture(script, number, page, reach);
    if (failure) return { index, quizStart, failure };
  }
  return undefined;
}
