// A program's run on one input, with its boards found and its steps sorted into drops.
import type { Side } from '../../../game';
import type { Picture } from '../../shared';
import type { Where } from '../diagnosis';
import type { Answer, Input, JudgeProblem } from '../judge';
import type { OpenSource } from '../program';
import { pictureIn } from './find-boards';
import type { FoundBoard } from './found-board';
import { Trace } from './trace';

/** A step that changed the picture of a board. */
export interface BoardChange {
  readonly side: Side;
  readonly step: number;
  readonly line: number;
  readonly before: Picture;
  readonly after: Picture;
}

export interface RecordedDrop {
  /** From 1. */
  readonly number: number;
  /** The first step that belongs to it. */
  readonly start: number;
  readonly changes: readonly BoardChange[];
  /** The program's boards at the end of this drop. */
  readonly pictures: Readonly<Record<Side, Picture>>;
  /** What the program answers if the input ends here. Undefined if it crashes. */
  readonly answer: Answer | undefined;
}

export interface Recording {
  readonly problem: JudgeProblem;
  readonly source: Pick<OpenSource, 'file' | 'text'>;
  /** Of a long input, only the drops up to its first wrong answer. */
  readonly input: Input;
  readonly trace: Trace;
  readonly boards: readonly FoundBoard[];
  /** Every drop of a short input, and the last few of a long one. */
  readonly drops: readonly RecordedDrop[];
  /** The first drop after which a board is wrong. */
  readonly where?: Where;
}

export function changesOf(board: FoundBoard, trace: Trace, isFromStart: boolean): BoardChange[] {
  const changes: BoardChange[] = [];
  let before: Picture | undefined;
  trace.steps.forEach(({ line, changes: written }, step) => {
    const value = written.findLast(([key]) => key === board.key)?.[1];
    if (value === undefined) return;
    const after = pictureIn(board, board.view.read(value));
    if (before !== undefined && after !== before) changes.push({ side: board.side, step, line, before, after });
    // Until the program has emptied its new board, the board holds anything.
    if (before !== undefined || after === '' || !isFromStart) before = after;
  });
  return changes;
}

export function dropAt({ drops }: Recording, step: number): RecordedDrop | undefined {
  return drops.findLast(({ start }) => start <= step) ?? drops[0];
}

export function wrongDropOf({ drops, where }: Recording): RecordedDrop | undefined {
  return drops.find(({ number }) => number === where?.drop);
}

/** The changes that the first wrong drop made to the wrong boards. */
export function wrongChangesOf(recording: Recording): BoardChange[] {
  const { board } = recording.where ?? {};
  return wrongDropOf(recording)?.changes.filter(({ side }) => board === 'both' || board === side) ?? [];
}

/** The source lines of those changes, in the order of their first change. */
export function wrongLinesOf(recording: Recording): number[] {
  return [...new Set(wrongChangesOf(recording).map(({ line }) => line))];
}
