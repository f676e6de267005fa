import { distance } from 'fastest-levenshtein';
import { msg, type Failure, type FailureCode, type Fix, type Message } from '../../core';

/**
 * A syntax error. The parser throws it, and catches it at the end of the line. It does not extend `Error`, because it
 * never leaves the parser and a stack trace for each bad line would be slow.
 */
export class StatementError implements Failure {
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

const MAX_GUESSED_LENGTH = 20;

/** A fix to the option that `word` most likely misspells, if any. */
export function spellingFix(word: string, options: readonly string[]): Fix | undefined {
  if (word.length > MAX_GUESSED_LENGTH) return undefined;
  const typed = word.toLowerCase();
  const letters = (text: string): string => Array.from(text).sort().join('');
  // Swapped letters are the most common typo, so they count as one edit instead of two.
  const edits = (option: string): number => (letters(typed) === letters(option) ? 1 : distance(typed, option));
  const [best] = options
    .map((text) => ({ text, edits: edits(text.toLowerCase()) }))
    .filter((guess) => guess.edits <= Math.ceil(guess.text.length / 3) && guess.edits < typed.length)
    .sort((a, b) => a.edits - b.edits);
  return best && changeTo(best.text);
}
