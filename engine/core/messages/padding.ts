// Aligns text in a terminal, where a Korean character is two columns wide.
import { eastAsianWidth } from 'get-east-asian-width';
import { TERMINAL_ESCAPES } from './escapes';

/** Accents, joiners, and the vowels and finals of decomposed Hangul are drawn on the character before them. */
const ZERO_WIDTH = /[\p{M}\p{Cf}\u1160-\u11ff]/u;

/** The number of columns that a text takes. Loading `string-width` instead would add 35 ms to every command. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(TERMINAL_ESCAPES, ''))
    if (!ZERO_WIDTH.test(character)) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** As much of the text as fits in `width` columns. */
export function truncated(text: string, width: number): string {
  let used = 0;
  return Array.from(text)
    .filter((character) => (used += widthOf(character)) <= width)
    .join('');
}
