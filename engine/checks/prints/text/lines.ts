import { TERMINAL_ESCAPES } from '../../../core';

/** No board is this wide, even as nested lists on one line. */
const LONGEST_LINE = 20_000;

export function linesOf(text: string): string[] {
  return text
    .replace(TERMINAL_ESCAPES, '')
    .split(/\r*\n|\r/)
    .map((line) => (line.length > LONGEST_LINE ? '' : line));
}

/**
 * The numbers with which the prints end, and the line where they start, if they stand alone and are as many as in the
 * right answer. An unfinished last line may have been cut from a row or from the right answer, and is then no answer.
 */
export function answerIn(
  lines: readonly string[],
  right: readonly (number | string)[],
): { numbers: number[]; line: number } | undefined {
  const numbers: number[] = [];
  let index = lines.length;
  while (index > 0 && numbers.length < right.length) {
    const line = lines[--index] ?? '';
    if (!/^[\d\s]*$/.test(line)) return undefined;
    const words = line.match(/\d+/g) ?? [];
    // A number with a leading zero is a row of cells, not an answer.
    if (words.some((word) => /^0./.test(word))) return undefined;
    numbers.unshift(...words.map(Number));
  }
  const [given, due] = [numbers.join(), right.join()];
  const mayBeCut = lines.at(-1) !== '' && given !== due && (index === lines.length - 1 || due.startsWith(given));
  return numbers.length === right.length && !mayBeCut ? { numbers, line: index + 1 } : undefined;
}
