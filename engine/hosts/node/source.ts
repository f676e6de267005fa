import { readFileSync, statSync } from 'node:fs';
import { FailureError } from '../../core/failure';
import { msg } from '../../core/messages/message';
import { decodeLeniently } from './capture';
import { systemError } from './errors';

const MOST_MEBIBYTES = 4;

/** A string that names a file of input, such as "input.txt" or "C:\\work\\res\\sample.in", and any + before it. */
const FILE_NAME = /(\+\s*)?(["'`])([^"'`\n]{0,200}[\\/])?([^"'`\n\\/]{1,100}\.(?:txt|in|inp))\2/gi;

export interface Source {
  /** The text to build. It differs from the user's only in the paths of `inputFiles`, and keeps its lines. */
  readonly text: string;
  /** Files that it may read its input from, by their names in the folder where it runs. */
  readonly inputFiles: readonly string[];
}

/** Points each such string at the folder where the program runs, so that none of the user's files is read or written. */
function withLocalFiles(text: string): Source {
  const names = new Map<string, string>();
  const local = (_: string, plus = '', quote: string, folder = '', name: string): string => {
    // C's `fopen` on Windows cannot open a name in UTF-8.
    if (!names.has(name)) names.set(name, /^[\w.-]+$/.test(name) ? name : `input-${names.size}.txt`);
    const followsFolder = plus !== '' && /^[\\/]/.test(folder);
    return `${plus}${quote}${followsFolder ? '/' : ''}${names.get(name)}${quote}`;
  };
  const lines = text.split('\n').map((line) => (/^\s*#\s*include/.test(line) ? line : line.replace(FILE_NAME, local)));
  return { text: lines.join('\n'), inputFiles: [...names.values()] };
}

export function readSource(path: string, shown: string): Source {
  try {
    if (statSync(path).size > MOST_MEBIBYTES << 20)
      throw new FailureError('limit', msg('limit.size', { isLog: false, mebibytes: MOST_MEBIBYTES }), shown);
    return withLocalFiles(decodeLeniently(readFileSync(path)));
  } catch (error) {
    throw systemError(error, 'read', shown);
  }
}
