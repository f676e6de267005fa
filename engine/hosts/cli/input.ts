import { createReadStream, fstatSync, statSync, type Stats } from 'node:fs';
import { dirname } from 'node:path';
import { FailureError, msg } from '../../core';
import {
  decoderFor,
  GameStream,
  LOG_SUFFIX,
  tooLarge,
  type FileKind,
  type Reading,
  type RulesLoader,
  type StreamOptions,
} from '../../game';
import { systemError } from '../node/errors';
import { followLinks, statOrNothing } from '../node/paths';
import { loaderFor } from './rules-files';

export const STDIN = '-';

export function nameOf(path: string): string {
  return path === STDIN ? '<stdin>' : path;
}

/** A `.jsonl` file is always a log, so that a log truncated to nothing is not taken for an empty game. */
export function kindOf(path: string): FileKind | undefined {
  return path.toLowerCase().endsWith(LOG_SUFFIX) ? 'log' : undefined;
}

function statInput(path: string): Stats {
  try {
    return path === STDIN ? fstatSync(0) : statSync(path);
  } catch (error) {
    throw systemError(error, 'read', nameOf(path));
  }
}

/** Whether it is another program's output rather than a file: `-`, /dev/stdin, `<(…)` or a named pipe. */
export function isPipe(path: string): boolean {
  const stats = statOrNothing(path);
  if (path === STDIN || !stats || stats.isDirectory()) return path === STDIN;
  return !stats.isFile() || typeof followLinks(path) === 'number';
}

/** Loads rules files relative to the game's folder, or to the working folder if the game comes from a pipe. */
export function loaderOf(path: string, onRead?: (path: string) => void): RulesLoader {
  return (named) => loaderFor(isPipe(path) ? '.' : dirname(path), onRead)(named);
}

const BOM_LENGTH = 2;

export async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  const stats = statInput(path);
  if (stats.isDirectory()) throw new FailureError('usage', msg('cli.folder'), nameOf(path));
  // Standard input may be a source or a log, so `GameStream` enforces its size limit.
  const excess = path === STDIN ? undefined : tooLarge(kindOf(path) ?? 'source', stats.size);
  if (excess) throw new FailureError('limit', excess, path);
  try {
    yield* path === STDIN ? process.stdin : createReadStream(path);
  } catch (error) {
    throw systemError(error, 'read', nameOf(path));
  }
}

async function* decoded(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let start = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decoder) yield decoder.decode(chunk, { stream: true });
    else if ((start = Buffer.concat([start, chunk])).length >= BOM_LENGTH)
      yield (decoder = decoderFor(start)).decode(start, { stream: true });
  }
  yield decoder ? decoder.decode() : decoderFor(start).decode(start);
}

/** The text of a file or of standard input, a chunk at a time. */
export function chunksOf(path: string): AsyncGenerator<string> {
  return decoded(bytesOf(path));
}

export async function readGame(
  path: string,
  options: StreamOptions,
  onChunk?: (text: string) => void,
): Promise<Reading> {
  const stream = new GameStream({ kind: kindOf(path), load: loaderOf(path), ...options });
  for await (const chunk of chunksOf(path)) {
    onChunk?.(chunk);
    if (!stream.write(chunk)) break;
  }
  return stream.end();
}

export interface WholeText {
  readonly text: string;
  /** False if some bytes could not be decoded, so that writing the text back would lose them. */
  readonly isLossless: boolean;
}

/** For the few commands that need a whole file at once. */
export async function readWhole(path: string, mostCharacters: number): Promise<WholeText> {
  const chunks: Buffer[] = [];
  async function* kept(): AsyncGenerator<Buffer> {
    for await (const chunk of bytesOf(path)) yield (chunks.push(chunk), chunk);
  }
  let text = '';
  for await (const chunk of decoded(kept())) {
    text += chunk;
    if (text.length > mostCharacters)
      throw new FailureError('limit', msg('limit.whole', { most: mostCharacters }), nameOf(path));
  }
  const bytes = Buffer.concat(chunks);
  try {
    return { text: decoderFor(bytes, { fatal: true }).decode(bytes), isLossless: true };
  } catch {
    return { text, isLossless: false };
  }
}
