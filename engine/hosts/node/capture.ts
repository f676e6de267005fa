import { isUtf8 } from 'node:buffer';
import { decodeText } from '../../game';

const SPACE = 0x20;
const TAIL = 1 << 16;

/** A program's source or output. Korean Windows saves these in code page 949, where `■` and `□` must stay distinct. */
export function programText(bytes: Uint8Array, encoding = isUtf8(bytes) ? 'utf-8' : 'euc-kr'): string {
  return decodeText(bytes, encoding);
}

/** What a program prints on one stream. Past `most` bytes the middle is lost, since a runtime's error comes last. */
export class Capture {
  size = 0;
  /** How many of the bytes are not white space. */
  visible = 0;
  lastAt = 0;
  private readonly head: Buffer[] = [];
  private tail = Buffer.alloc(0);

  constructor(private readonly most: number) {}

  add(chunk: Buffer): void {
    this.size += chunk.length;
    this.lastAt = Date.now();
    if (this.size > this.most) return void (this.tail = Buffer.concat([this.tail, chunk]).subarray(-TAIL));
    this.head.push(chunk);
    for (const byte of chunk) if (byte > SPACE || byte < 0x09) this.visible++;
  }

  text(encoding?: string): string {
    return programText(Buffer.concat([...this.head, this.tail]), encoding);
  }
}
