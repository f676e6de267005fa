import { eastAsianWidth } from 'get-east-asian-width';

/** Marks, joiners, and the vowels and finals of Hangul as macOS spells it, sit on the character before. */
const TAKES_NO_ROOM = /[\p{M}\p{Cf}\u1160-\u11ff]/u;

/** How many columns of a terminal the text takes. `string-width` would add 12 ms to every start. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text)
    if (!TAKES_NO_ROOM.test(character)) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - widthOf(text))) + text;
}

/** As much of the text as fits. */
export function fitted(text: string, width: number): string {
  let used = 0;
  return Array.from(text)
    .filter((character) => (used += widthOf(character)) <= width)
    .join('');
}
