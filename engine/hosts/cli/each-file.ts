import { caught } from '../../core';
import { reportFailure } from './diagnostics';
import { EXIT, worst, type ExitStatus } from './exit';
import type { Found } from './walk';

/** Runs `work` on each file. A file that cannot be read or written is reported, and the others are still processed. */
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
