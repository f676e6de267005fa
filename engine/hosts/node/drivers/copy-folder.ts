import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { statOrNothing } from '../paths';

const SKIPPED = /^(\.|node_modules$|__pycache__$|venv$|env$|site-packages$)/;
/** A game may lie in a folder of downloads. The files nearest to it are copied first. */
const MOST = { files: 3000, fileBytes: 20 << 20, bytes: 200 << 20 };

/** Copies a game's folder, so that the game cannot change its own files, such as its high scores. Returns their names. */
export function copyGameFolder(from: string, to: string): string[] {
  const copied: string[] = [];
  const folders = [''];
  let bytes = 0;
  for (const folder of folders) {
    if (copied.length + folders.length > MOST.files) break;
    mkdirSync(join(to, folder), { recursive: true });
    try {
      for (const entry of readdirSync(join(from, folder), { withFileTypes: true })) {
        const name = join(folder, entry.name);
        const stats = SKIPPED.test(entry.name) ? undefined : statOrNothing(join(from, name));
        if (stats && entry.isDirectory() && !to.startsWith(join(from, name))) folders.push(name);
        if (!stats?.isFile() || stats.size > MOST.fileBytes || bytes + stats.size > MOST.bytes) continue;
        copyFileSync(join(from, name), join(to, name));
        bytes += stats.size;
        copied.push(name);
      }
    } catch {
      // If the game needs a file that cannot be read, its own error will name the file.
    }
  }
  return copied;
}
