// The lines that pass between Mino and a game's adapter. See docs/probe-reference.md.
import type { Message } from '../../core';
import type { Rotation } from '../../game';
import type { Picture } from '../shared';

export const KEYS = ['left', 'right', 'down', 'cw', 'ccw', 'flip', 'drop', 'hold', 'fall'] as const;
export type Key = (typeof KEYS)[number];

export const DIGITS = '0123456';
export const NO_SUCH_KEY = '?';
/** Only for a game that is played by its screen: the picture could not be read, so the trial ends here. */
export const UNREADABLE = 'unreadable';

/** One game, from `new` on. */
export interface Trial {
  /** Digits, in the game's own numbering. */
  readonly pieces: string;
  /** Rows of `#` and `.`, from the floor up. */
  readonly stack: readonly string[];
  readonly keys: readonly Key[];
}

/** What the game showed after one line. */
export interface Snapshot {
  readonly board: Picture;
  readonly score: number | undefined;
  /** The text that stood in place of the score, such as `NaN`. */
  readonly badScore?: string;
  readonly isOver: boolean;
  /** The reply was `?`, so this repeats the previous snapshot. */
  readonly isRefused?: boolean;
}

export type Stop =
  | { readonly kind: 'hang' }
  /** The reply `line` has another number of rows than the first reply, or a row of another length. */
  | { readonly kind: 'resized'; readonly line: string }
  /** `how` is undefined if it ended with status 0. */
  | { readonly kind: 'crash'; readonly how: Message | undefined; readonly stderr: string };

/** A trial and the game's replies. Step 0 is `new`, and step n is the nth key. Replies after a game over are dropped. */
export interface Playback {
  readonly trial: Trial;
  readonly pictures: readonly Snapshot[];
  /** Why the step after the last picture has none. */
  readonly stop?: Stop;
  /** If this is one piece of a bot's longer game: that game, and its step that is step 0 here. */
  readonly partOf?: { readonly trial: Trial; readonly step: number };
}

export interface Answers {
  readonly replies: readonly string[];
  readonly stop?: Stop;
}

/** A running adapter. After a stop, the next exchange starts it again. */
export interface Connection {
  /** Gives a reply for each line, or as many as came before it ended or was silent for `timeoutMs`. */
  exchange(lines: readonly string[], timeoutMs: number): Promise<Answers>;
  /** Ends the adapter, so that the next exchange has a new one. */
  close(): void;
}

export function isRotation(key: Key | undefined): key is Rotation {
  return key === 'cw' || key === 'ccw' || key === 'flip';
}

export function isDescent(key: Key | undefined): key is 'down' | 'fall' | 'drop' {
  return key === 'down' || key === 'fall' || key === 'drop';
}

export function times(count: number, key: Key): Key[] {
  return Array<Key>(Math.max(0, count)).fill(key);
}

export function onEmptyField(pieces: string, ...keys: readonly (Key | readonly Key[])[]): Trial {
  return { pieces, stack: [], keys: keys.flat() };
}

export function linesOf({ pieces, stack, keys }: Trial): string[] {
  return [`new ${pieces} ${stack.toReversed().join('/')}`.trimEnd(), ...keys];
}

/** The lines that really brought the game to this step of a playback. */
export function linesUpTo({ trial, partOf }: Playback, step: number): string[] {
  return linesOf(partOf?.trial ?? trial).slice(0, (partOf?.step ?? 0) + step + 1);
}

const SCORE = /^(?:-|-?\d+(?:\.\d+)?)$/;
/** What programs print for a number that has gone wrong. */
const BAD_SCORE = /^-?[\d.]*(?:nan|inf|infinity|undefined|null|none)[\d.]*$/i;
const MIN_ROWS = 4;

export interface Reply extends Omit<Snapshot, 'board'> {
  /** Top first, in `#` and `.`. */
  readonly rows: readonly string[];
}

/** A print with no newline ends up in front of the top row. This removes it. */
function withoutPrint(picture: string): string[] {
  const all = picture.replace(/\/$/, '').split('/');
  const width = all.map((row) => [...row].length).sort((a, b) => a - b)[all.length >> 1] ?? 0;
  const [top = '', ...others] = all.slice(all.findIndex((row) => row.length >= width || row.includes('.')));
  if (top.length <= width) return [top, ...others];
  // A top row that the game itself made longer starts with cells, and ends with the tile that was written past its end.
  const cells = `.#${others.join('')}`;
  const hasGrown = !top.endsWith('.') && [...top].slice(0, -width).every((cell) => cells.includes(cell));
  return [hasGrown ? top : [...top].slice(-width).join(''), ...others];
}

/** Undefined if the line does not end with a picture and a score. */
export function readReply(line: string): Reply | undefined {
  const words = line.split(/[ \t]+/);
  const isOver = words.at(-1) === 'over';
  const [picture = '', score = ''] = words.slice(isOver ? -3 : -2);
  const isBad = BAD_SCORE.test(score);
  if (!isBad && !SCORE.test(score)) return undefined;
  const rows = withoutPrint(picture).map((row) => row.replace(/[^.#]/gu, '#'));
  return { rows, score: isBad || score === '-' ? undefined : Number(score), ...(isBad && { badScore: score }), isOver };
}

/** Rows of unequal length count only if they have empty cells, so that a printed file path is not taken for a picture. */
export function isReply(line: string): boolean {
  const rows = readReply(line)?.rows ?? [];
  if (rows.length < MIN_ROWS) return line === NO_SUCH_KEY;
  const isEven = rows.every(({ length }) => length === rows[0]?.length && length >= MIN_ROWS);
  return isEven || rows.some((row) => row.includes('...')) || rows.filter((row) => row.includes('.')).length > 3;
}
