export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export const LINE_FEED = 10;
export const RETURN = 13;

/**
 * The start of a line in a chunk whose lines end in LF or CRLF. The code that consumes the line advances the cursor.
 */
export interface Cursor {
  readonly chunk: string;
  offset: number;
  lineNumber: number;
}

/** Cuts text that comes in chunks of any size into lines. LF, CRLF and CR all end one, as in an editor. */
export class LineCutter {
  lineNumber = 0;
  private partial = '';
  private endedInReturn = false;

  constructor(
    private readonly onLine: (text: string, lineNumber: number) => void,
    /** An optional fast path that consumes whole lines directly from the chunk, without slicing them. */
    private readonly consumeInPlace?: (cursor: Cursor) => void,
  ) {}

  /** The line that has begun but not yet ended. */
  get unfinished(): string {
    return this.partial;
  }

  write(chunk: string): void {
    const unread = this.endedInReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    // Replacing each CRLF as well would slow a file from Windows by a fifth.
    const text = unread.includes('\r') ? unread.replace(/\r(?!\n)/g, '\n') : unread;
    if (chunk !== '') this.endedInReturn = chunk.endsWith('\r');

    const cursor = { chunk: text, offset: 0, lineNumber: 0 };
    for (let to = text.indexOf('\n'); to !== -1; to = text.indexOf('\n', cursor.offset)) {
      this.finish(text.slice(cursor.offset, to > 0 && text.charCodeAt(to - 1) === RETURN ? to - 1 : to));
      cursor.offset = to + 1;
      cursor.lineNumber = this.lineNumber;
      this.consumeInPlace?.(cursor);
      this.lineNumber = cursor.lineNumber;
    }
    this.partial += text.slice(cursor.offset);
  }

  end(): void {
    if (this.partial !== '') this.finish('');
  }

  private finish(tail: string): void {
    const line = this.partial + tail;
    this.partial = '';
    this.onLine(line, this.lineNumber++);
  }
}
