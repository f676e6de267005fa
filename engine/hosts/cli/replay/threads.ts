import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Ahead, FailureError, msg } from '../../../core';
import type { RuleSet } from '../../../game';
import { statOrNothing } from '../../node/paths';
import { isPipe } from '../input';
import type { Found } from '../walk';
import type { FileVerdict } from './verify';

type Verifier = (file: Found) => Promise<FileVerdict>;

/** A thread takes time to start and warm up, so each must have about this many bytes to replay. */
const BYTES_PER_THREAD = 1 << 21;
/** Opening a file costs about as much as playing this many bytes. */
const BYTES_PER_FILE = 2048;
/** Each thread is given two files at a time, so that it does not wait for the disk or the main thread. */
const FILES_PER_THREAD = 2;

/** How many threads are worth starting for these files, up to `jobs`. */
export function threadsFor(files: readonly Found[], jobs: number): number {
  if (jobs === 1 || files.length < 2) return 1;
  const bytes = files.reduce((sum, { path }) => sum + BYTES_PER_FILE + (statOrNothing(path)?.size ?? 0), 0);
  return Math.min(jobs, files.length, Math.ceil(bytes / BYTES_PER_THREAD));
}

/** Sends files to a worker. If the worker dies, for example from lack of memory, the whole run fails. */
function verifierIn(worker: Worker): Verifier {
  const waiting = new Map<string, (verdict: FileVerdict) => void>();
  let exitCause: string | undefined;
  const onExit = new Set<() => void>();
  worker.on('message', (verdict: FileVerdict) => waiting.get(verdict.path)?.(verdict));
  worker.on('error', (error: Error) => (exitCause = error.message));
  worker.on('exit', (status) => {
    exitCause ??= `exit ${status}`;
    for (const fail of onExit) fail();
  });
  return ({ path }) =>
    new Promise((resolve, reject) => {
      const fail = (): void =>
        reject(new FailureError('limit', msg('cli.threadDied', { cause: exitCause ?? '' }), path));
      if (exitCause !== undefined) return fail();
      onExit.add(fail);
      waiting.set(path, (verdict) => {
        onExit.delete(fail);
        waiting.delete(path);
        resolve(verdict);
      });
      worker.postMessage(path);
    });
}

/** Yields each file's verdict, in order. `here` verifies a file on the main thread, which also does a share. */
export async function* verdictsOf(
  files: readonly Found[],
  here: Verifier,
  { threads, rules }: { readonly threads: number; readonly rules: RuleSet },
): AsyncGenerator<FileVerdict> {
  const workerData = rules.file?.path ?? rules.name;
  const workers = Array.from({ length: threads - 1 }, () => new Worker(join(__dirname, 'worker.js'), { workerData }));
  const verifiers = [here, ...workers.map(verifierIn)];
  const idle = Array.from({ length: threads === 1 ? 1 : FILES_PER_THREAD }, () => verifiers).flat();
  const work: Verifier = async (file) => {
    if (threads === 1 || file.trouble || isPipe(file.path)) return here(file);
    const verifier = idle.shift() ?? here;
    return verifier(file).finally(() => idle.push(verifier));
  };
  try {
    for await (const [, verdict] of new Ahead(files, work, { jobs: idle.length })) yield verdict;
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
