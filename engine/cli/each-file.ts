import { UsageError } from '../node/errors';
import { reportUsage } from './diagnostics';
import { EXIT, worst, type ExitStatus } from './exit';

/** Goes on to the other files when one cannot be read or written. */
export async function eachFile(
  paths: readonly string[],
  work: (path: string) => Promise<ExitStatus>,
): Promise<ExitStatus> {
  const statuses: ExitStatus[] = [];
  for (const path of paths) {
    try {
      statuses.push(await work(path));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      reportUsage(error);
      statuses.push(EXIT.badInput);
    }
  }
  return worst(statuses);
}
