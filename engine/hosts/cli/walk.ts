import { isUtf8 } from 'node:buffer';
import { readdirSync, statSync } from 'node:fs';
import { FailureError, msg } from '../../core';
import { errorCode, systemError } from '../node/errors';
import { inFolder, realPathOf } from '../node/paths';

/** A file to work on, or something that may hold one and cannot be looked into. */
export interface Found {
  readonly path: string;
  readonly trouble?: FailureError;
}

export interface Item extends Found {
  readonly name: string;
  /** An `unknown` item could be either, so it is never passed over. */
  readonly kind: 'file' | 'folder' | 'unknown';
}

const PASSED_OVER = new Set(['node_modules', '.git']);
const LEADS_NOWHERE: readonly unknown[] = ['ENOENT', 'ELOOP', 'ENOTDIR'];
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
    const kind = LEADS_NOWHERE.includes(errorCode(error)) ? 'file' : 'unknown';
    return { path, name, kind, trouble: systemError(error, 'read', path) };
  }
}

/** What a folder holds. Glob libraries pass over whatever they cannot list, and a check must not. */
export function list(folder: string): Item[] {
  try {
    return readdirSync(folder || '.', { withFileTypes: true, encoding: 'buffer' }).flatMap((entry): Item[] => {
      const name = entry.name.toString();
      const path = inFolder(folder, name);
      if (PASSED_OVER.has(name)) return [];
      if (!isUtf8(entry.name))
        return [
          { path, name, kind: entry.isFile() ? 'file' : 'unknown', trouble: new FailureError('usage', NOT_UTF8, path) },
        ];
      return [entry.isFile() ? { path, name, kind: 'file' } : itemAt(path, name)];
    });
  } catch (error) {
    const path = folder || '.';
    if (LEADS_NOWHERE.includes(errorCode(error))) return [];
    return [{ path, name: '', kind: 'unknown', trouble: systemError(error, 'list', path) }];
  }
}

/** All that lies below a folder. Links are followed, but not back into a folder that is being walked. */
export function* walk(folder: string, above: readonly string[] = []): Generator<Item> {
  const real = realPathOf(folder || '.') ?? folder;
  if (above.includes(real)) return;
  for (const item of list(folder)) {
    yield item;
    if (item.kind === 'folder') yield* walk(item.path, [...above, real]);
  }
}
