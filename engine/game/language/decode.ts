import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** A decoder for a file that starts with these bytes: UTF-8, unless it has the BOM of UTF-16, as PowerShell writes. */
export function decoderFor(start: Uint8Array, options?: { readonly fatal: boolean }): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(start) ?? 'utf-8', options);
}

export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}
