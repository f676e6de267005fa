/** A cell, by the numbers on its grid's axes. */
export interface Place {
  readonly grid: string;
  readonly column: number;
  readonly row: number;
}

export type Paint = 'red' | 'green' | 'blue' | 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z' | 'X';

export interface Tile extends Place {
  readonly paint: Paint;
  readonly role: 'stack' | 'active' | 'ghost' | 'preview';
  /** The side on which the other half of a domino lies. Only one half has it. */
  readonly joins?: 'right' | 'down';
}

export interface Band {
  readonly axis: 'row' | 'column';
  readonly first: number;
  readonly last: number;
}

export interface Grid {
  readonly name: string;
  /** The position of the top left corner in the drawing, in cells. */
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  /** Whether row 0 is at the bottom. */
  readonly upward?: boolean;
  /** A grid has either numbered axes or a title. */
  readonly title?: string;
  readonly tint?: Paint;
  /** Lines that are shaded apart: a light zone, or the hidden rows. */
  readonly zone?: Band;
}

export interface Fact {
  readonly label: string;
  readonly value: string;
}

/** All that is shown of one moment. Text, SVG and the panel each draw this and nothing else. */
export interface Scene {
  readonly grids: readonly Grid[];
  readonly tiles: readonly Tile[];
  readonly marks: readonly Mark[];
  readonly facts: readonly Fact[];
}

export type CellMarkKind = 'landed' | 'pivot' | 'tried' | 'obstacle' | 'corner' | 'differs';

/** It may lie outside its grid (a wall) or between cells (a pivot). */
export interface CellMark extends Place {
  readonly kind: CellMarkKind;
}

export interface LineMark {
  readonly kind: 'cleared' | 'overflowed';
  readonly grid: string;
  readonly axis: Band['axis'];
  readonly line: number;
}

export type Mark = CellMark | LineMark;

/** What the debugger can break on, and the scrubber can mark. */
export type Tag = 'cleared' | 'overflowed' | 'blocked' | 'kicked' | 'ended';

/** A look at the board part-way through a step. */
export interface Phase<S> {
  readonly label: string;
  readonly caption: string;
  readonly state: S;
  readonly marks: readonly Mark[];
}

export interface Explanation<S> {
  /** What happened, as a clause. */
  readonly text: string;
  /** The working: each offset tried, say. */
  readonly details?: readonly string[];
  /** A word or two to show beside the statement. */
  readonly hint?: string;
  /** Marks that stay on the picture of the whole step. */
  readonly marks?: readonly Mark[];
  readonly phases?: readonly Phase<S>[];
}

export interface Key {
  /** As in `KeyboardEvent.code`, so that it works in any keyboard layout. */
  readonly code: string;
  readonly label: string;
  readonly statement: string;
}

/** How a game is played by hand. A click on `grid` writes the chosen block's prefix, the row and the column. */
export interface Controls {
  readonly keys: readonly Key[];
  readonly pointer?: {
    readonly grid: string;
    readonly blocks: readonly { readonly label: string; readonly prefix: string }[];
  };
}

/** How a rule set's states look and its events read. Every view is made from this alone. */
export interface Presenter<S, C, E> {
  readonly controls: Controls;
  /** `command` is the one being played, if any. */
  draw(state: S, command?: C): Scene;
  explain(event: E, before: S, after: S): Explanation<S>;
  tag(event: E): Tag | undefined;
  /** How many lines the event took away. */
  countLines(event: E): number;
  /** Where a tile was before the event, or `placed` if the event put it there. */
  trace(event: E, place: Place): Place | 'placed';
}
