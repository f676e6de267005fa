import type { Side } from '../../../game';
import type { Picture, Placement } from '../../shared';
import type { TableView } from './tables';

/** Where one of the judge's boards lies in a program. */
export interface FoundBoard {
  readonly side: Side;
  readonly key: string;
  /** As the source would write it, such as `boards[1]`. */
  readonly name: string;
  readonly view: TableView;
  readonly placement: Placement;
  /** The values that stand for an empty cell. */
  readonly empty: readonly string[];
}

/** A part of a variable that has the size of a board, and what it held at the end of each experiment. */
export interface Candidate extends Omit<FoundBoard, 'side'> {
  readonly pictures: readonly Picture[];
  /** False for a number that is read as bits. */
  readonly isTable: boolean;
}
