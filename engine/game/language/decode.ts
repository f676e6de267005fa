import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

export interface DecodeOptions {
  /** The encoding of bytes that start with no BOM. */
  readonly encoding?: string;
  readonly fatal?: boolean;
}

/** A decoder for a file that starts with these bytes. PowerShell writes UTF-16, with a BOM. */
export function decoderFor(start: Uint8Array, options: DecodeOptions = {}): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(start) ?? options.encoding, options);
}

export function decodeText(bytes: Uint8Array, encoding?: string): string {
  return decoderFor(bytes, { encoding }).decode(bytes);
}
