// A game in a URL's fragment, which a browser sends to no server.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { PageFile } from '../../../engine/editor';
import { LIMITS } from '../../../engine/game';

const PREFIX = '#game=';

/** Firefox opens no address that is longer than a mebibyte. */
export const MAX_LINK_LENGTH = 1_000_000;

export async function fragmentOf({ name, text, rules, rulesFile, line }: PageFile): Promise<string> {
  const packed = new Blob([JSON.stringify({ name, text, rules, rulesFile, line })])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  return PREFIX + toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/** Undefined if the fragment holds no game. It rejects if it holds a damaged one, or one past the limit. */
export async function fileIn(fragment: string): Promise<PageFile | undefined> {
  if (!fragment.startsWith(PREFIX)) return undefined;
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, out) => ((size += chunk.length) > LIMITS.pageCharacters ? out.error() : out.enqueue(chunk)),
  });
  const bytes = new Blob([fromBase64url(fragment.slice(PREFIX.length))]).stream();
  const json = await new Response(bytes.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limited)).text();
  return {
    ...v.parse(PageFile, JSON.parse(json)),
    report: undefined,
    screenshots: undefined,
    prints: undefined,
    recording: undefined,
  };
}
