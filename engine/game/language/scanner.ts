export type TokenKind = 'number' | 'word' | 'row' | 'end';

const code = (character: string): number => character.charCodeAt(0);
const SPACE = code(' ');
const COMMA = code(',');
const HASH = code('#');
const SLASH = code('/');
const QUOTE = code('"');
const BAR = code('|');
const MINUS = code('-');
const ZERO = code('0');

/** White space, and what else web pages, input methods and old editors put between words. */
// eslint-disable-next-line no-control-regex -- U+001A ends some DOS files
const RARE_SEPARATOR = /[\s\u200b\u2060\uff0c\u001a]/;

function isSeparator(character: number): boolean {
  if (character > SPACE && character < 127) return character === COMMA;
  return character === SPACE || RARE_SEPARATOR.test(String.fromCharCode(character));
}

/** A cursor over the tokens of one line. It reads in place and allocates nothing, since files can be huge. */
export class Scanner {
  kind: TokenKind = 'end';
  /** The value of a number token. */
  value = 0;
  /** Where the token starts. At the end of a line, that is where its comment starts. */
  column = 0;
  endColumn = 0;
  /** Where the token before this one ends. */
  lastEndColumn = 0;
  private line = '';

  /** Moves to the line's first token. */
  open(line: string): this {
    this.line = line;
    this.endColumn = 0;
    this.advance();
    return this;
  }

  get token(): string {
    return this.line.slice(this.column, this.endColumn);
  }

  is(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  /** The number of consecutive number tokens, starting with the current one. */
  countNumbers(): number {
    const ahead = new Scanner().open(this.line.slice(this.column));
    let count = 0;
    for (; ahead.is('number'); ahead.advance()) count++;
    return count;
  }

  advance(): void {
    const { line } = this;
    let at = (this.lastEndColumn = this.endColumn);
    while (at < line.length && isSeparator(line.charCodeAt(at))) at++;
    this.column = at;
    if (at === line.length || this.isCommentAt(at)) {
      this.kind = 'end';
      this.endColumn = at;
    } else if (line.charCodeAt(at) === BAR) {
      this.scanTo(BAR, 'row', at + 1);
    } else if (line.charCodeAt(at) === QUOTE) {
      this.scanTo(QUOTE, 'word', at + 1);
    } else {
      this.scanWord(at);
    }
  }

  private scanTo(closer: number, kind: TokenKind, from: number): void {
    let at = from;
    while (at < this.line.length && this.line.charCodeAt(at) !== closer) at++;
    this.kind = kind;
    this.endColumn = Math.min(at + 1, this.line.length);
  }

  private scanWord(from: number): void {
    const { line } = this;
    const isNegative = line.charCodeAt(from) === MINUS;
    const firstDigit = isNegative ? from + 1 : from;
    let isNumber = true;
    let value = 0;
    let at = firstDigit;
    for (; at < line.length; at++) {
      const character = line.charCodeAt(at);
      if (character >= ZERO && character <= ZERO + 9) value = value * 10 + (character - ZERO);
      else if (isSeparator(character) || character === BAR || this.isCommentAt(at)) break;
      else isNumber = false;
    }
    this.kind = isNumber && at > firstDigit ? 'number' : 'word';
    this.value = isNegative ? 0 - value : value;
    this.endColumn = at;
  }

  private isCommentAt(at: number): boolean {
    const character = this.line.charCodeAt(at);
    return character === HASH || (character === SLASH && this.line.startsWith('//', at));
  }
}

/** The line's comment, including its `#` or `//`. Empty if there is none. */
export function commentOf(line: string): string {
  const scanner = new Scanner().open(line);
  while (!scanner.is('end')) scanner.advance();
  return line.slice(scanner.column);
}
