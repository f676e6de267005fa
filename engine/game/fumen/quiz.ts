// A quiz is a comment such as `#Q=[S](T)IO`: the held piece, the active one, and the queue. Each page has what is left.
import { decoder, encoder } from 'tetris-fumen';
import type { TetrominoState } from '../rules/tetromino/model';
import type { FumenPage } from './page';

type Turn = Pick<FumenPage, 'comment' | 'pose' | 'flags'>;

const QUIZ = /^#Q=\[([IJLOSTZ]?)]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/i;

export function isQuiz(comment: string): boolean {
  return comment.startsWith('#Q=');
}

/** The held piece goes first: then the first two are those at hand, as in a game whose hold is empty. */
function quizPieces(comment: string): string {
  return QUIZ.exec(comment.replace(/\s/g, ''))?.slice(1).join('').toUpperCase() ?? '';
}

/** The pieces that the page's quiz can play now, with or without a hold. */
export function piecesAtHand({ comment }: Turn): string[] {
  return [...new Set(quizPieces(comment).slice(0, 2))];
}

/** Whether the page locks a piece that its quiz does not have at hand. */
export function straysFromQuiz(page: Turn): boolean {
  const { pose, flags } = page;
  const atHand = piecesAtHand(page);
  return pose !== undefined && atHand.length > 0 && !flags.includes('no lock') && !atHand.includes(pose.piece);
}

/** The comment that the next page keeps. A quiz goes on without the piece that locked, as it does in fumen. */
export function commentAfter(page: Turn): string {
  const { comment, pose, flags } = page;
  if (!pose || flags.includes('no lock') || !piecesAtHand(page).includes(pose.piece)) return comment;
  const operation = { type: pose.piece, rotation: 'spawn', x: 4, y: 0 } as const;
  return decoder.decode(encoder.encode([{ comment, operation }, {}]))[1]?.comment ?? comment;
}

/** What to queue so that the game has the quiz's pieces, or undefined if others are in the way. */
export function piecesToQueue({ hold, active, queue, backlog }: TetrominoState, comment: string): string | undefined {
  const wanted = quizPieces(comment);
  if (wanted === '') return '';
  const coming = (active?.piece ?? '') + queue + backlog;
  const swapped = wanted.charAt(1) + wanted.charAt(0) + wanted.slice(2);
  // A quiz ends by emptying the hold, which no game can do, so what is held may be left from an earlier quiz.
  for (const had of [(hold ?? '') + coming, coming]) {
    const continued = [wanted, swapped].find((pieces) => pieces.startsWith(had));
    if (continued) return continued.slice(had.length);
  }
  return undefined;
}
