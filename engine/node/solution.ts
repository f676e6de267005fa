import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve as resolvePath } from 'node:path';
import { adviceOnProgram } from '../services/solution-command';
import type { Run, Solution } from '../stress/judge';
import { systemError, UsageError } from './errors';

const MOST_OUTPUT = 1 << 20;
const STDERR_KEPT = 2000;
const HAS_GROUPS = process.platform !== 'win32';

/** Ends the child and all that it started. */
function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  try {
    if (HAS_GROUPS) process.kill(-child.pid, 'SIGKILL');
    else if (child.exitCode === null) spawn('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  } catch {
    // They have all ended already.
  }
}

/** A user's program, run without a shell. */
export function programSolution(
  [program = '', ...args]: readonly string[],
  cwd: string,
  signal?: AbortSignal,
): Solution {
  return (input, timeoutMs) =>
    new Promise<Run>((resolve, reject) => {
      signal?.throwIfAborted();
      const child = spawn(program, args, { cwd, detached: HAS_GROUPS, windowsHide: true });
      let [stdout, stderr] = ['', ''];
      let stopped: Run['stopped'];
      const stop = (reason?: Run['stopped']): void => {
        stopped ??= reason;
        killTree(child);
        // A process that left the group could hold the pipes open for ever.
        child.stdout.destroy();
        child.stderr.destroy();
      };
      const cancel = (): void => stop();
      const timer = setTimeout(() => stop('timeout'), timeoutMs);
      process.on('exit', cancel);
      signal?.addEventListener('abort', cancel);

      child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
        stdout += chunk.replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));
        if (stdout.length > MOST_OUTPUT) stop('endless-output');
      });
      child.stderr.setEncoding('utf8').on('data', (chunk: string) => (stderr = (stderr + chunk).slice(-STDERR_KEPT)));
      // A program need not read all its input.
      child.stdin.on('error', () => undefined).end(input);
      child.on('error', (error) => reject(error));
      child.on('exit', () => killTree(child));
      child.on('close', (status, killedBy) => {
        clearTimeout(timer);
        process.off('exit', cancel);
        signal?.removeEventListener('abort', cancel);
        if (signal?.aborted) reject(new Error('Cancelled'));
        else
          resolve({
            stdout,
            stderr,
            stopped,
            crash: status === 0 ? undefined : killedBy ? `signal ${killedBy}` : `exit status ${status}`,
          });
      });
    }).catch((error: unknown) => {
      // `spawn` throws some errors and emits others.
      const trouble = systemError(error, 'run it', program);
      const advice = adviceOnProgram(program, existsSync(resolvePath(cwd, program)));
      throw advice ? new UsageError(`${trouble.message} ${advice}`, program) : trouble;
    });
}
