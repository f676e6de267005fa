// A quiz is a comment such as `#Q=[S](T)IO`: the held piece, the active piece, and the queue. Each page lists the
// pieces that remain.
import { decoder, encoder } from 'tetris-fumen';
import type { TetrominoState } from '../rules/tetromino/model';
import type { FumenPage } from './page';

type QuizPage = Pick<FumenPage, 'comment' | 'pose' | 'flags'>;

const QUIZ = /^#Q=\[([IJLOSTZ]?)]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/i;

export function isQuiz(comment: string): boolean {
  return comment.startsWith('#Q=');
}

/** The quiz's pieces, with the held one first. The first two are then the playable ones, whether or not one is held. */
function quizPieces(comment: string): string {
  return QUIZ.exec(comment.replace(/\s/g, ''))?.slice(1).join('').toUpperCase() ?? '';
}

/** The pieces that the page's quiz can play now, with or without a hold. */
export function playablePieces({ comment }: QuizPage): string[] {
  return [...new Set(quizPieces(comment).slice(0, 2))];
}

/** True if the page locks a piece that its quiz cannot play yet. */
export function breaksQuizOrder(page: QuizPage): boolean {
  const { pose, flags } = page;
  const atHand = playablePieces(page);
  return pose !== undefined && atHand.length > 0 && !flags.includes('no lock') && !atHand.includes(pose.piece);
}

/** The comment that the next page inherits. As in fumen, a quiz loses the piece that locked. */
export function commentAfter(page: QuizPage): string {
  const { comment, pose, flags } = page;
  if (!pose || flags.includes('no lock') || !playablePieces(page).includes(pose.piece)) return comment;
  const operation = { type: pose.piece, rotation: 'spawn', x: 4, y: 0 } as const;
  return decoder.decode(encoder.encode([{ comment, operation }, {}]))[1]?.comment ?? comment;
}

/** The pieces to queue so that the game matches the quiz. Undefined if the game already has other pieces queued. */
export function piecesToQueue({ hold, active, queue, backlog }: TetrominoState, comment: string): string | undefined {
  const wanted = quizPieces(comment);
  if (wanted === '') return '';
  const coming = (active?.piece ?? '') + queue + backlog;
  const swapped = wanted.charAt(1) + wanted.charAt(0) + wanted.slice(2);
  // A quiz ends by emptying the hold, which a game cannot do. So the held piece may be left from an earlier quiz.
  for (const existing of [(hold ?? '') + coming, coming]) {
    const continued = [wanted, swapped].find((pieces) => pieces.startsWith(existing));
    if (continued) return continued.slice(existing.length);
  }
  return undefined;
}
