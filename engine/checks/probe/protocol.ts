// The lines that pass between Mino and a game's adapter. See docs/probe.md.
import type { Message } from '../../core';
import type { Rotation } from '../../game';
import type { Picture } from '../shared';

export const KEYS = ['left', 'right', 'down', 'cw', 'ccw', 'flip', 'drop', 'hold', 'fall'] as const;
export type Key = (typeof KEYS)[number];

export const DIGITS = '0123456';
export const NO_SUCH_KEY = '?';

/** One game, from `new` on. */
export interface Trial {
  /** Digits, in the game's own numbering. */
  readonly pieces: string;
  /** Rows of `#` and `.`, from the floor up. */
  readonly stack: readonly string[];
  readonly keys: readonly Key[];
}

export interface Snapshot {
  readonly board: Picture;
  readonly score: number | undefined;
  readonly isOver: boolean;
  /** The reply was `?`, and this is the picture from before. */
  readonly isRefused?: boolean;
}

export type Stop =
  | { readonly kind: 'hang' | 'resized' }
  /** `how` is undefined if it ended with status 0. */
  | { readonly kind: 'crash'; readonly how: Message | undefined; readonly stderr: string };

/** What a game made of a trial. Step 0 is `new`, and step n the nth key. There is no picture after the game's end. */
export interface Playback {
  readonly trial: Trial;
  readonly pictures: readonly Snapshot[];
  /** Why the step after the last picture has none. */
  readonly stop?: Stop;
}

export interface Answers {
  readonly replies: readonly string[];
  readonly stop?: Stop;
}

/** A running adapter. After a stop, the next exchange starts it again. */
export interface Connection {
  /** Gives a reply for each line, or as many as came before it ended or was silent for `patienceMs`. */
  exchange(lines: readonly string[], patienceMs: number): Promise<Answers>;
  /** Ends the adapter, so that the next exchange has a new one. */
  close(): void;
}

export function isTurn(key: Key | undefined): key is Rotation {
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

const REPLY = /^(\S+)[ \t]+(-|-?\d+(?:\.\d+)?)([ \t]+over)?$/;
const LEAST_ROWS = 4;

export interface Reply extends Omit<Snapshot, 'board'> {
  /** Top first, in `#` and `.`. */
  readonly rows: readonly string[];
}

/** Rows of unequal length count only if they have empty cells, so that a logged path is not taken for them. */
export function isReply(line: string): boolean {
  const rows = REPLY.exec(line)?.[1]?.split('/') ?? [];
  if (rows.length < LEAST_ROWS) return line === NO_SUCH_KEY;
  const isEven = rows.every(({ length }) => length === rows[0]?.length && length >= LEAST_ROWS);
  return isEven || rows.some((row) => row.includes('...')) || rows.filter((row) => row.includes('.')).length > 3;
}

export function readReply(line: string): Reply | undefined {
  const [, rows, score, over] = REPLY.exec(line) ?? [];
  if (rows === undefined) return undefined;
  return {
    rows: rows
      .replace(/\/$/, '')
      .replace(/[^./#]/gu, '#')
      .split('/'),
    score: score === '-' ? undefined : Number(score),
    isOver: over !== undefined,
  };
}
