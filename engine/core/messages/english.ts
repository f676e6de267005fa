export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a", "a and b", "a, b and c". `Intl.ListFormat` would add milliseconds to every start-up. */
export function listOf(items: readonly (string | number)[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "row 4", "rows 4 and 5". */
export function numbered(noun: string, numbers: readonly number[]): string {
  return `${noun}${numbers.length === 1 ? '' : 's'} ${listOf(numbers)}`;
}

/** A piece's letter as the subject of a clause. A bare "I" would read as the pronoun. */
export function pieceAsSubject(letter: string, article: 'the' | 'The' = 'the'): string {
  return letter === 'I' ? `${article} I piece` : letter;
}
