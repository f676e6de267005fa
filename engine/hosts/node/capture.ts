import { isUtf8 } from 'node:buffer';
import { decoderFor } from '../../game/language/decode';

const SPACE = 0x20;
const TAIL = 1 << 16;

/** UTF-8, or UTF-16 with its BOM. Anything else is taken for code page 949, as Korean Windows writes. */
export function decodeLeniently(bytes: Uint8Array): string {
  const decoder = decoderFor(bytes);
  return (decoder.encoding !== 'utf-8' || isUtf8(bytes) ? decoder : new TextDecoder('euc-kr')).decode(bytes);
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

  text(decode = decodeLeniently): string {
    return decode(Buffer.concat([...this.head, this.tail]));
  }
}
