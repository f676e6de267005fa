/** Takes a file's lines in order. A line is `text.slice(from, to)`, left unsliced because there can be millions. */
export interface LineSink {
  line(text: string, from: number, to: number, lineNumber: number): void;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Cuts text that comes in chunks of any size into lines. LF, CRLF and CR all end one, as in an editor. */
export class LineCutter {
  lineNumber = 0;
  private partial = '';
  private endedInReturn = false;

  constructor(private readonly sink: LineSink) {}

  /** The line that has begun but not yet ended. */
  get unfinished(): string {
    return this.partial;
  }

  write(chunk: string): void {
    const unread = this.endedInReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    const text = unread.includes('\r') ? unread.replace(/\r\n?/g, '\n') : unread;
    if (chunk !== '') this.endedInReturn = chunk.endsWith('\r');

    let from = 0;
    for (let to = text.indexOf('\n'); to !== -1; to = text.indexOf('\n', from)) {
      if (this.partial === '') this.sink.line(text, from, to, this.lineNumber++);
      else this.finish(text.slice(from, to));
      from = to + 1;
    }
    this.partial += text.slice(from);
  }

  end(): void {
    if (this.partial !== '') this.finish('');
  }

  private finish(tail: string): void {
    const line = this.partial + tail;
    this.partial = '';
    this.sink.line(line, 0, line.length, this.lineNumber++);
  }
}
