import { isUtf8 } from 'node:buffer';
import { readdirSync, statSync } from 'node:fs';
import { FailureError, msg } from '../../core';
import { errorCode, systemError } from '../node/errors';
import { inFolder, realPathOf } from '../node/paths';

/** A file to process. If `trouble` is set, it is a file or folder that could not be read. */
export interface Found {
  readonly path: string;
  readonly trouble?: FailureError;
}

export interface Item extends Found {
  readonly name: string;
  /** An `unknown` item may be a file or a folder, so it is never skipped. */
  readonly kind: 'file' | 'folder' | 'unknown';
}

const SKIPPED_FOLDERS = new Set(['node_modules', '.git']);
const BROKEN_PATH_CODES: readonly unknown[] = ['ENOENT', 'ELOOP', 'ENOTDIR'];
const NOT_UTF8 = msg('system.badName');
const NOT_A_FILE = msg('system.notAFile');

function itemAt(path: string, name: string): Item {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return { path, name, kind: 'folder' };
    return {
      path,
      name,
      kind: 'file',
      trouble: stats.isFile() ? undefined : new FailureError('usage', NOT_A_FILE, path),
    };
  } catch (error) {
    const kind = BROKEN_PATH_CODES.includes(errorCode(error)) ? 'file' : 'unknown';
    return { path, name, kind, trouble: systemError(error, 'read', path) };
  }
}

/** Lists a folder. Glob libraries silently skip what they cannot list, which would let a check pass wrongly. */
export function list(folder: string): Item[] {
  try {
    return readdirSync(folder || '.', { withFileTypes: true, encoding: 'buffer' }).flatMap((entry): Item[] => {
      const name = entry.name.toString();
      const path = inFolder(folder, name);
      if (SKIPPED_FOLDERS.has(name)) return [];
      if (!isUtf8(entry.name))
        return [
          { path, name, kind: entry.isFile() ? 'file' : 'unknown', trouble: new FailureError('usage', NOT_UTF8, path) },
        ];
      return [entry.isFile() ? { path, name, kind: 'file' } : itemAt(path, name)];
    });
  } catch (error) {
    const path = folder || '.';
    if (BROKEN_PATH_CODES.includes(errorCode(error))) return [];
    return [{ path, name: '', kind: 'unknown', trouble: systemError(error, 'list', path) }];
  }
}

/** Everything below a folder. Symbolic links are followed, except those that would form a cycle. */
export function* walk(folder: string, ancestors: readonly string[] = []): Generator<Item> {
  const real = realPathOf(folder || '.') ?? folder;
  if (ancestors.includes(real)) return;
  for (const item of list(folder)) {
    yield item;
    if (item.kind === 'folder') yield* walk(item.path, [...ancestors, real]);
  }
}
