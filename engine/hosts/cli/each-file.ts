import { caught } from '../../core';
import { reportFailure } from './diagnostics';
import { EXIT, worst, type ExitStatus } from './exit';
import type { Found } from './walk';

/** Goes on to the other files when one cannot be read or written. */
export async function eachFile(
  files: readonly Found[],
  work: (path: string) => Promise<ExitStatus>,
): Promise<ExitStatus> {
  const statuses: ExitStatus[] = [];
  for (const { path, trouble } of files) {
    try {
      if (trouble) throw trouble;
      statuses.push(await work(path));
    } catch (error) {
      reportFailure(caught(error));
      statuses.push(EXIT.badInput);
    }
  }
  return worst(statuses);
}
