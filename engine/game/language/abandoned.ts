import { distance } from 'fastest-levenshtein';
import { msg, type Failure, type FailureCode, type Fix, type Message } from '../../core';

/**
 * Why the statement being parsed is abandoned. It is thrown, and caught at the end of the line.
 * It is no `Error`: it never leaves the parser, and a stack trace for each bad line would be slow.
 */
export class Abandoned implements Failure {
  constructor(
    readonly code: FailureCode,
    readonly message: Message,
    readonly column: number,
    readonly endColumn: number,
    readonly fix?: Fix,
  ) {}
}

export function changeTo(text: string): Fix {
  return { title: msg('syntax.changeTo', { text }), text };
}

const LONGEST_GUESSED = 20;

/** A fix to the option that `word` most likely misspells, if any. */
export function respelling(word: string, options: readonly string[]): Fix | undefined {
  if (word.length > LONGEST_GUESSED) return undefined;
  const typed = word.toLowerCase();
  const letters = (text: string): string => Array.from(text).sort().join('');
  // Swapped letters are the commonest slip, and count as two edits.
  const slips = (option: string): number => (letters(typed) === letters(option) ? 1 : distance(typed, option));
  const [best] = options
    .map((text) => ({ text, slips: slips(text.toLowerCase()) }))
    .filter((guess) => guess.slips <= Math.ceil(guess.text.length / 3) && guess.slips < typed.length)
    .sort((a, b) => a.slips - b.slips);
  return best && changeTo(best.text);
}
