export type TokenKind = 'number' | 'word' | 'row' | 'end';

const code = (character: string): number => character.charCodeAt(0);
const SPACE = code(' ');
const COMMA = code(',');
const HASH = code('#');
const SLASH = code('/');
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
  private text = '';
  private lineStart = 0;
  private lineEnd = 0;
  private start = 0;
  private end = 0;
  private lastEnd = 0;

  /** Moves to the first token of the line `text.slice(from, to)`. */
  open(text: string, from = 0, to = text.length): this {
    this.text = text;
    this.lineStart = this.end = from;
    this.lineEnd = to;
    this.advance();
    return this;
  }

  /** Takes a whole line of three single digits, such as "2 3 0", as the number 230. Any other line gives -1. */
  takeDigits(text: string, from: number, to: number): number {
    if (to - from !== 5 || text.charCodeAt(from + 1) !== SPACE || text.charCodeAt(from + 3) !== SPACE) return -1;
    // Flipping these bits takes the ten digits, and nothing else, to 0 to 9.
    const first = text.charCodeAt(from) ^ ZERO;
    const second = text.charCodeAt(from + 2) ^ ZERO;
    const third = text.charCodeAt(from + 4) ^ ZERO;
    if (first > 9 || second > 9 || third > 9) return -1;
    this.text = text;
    this.lineStart = from;
    this.lineEnd = to;
    return first * 100 + second * 10 + third;
  }

  /** Where the token starts. At the end of a line, that is where its comment starts. */
  get column(): number {
    return this.start - this.lineStart;
  }

  get endColumn(): number {
    return this.end - this.lineStart;
  }

  /** Where the token before this one ends. */
  get lastEndColumn(): number {
    return this.lastEnd - this.lineStart;
  }

  get token(): string {
    return this.text.slice(this.start, this.end);
  }

  get line(): string {
    return this.text.slice(this.lineStart, this.lineEnd);
  }

  is(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  /** How many numbers stand in a row from here. */
  countNumbers(): number {
    const ahead = new Scanner().open(this.text, this.start, this.lineEnd);
    let count = 0;
    for (; ahead.is('number'); ahead.advance()) count++;
    return count;
  }

  advance(): void {
    const { text, lineEnd } = this;
    let at = (this.lastEnd = this.end);
    while (at < lineEnd && isSeparator(text.charCodeAt(at))) at++;
    this.start = at;
    if (at === lineEnd || this.isCommentAt(at)) {
      this.kind = 'end';
      this.end = at;
    } else if (text.charCodeAt(at) === BAR) {
      this.scanRow(at + 1);
    } else {
      this.scanWord(at);
    }
  }

  private scanRow(from: number): void {
    let at = from;
    while (at < this.lineEnd && this.text.charCodeAt(at) !== BAR) at++;
    this.kind = 'row';
    this.end = Math.min(at + 1, this.lineEnd);
  }

  private scanWord(from: number): void {
    const { text, lineEnd } = this;
    const isNegative = text.charCodeAt(from) === MINUS;
    const firstDigit = isNegative ? from + 1 : from;
    let isNumber = true;
    let value = 0;
    let at = firstDigit;
    for (; at < lineEnd; at++) {
      const character = text.charCodeAt(at);
      if (character >= ZERO && character <= ZERO + 9) value = value * 10 + (character - ZERO);
      else if (isSeparator(character) || character === BAR || this.isCommentAt(at)) break;
      else isNumber = false;
    }
    this.kind = isNumber && at > firstDigit ? 'number' : 'word';
    this.value = isNegative ? 0 - value : value;
    this.end = at;
  }

  private isCommentAt(at: number): boolean {
    const character = this.text.charCodeAt(at);
    return (
      character === HASH || (character === SLASH && at + 1 < this.lineEnd && this.text.charCodeAt(at + 1) === SLASH)
    );
  }
}

/** The line's comment with its `#` or `//`, or nothing. */
export function commentOf(line: string): string {
  const scanner = new Scanner().open(line);
  while (!scanner.is('end')) scanner.advance();
  return line.slice(scanner.column);
}
