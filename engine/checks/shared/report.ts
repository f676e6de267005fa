// The result of any check. A check composes it once, and each medium (terminal, panel, JUnit, GitHub, HTML) renders it.
import type { Message, Note } from '../../core';
import type { RuleSet } from '../../game';
import type { Figure } from './figures';

/**
 * A `fault` is a bug. A `deviation` is a difference from the rules that were given. An `error` is input that could
 * not be checked. All three fail the check, and a `note` does not.
 */
export type Grade = 'fault' | 'deviation' | 'error' | 'note';

/** Figures that are shown side by side, such as "yours" and "right". */
export interface Page {
  readonly heading: Message;
  /** What happened, a clause for each item. */
  readonly story?: readonly Message[];
  readonly figures: readonly Figure[];
  /** The line of the pages' `source` that has just run, from 1. */
  readonly line?: number;
}

/** Pages are made on demand, so there may be thousands. */
export interface Pages {
  readonly kind: 'pages';
  readonly count: number;
  /** The pages that matter most. The panel opens at the first of them, and a text shows only these. */
  readonly highlights: readonly number[];
  readonly at: (index: number) => Page;
  /** The text of the program whose run the pages show. */
  readonly source?: string;
}

export type TextBlock =
  | { readonly kind: 'paragraph'; readonly text: Message; readonly isFaint?: boolean }
  /** Labelled values, whose labels line up in a column. */
  | { readonly kind: 'table'; readonly rows: readonly Note[] }
  /** Text that is shown as it is, in fixed-width type, such as an input or a compiler's errors. */
  | { readonly kind: 'verbatim'; readonly text: string; readonly isDiff?: boolean };

/** What someone's game drew. A medium that shows only text leaves it out. */
export interface Screenshot {
  readonly kind: 'screenshot';
  readonly caption: Message;
  /** A PNG file, in base64. */
  readonly png: string;
}

export type Block = TextBlock | Pages | Screenshot;

/** Lines and columns count from 1. */
export interface SourcePlace {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** The line's text with the column marked, for a medium that does not show the file. */
  readonly excerpt?: readonly string[];
}

/** A `.mino` text that shows a finding. `text` is undefined if the game was too large to keep. */
export interface ExampleGame {
  readonly file: string;
  readonly text: string | undefined;
  /** The line to open at, from 1. */
  readonly line?: number;
  readonly rules?: RuleSet;
  /** What a program printed while it played this game. */
  readonly prints?: string;
}

export interface Finding<Id extends string = string> {
  /** A stable code for scripts. Each check has its own set. */
  readonly id: Id;
  readonly grade: Grade;
  /** What was found, in one sentence. */
  readonly title: Message;
  readonly body: readonly Block[];
  /** The line to point at, in the user's source or in the file of `game`. */
  readonly place?: SourcePlace;
  readonly game?: ExampleGame;
}

export interface Report<Id extends string = string> {
  /** The file or command that was checked. */
  readonly target: string;
  /** The verdict, in one sentence. If a finding has this same message as its title, it is shown once. */
  readonly title: Message;
  readonly findings: readonly Finding<Id>[];
  /** What follows the findings, such as what was tried and how the program was read. */
  readonly body: readonly Block[];
  /** What weakens the check or may trouble the user later, whatever the verdict. */
  readonly warnings: readonly Message[];
}

export type Outcome = 'passed' | 'failed' | 'error';

export function outcomeOf(findings: readonly Pick<Finding, 'grade'>[]): Outcome {
  if (findings.some(({ grade }) => grade === 'error')) return 'error';
  return findings.every(({ grade }) => grade === 'note') ? 'passed' : 'failed';
}

export function paragraph(text: Message): TextBlock {
  return { kind: 'paragraph', text };
}

export function smallPrint(text: Message): TextBlock {
  return { kind: 'paragraph', text, isFaint: true };
}

export function onePage(page: Page): Pages {
  return { kind: 'pages', count: 1, highlights: [0], at: () => page };
}

export function table(rows: readonly Note[]): TextBlock[] {
  return rows.length > 0 ? [{ kind: 'table', rows }] : [];
}
