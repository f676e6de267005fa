// Saves files without overwriting any, and without leaving half of one behind.
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, systemError } from './errors';

function writeNew(path: string, text: string): void {
  const descriptor = openSync(path, 'wx');
  try {
    writeFileSync(descriptor, text);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Fails if the file is there. */
export function saveNew(path: string, text: string): void {
  try {
    writeNew(path, text);
  } catch (error) {
    throw systemError(error, 'save', path);
  }
}

/**
 * Saves each text, by its suffix, under the first name that is free for all, and gives that name.
 * It saves all of them whole, or none.
 */
export function saveAsNew(folder: string, stem: string, texts: Readonly<Record<string, string>>): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}-${number}`;
    const made: string[] = [];
    let file = name;
    try {
      for (const [suffix, text] of Object.entries(texts)) {
        file = name + suffix;
        writeNew(join(folder, file), text);
        made.push(join(folder, file));
      }
      return name;
    } catch (error) {
      for (const path of made) rmSync(path, { force: true });
      if (errorCode(error) !== 'EEXIST') throw systemError(error, 'save', file);
    }
  }
}
