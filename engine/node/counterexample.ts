import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode, systemError } from './errors';

/** Saves under the first free name, and gives that name. */
export async function saveCounterexample(folder: string, text: string): Promise<string> {
  for (let number = 1; ; number++) {
    const name = number === 1 ? 'counterexample.mino' : `counterexample-${number}.mino`;
    try {
      await writeFile(join(folder, name), text, { flag: 'wx' });
      return name;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw systemError(error, 'save it', name);
    }
  }
}
