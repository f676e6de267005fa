import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Ahead, FailureError, msg } from '../../../core';
import type { RuleSet } from '../../../game';
import { statOrNothing } from '../../node/paths';
import { isPipe } from '../input';
import type { Found } from '../walk';
import type { FileVerdict } from './verify';

type Verifier = (file: Found) => Promise<FileVerdict>;

/** A thread has to start and warm up, which pays only for about this much work. */
const BYTES_A_THREAD = 1 << 21;
/** Opening a file costs about as much as playing this many bytes. */
const BYTES_A_FILE = 2048;
/** A thread has a second file in hand, so that it does not wait for the disk, or for the main thread. */
const FILES_IN_HAND = 2;

/** How many of `jobs` threads these files are worth. */
export function threadsFor(files: readonly Found[], jobs: number): number {
  if (jobs === 1 || files.length < 2) return 1;
  const bytes = files.reduce((sum, { path }) => sum + BYTES_A_FILE + (statOrNothing(path)?.size ?? 0), 0);
  return Math.min(jobs, files.length, Math.ceil(bytes / BYTES_A_THREAD));
}

/** If the thread dies, as it may of too little memory, the files that it was given fail the whole run. */
function verifierIn(worker: Worker): Verifier {
  const waiting = new Map<string, (verdict: FileVerdict) => void>();
  let death: string | undefined;
  const onDeath = new Set<() => void>();
  worker.on('message', (verdict: FileVerdict) => waiting.get(verdict.path)?.(verdict));
  worker.on('error', (error: Error) => (death = error.message));
  worker.on('exit', (status) => {
    death ??= `exit ${status}`;
    for (const fail of onDeath) fail();
  });
  return ({ path }) =>
    new Promise((resolve, reject) => {
      const fail = (): void => reject(new FailureError('limit', msg('cli.threadDied', { cause: death ?? '' }), path));
      if (death !== undefined) return fail();
      onDeath.add(fail);
      waiting.set(path, (verdict) => {
        onDeath.delete(fail);
        waiting.delete(path);
        resolve(verdict);
      });
      worker.postMessage(path);
    });
}

/** Each file's verdict, in order. `here` verifies one on this thread, which takes its share. */
export async function* verdictsOf(
  files: readonly Found[],
  here: Verifier,
  { threads, rules }: { readonly threads: number; readonly rules: RuleSet },
): AsyncGenerator<FileVerdict> {
  const workerData = rules.file?.path ?? rules.name;
  const workers = Array.from({ length: threads - 1 }, () => new Worker(join(__dirname, 'worker.js'), { workerData }));
  const verifiers = [here, ...workers.map(verifierIn)];
  const idle = Array.from({ length: threads === 1 ? 1 : FILES_IN_HAND }, () => verifiers).flat();
  const work: Verifier = async (file) => {
    if (threads === 1 || file.trouble || isPipe(file.path)) return here(file);
    const verifier = idle.shift() ?? here;
    return verifier(file).finally(() => idle.push(verifier));
  };
  try {
    for await (const [, verdict] of new Ahead(files, work, { lanes: idle.length })) yield verdict;
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
