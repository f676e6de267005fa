import { createReadStream, fstatSync, statSync, type Stats } from 'node:fs';
import type { FileKind } from '../game/reader';
import { GameStream, tooLarge, type Reading, type StreamOptions } from '../game/stream';
import { LOG_SUFFIX } from '../log/format';
import { systemError, UsageError } from '../node/errors';

export const STDIN = '-';

export function nameOf(path: string): string {
  return path === STDIN ? '<stdin>' : path;
}

/** A `.jsonl` file is a log whatever it holds, so that one cut to nothing is not taken for an empty game. */
export function kindOf(path: string): FileKind | undefined {
  return path.toLowerCase().endsWith(LOG_SUFFIX) ? 'log' : undefined;
}

export function statInput(path: string): Stats {
  try {
    return path === STDIN ? fstatSync(0) : statSync(path);
  } catch (error) {
    throw systemError(error, 'read it', nameOf(path));
  }
}

/** The text of a file or of standard input, a chunk at a time. */
export async function* chunksOf(path: string): AsyncGenerator<string> {
  const stats = statInput(path);
  if (stats.isDirectory())
    throw new UsageError('This is a folder. Name a file in it, or use "mino replay".', nameOf(path));
  // Standard input has no name to tell its kind by, so the stream itself enforces its limit.
  const excess = path === STDIN ? undefined : tooLarge(kindOf(path) ?? 'source', stats.size);
  if (excess) throw new UsageError(excess, path);
  try {
    const stream = path === STDIN ? process.stdin : createReadStream(path);
    for await (const chunk of stream.setEncoding('utf8')) yield String(chunk);
  } catch (error) {
    throw systemError(error, 'read it', nameOf(path));
  }
}

export async function readGame(
  path: string,
  options: StreamOptions,
  onChunk?: (length: number) => void,
): Promise<Reading> {
  const stream = new GameStream({ kind: kindOf(path), ...options });
  for await (const chunk of chunksOf(path)) {
    if (!stream.write(chunk)) break;
    onChunk?.(chunk.length);
  }
  return stream.end();
}

/** A program that dies before it prints anything must not pass a replay, or wipe out its log. */
export function refuseEmptyPipe(path: string, statements: number): void {
  if (path === STDIN && statements === 0) throw new UsageError('There is no game on standard input.');
}

/** For the few commands that need a whole file at once. */
export async function readWhole(path: string, mostCharacters: number): Promise<string> {
  let text = '';
  for await (const chunk of chunksOf(path)) {
    text += chunk;
    if (text.length > mostCharacters)
      throw new UsageError(`This command takes at most ${mostCharacters} characters.`, nameOf(path));
  }
  return text;
}
