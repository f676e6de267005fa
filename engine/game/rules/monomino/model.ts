export type Side = 'green' | 'blue';

/** A row and a column, counted from 0 on the cell's own board. */
export type RowColumn = readonly [row: number, column: number];

/** A block of kind `t`, put in the red board at row `x` and column `y`. */
export interface Drop {
  readonly type: 'block';
  readonly t: number;
  readonly x: number;
  readonly y: number;
}

export interface Landed {
  readonly type: 'landed';
  readonly board: Side;
  readonly cells: readonly RowColumn[];
  /** The same cells as a bit mask, for speed. It is not stored in logs. */
  readonly mask?: number;
}

export interface Fall {
  readonly cells: readonly RowColumn[];
  readonly by: number;
}

/** A line is a green row or a blue column. Line 0 is the nearest to the red board. */
export type MonominoEvent =
  | Landed
  | { readonly type: 'cleared'; readonly board: Side; readonly lines: readonly number[]; readonly points: number }
  | { readonly type: 'overflowed'; readonly board: Side; readonly lines: readonly number[] }
  | { readonly type: 'shifted'; readonly board: Side; readonly through: number; readonly by: number }
  | { readonly type: 'fell'; readonly board: Side; readonly blocks: readonly Fall[] };

/** Three sets of cells, with a bit at `line * 4 + lane`. Blue is green mirrored, so one shape serves both. */
export interface Board {
  tiles: number;
  /** Tiles joined to the one in the next lane. */
  sideways: number;
  /** Tiles joined to the one on the next line. */
  lengthways: number;
}

export interface MonominoState {
  score: number;
  readonly green: Board;
  readonly blue: Board;
}

export interface MonominoSummary {
  readonly score: number;
  readonly tiles: number;
  readonly green: readonly string[];
  readonly blue: readonly string[];
}
