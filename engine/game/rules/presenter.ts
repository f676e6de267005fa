import type { Mark, Message, Place, Scene, Tile } from '../../core';

/** What the debugger can break on, and the scrubber can mark. */
export type Tag = 'cleared' | 'overflowed' | 'blocked' | 'kicked' | 'ended';

/** A look at the board part-way through a step. */
export interface Phase<S> {
  readonly label: Message;
  readonly caption: Message;
  readonly state: S;
  readonly marks: readonly Mark[];
  /** Consecutive phases with this flag happen at the same time, and are shown as one. */
  readonly isSimultaneous?: boolean;
}

export interface Explanation<S> {
  /** What happened, as a clause. Left out for an event that the user need not hear of. */
  readonly text?: Message;
  /** Supporting details, such as each offset that a rotation tried. */
  readonly details?: readonly Message[];
  /** What the event earned, where that is worth showing beside the statement. */
  readonly points?: number;
  /** A word or two to show after the points. */
  readonly hint?: Message;
  /** Marks that stay on the picture of the whole step. */
  readonly marks?: readonly Mark[];
  readonly phases?: readonly Phase<S>[];
}

export interface Key<C> {
  /** As in `KeyboardEvent.code`, so that it works in any keyboard layout. */
  readonly code: string;
  readonly label: string;
  readonly command: C;
}

/** How a game is played by hand: with keys, or by choosing a block and pointing at a cell of `grid`. */
export interface Controls<C> {
  readonly keys: readonly Key<C>[];
  readonly pointer?: {
    readonly grid: string;
    readonly blocks: readonly { readonly label: Message; readonly commandAt: (place: Place) => C }[];
  };
}

/** A place where the active piece can come to rest. */
export interface Rest<C> {
  readonly tiles: readonly Tile[];
  /** Places that have the same shape share it. */
  readonly facing: string;
  readonly spin: 'full' | 'mini' | undefined;
  /** The one command that puts the piece there, and the moves that it stands for. */
  readonly command: C;
  readonly moves: readonly C[];
}

/** Why the active piece cannot rest on a cell. */
export interface NoRest {
  readonly reason: Message;
  /** A place on that cell where the piece would fit and rest, if only it could get there. */
  readonly cells: readonly Place[];
}

/** Commands to write in place of one. */
export interface Rewrite<C> {
  readonly commands: readonly C[];
  readonly isPlayable: boolean;
  /** The title for rewriting so many commands of this type. */
  readonly title: (count: number) => Message;
}

/** The editor features that need a search for moves. Only tetromino rules have them. */
export interface Finder<S, C> {
  readonly restsOf: (state: S) => Rest<C>[];
  /** For an empty cell that none of those places covers. */
  readonly whyNoRest: (state: S, place: Place) => NoRest | undefined;
  readonly rewrite: (state: S, command: C) => Rewrite<C> | undefined;
  /** Draws the piece at the nearest place that it can reach (`instead`), and marks the place that was wanted. */
  readonly drawMiss: (state: S, wanted: C, instead: C) => Scene | undefined;
}

/** How a rule set's states look and its events read. Every view is made from this alone. */
export interface Presenter<S, C, E> {
  readonly controls: Controls<C>;
  readonly finder?: Finder<S, C>;
  /** `command` is the one being played, if any. */
  readonly draw: (state: S, command?: C) => Scene;
  readonly explain: (event: E, before: S, after: S) => Explanation<S>;
  readonly tag: (event: E) => Tag | undefined;
  /** How many lines the event took away. */
  readonly countLines: (event: E) => number;
  /** Where a tile was before the event, or `placed` if the event put it there. */
  readonly trace: (event: E, place: Place) => Place | 'placed';
}
