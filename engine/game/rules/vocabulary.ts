import type { Message } from '../../core';

/** Reads a statement's arguments. Each method throws a syntax error if the next token is not what it needs. */
export interface Arguments {
  integer(what: Message, least: number, most: number): number;
  choice<Option extends string>(what: Message, options: readonly Option[]): Option;
  /** Letters of the alphabet, in one word or several, in capitals. */
  letters(what: Message, alphabet: string): string;
  /** Consumes the word if it comes next. */
  takes(word: string): boolean;
  hasNumber(): boolean;
}

interface Documented {
  readonly word: string;
  readonly doc: Message;
}

/** A statement that starts with a word and ends on its line. */
export interface Phrase<C> extends Documented {
  /** The words that may stand in each argument's place, for completion. */
  readonly suggestions?: readonly (readonly string[])[];
  /** Whether its arguments may be left out. */
  readonly standsAlone?: boolean;
  readonly read: (rest: Arguments) => C;
}

/** A value that `expect` can check. It is a number unless it has `options` or an `alphabet`, or `isPairs`. */
export interface Measure<S> extends Documented {
  readonly options?: readonly string[];
  readonly alphabet?: string;
  /** Whether it is a set of cells, as `writePairs` spells it. */
  readonly isPairs?: boolean;
  /** The smallest number that it can be, if that is not 0. */
  readonly least?: number;
  readonly read: (state: S) => number | string;
}

/** The value of a measure that has none, such as an empty hold. */
export const NONE = 'none';

/** A board that can be written as `|rows|`. Its word is also the name of its grid in a drawing. */
export interface BoardSyntax<S, C = unknown> extends Documented {
  readonly width: number;
  readonly height: number;
  /** Whether row 0 is at the bottom. */
  readonly upward: boolean;
  /** The letters, besides X, that tell tiles apart. */
  readonly alphabet: string;
  /** Top row first. Empty rows at the top may be left out. */
  readonly read: (state: S) => readonly string[];
  /** Present if the word alone, followed by rows, is a command. */
  readonly set?: (rows: readonly string[]) => C;
}

/** The lines of a short example game. A line may have a remark, which is written as its comment. */
export type Starter = readonly (string | readonly [line: string, remark: Message])[];

/** Everything that can be written in a rule set's files. The parser, completion and quick fixes rely only on this. */
export interface Vocabulary<S, C> {
  readonly phrases: readonly Phrase<C>[];
  /** Present if three bare numbers are a command, and a count may precede them. */
  readonly triple?: (t: number, x: number, y: number) => C;
  readonly measures: readonly Measure<S>[];
  readonly boards: readonly BoardSyntax<S, C>[];
  /** The statements of a short game, to start from. */
  readonly starter: Starter;
  readonly write: (command: C) => string;
}

export function writeRows(head: string, rows: readonly string[]): string {
  return [head, ...rows.map((row) => `|${row}|`)].join('\n');
}

/** Writes cells as "x y, x y", sorted so that equal sets give equal text. */
export function writePairs(cells: readonly (readonly [number, number])[]): string {
  return cells
    .toSorted((a, b) => a[0] - b[0] || a[1] - b[1])
    .map((cell) => cell.join(' '))
    .join(', ');
}
