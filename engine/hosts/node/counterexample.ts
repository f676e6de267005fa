import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Counterexample } from '../../checks/solution/hunt';
import { judgeText } from '../../checks/solution/judge';
import { errorCode, systemError } from './errors';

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
        const descriptor = openSync(join(folder, file), 'wx');
        made.push(join(folder, file));
        try {
          writeFileSync(descriptor, text);
        } finally {
          closeSync(descriptor);
        }
      }
      return name;
    } catch (error) {
      for (const path of made) rmSync(path, { force: true });
      if (errorCode(error) !== 'EEXIST') throw systemError(error, 'save', file);
    }
  }
}

export interface Saved {
  /** The `.mino` file. An input that does not fail every time is no counterexample, and has none. */
  readonly file?: string;
  /** The plain judge's input. */
  readonly inputFile: string;
}

/** `text` is that of its `.mino` file. */
export function saveFinding(folder: string, finding: Counterexample, text: string): Saved {
  const input = { '.txt': judgeText(finding.drops) };
  if (finding.rejection.cause === 'not-repeatable')
    return { inputFile: `${saveAsNew(folder, 'not-repeatable', input)}.txt` };
  const name = saveAsNew(folder, 'counterexample', { '.mino': text, ...input });
  return { file: `${name}.mino`, inputFile: `${name}.txt` };
}
