import { msg, type Allowed, type Message } from '../../core';
import type { Arguments } from '../rules/vocabulary';
import type { Scanner } from './scanner';
import { spellingFix, StatementError } from './syntax-error';

export function isSpeltFrom(word: string, alphabet: string): boolean {
  for (const letter of word.toUpperCase()) if (!alphabet.includes(letter)) return false;
  return true;
}

/** Reads a statement's arguments from the rest of its line. */
export class LineArguments implements Arguments {
  constructor(
    private readonly scanner: Scanner,
    private readonly statementWords: () => readonly string[],
  ) {}

  hasNumber(): boolean {
    return this.scanner.is('number');
  }

  takes(word: string): boolean {
    const isNext = this.scanner.is('word') && this.scanner.token.toLowerCase() === word;
    if (isNext) this.scanner.advance();
    return isNext;
  }

  integer(what: Message, least: number, most: number): number {
    const { value } = this.scanner;
    if (!this.hasNumber() || value < least || value > most)
      throw this.badArgument(what, { least, most: most === Number.MAX_SAFE_INTEGER ? undefined : most });
    this.scanner.advance();
    return value;
  }

  choice<Option extends string>(what: Message, options: readonly Option[]): Option {
    return this.oneOf(what, options, (option) => option);
  }

  oneOf<Item>(what: Message, items: readonly Item[], wordOf: (item: Item) => string): Item {
    const word = this.scanner.token.toLowerCase();
    const chosen = items.find((item) => wordOf(item).toLowerCase() === word);
    if (chosen === undefined) throw this.badArgument(what, { options: items.map(wordOf) });
    this.scanner.advance();
    return chosen;
  }

  letters(what: Message, alphabet: string): string {
    let letters = '';
    for (; this.scanner.is('word') && isSpeltFrom(this.scanner.token, alphabet); this.scanner.advance()) {
      // A rules file's letters can spell a statement, as F, L, I and P do.
      if (letters !== '' && this.statementWords().includes(this.scanner.token.toLowerCase())) break;
      letters += this.scanner.token.toUpperCase();
    }
    if (letters === '') throw this.badArgument(what, { alphabet });
    return letters;
  }

  /** One or more cells, each `x y`. */
  pairs(): [number, number][] {
    const coordinate = (axis: string): number =>
      this.integer(msg('vocabulary.coordinate', { axis }), 0, Number.MAX_SAFE_INTEGER);
    const cells: [number, number][] = [];
    do cells.push([coordinate('x'), coordinate('y')]);
    while (this.hasNumber());
    return cells;
  }

  private badArgument(what: Message, allowed: Allowed): StatementError {
    const { token, column, endColumn, lastEndColumn } = this.scanner;
    if (this.scanner.is('end'))
      return new StatementError(
        'missing-argument',
        msg('syntax.missing', { what, allowed }),
        lastEndColumn - 1,
        lastEndColumn,
      );
    const fix = 'options' in allowed ? spellingFix(token, allowed.options) : undefined;
    return new StatementError('bad-argument', msg('syntax.misfit', { token, what, allowed }), column, endColumn, fix);
  }
}
