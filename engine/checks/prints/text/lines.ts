import { TERMINAL_ESCAPES } from '../../../core';

/** No board is this wide, even as nested lists on one line. */
const LONGEST_LINE = 20_000;

export function linesOf(text: string): string[] {
  return text
    .replace(TERMINAL_ESCAPES, '')
    .split(/\r*\n|\r/)
    .map((line) => (line.length > LONGEST_LINE ? '' : line));
}

/** The numbers with which the prints end, if they are `count` and stand alone, as a judge's answer does. */
export function answerIn(lines: readonly string[], count: number): number[] | undefined {
  const numbers: number[] = [];
  for (let index = lines.length - 1; index >= 0 && numbers.length < count; index--) {
    const line = lines[index] ?? '';
    if (!/^[\d\s]*$/.test(line)) return undefined;
    const words = line.match(/\d+/g) ?? [];
    // A number with a leading zero is a row of cells, not an answer.
    if (words.some((word) => /^0./.test(word))) return undefined;
    numbers.unshift(...words.map(Number));
  }
  return numbers.length === count ? numbers : undefined;
}
