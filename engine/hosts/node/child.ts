// Starts someone's program, and kills it, with the processes that it started, when it is stopped or Mino ends.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import type { Run } from '../../checks/shared';
import { msg } from '../../core';
import { atExit, notAtExit } from './at-exit';
import { IS_WINDOWS } from './shell';

/** What a program wrote before it ended is already in the pipe, and takes no longer than this to read. */
export const DRAIN_MS = 100;
const TASKKILL_MS = 5000;

export interface Launch {
  readonly words: readonly string[];
  readonly cwd: string;
  /** Added to Mino's own environment. */
  readonly env?: NodeJS.ProcessEnv;
}

export interface ChildOptions {
  /** An open file to use as standard input, in place of a pipe. */
  readonly inputFile?: number;
  readonly signal?: AbortSignal;
  readonly onStdout: (chunk: Buffer) => void;
  readonly onStderr: (chunk: Buffer) => void;
}

export type Exit = Pick<Run, 'crash' | 'status'>;

function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (IS_WINDOWS) {
    const options = { stdio: 'ignore', timeout: TASKKILL_MS, windowsHide: true } as const;
    spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], options);
    // If taskkill is missing or fails, at least the child itself must end.
    return void child.kill();
  }
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // Every process in the group has already ended.
  }
}

/** A running program. It is started without a shell. */
export class Child {
  /** Resolves once all output has been read. Rejects with the system's error if the program cannot be started. */
  readonly ended: Promise<Exit>;
  hasExited = false;
  private readonly process: ChildProcess;

  constructor({ words: [program = '', ...args], cwd, env }: Launch, options: ChildOptions) {
    const { inputFile, signal, onStdout, onStderr } = options;
    signal?.throwIfAborted();
    const child = (this.process = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      stdio: [inputFile ?? 'pipe', 'pipe', 'pipe'],
      detached: !IS_WINDOWS,
      windowsHide: true,
    }));
    atExit(this.kill);
    signal?.addEventListener('abort', this.kill);
    // A program need not read all of its input.
    child.stdin?.on('error', () => undefined);
    child.stdout?.on('data', onStdout);
    child.stderr?.on('data', onStderr);
    child.on('exit', () => {
      // Windows finds a tree through its root, which is gone.
      if (!IS_WINDOWS) killTree(child);
      this.hasExited = true;
      // A process that left the group could hold the pipes open for ever. Timers run before pipes are read, so a
      // busy machine gets one more turn of the event loop.
      setTimeout(() => setImmediate(this.kill), DRAIN_MS).unref();
    });
    this.ended = new Promise((resolve, reject) => {
      child.on('error', reject);
      child.on('close', (status, killedBy) => {
        notAtExit(this.kill);
        signal?.removeEventListener('abort', this.kill);
        const crash = killedBy
          ? msg('stress.signal', { signal: killedBy })
          : status
            ? msg('stress.status', { status })
            : undefined;
        resolve({ crash, status: status ?? undefined });
      });
    });
  }

  readonly kill = (): void => {
    if (!this.hasExited) killTree(this.process);
    for (const pipe of this.process.stdio) pipe?.destroy();
  };

  write(text: string): void {
    this.process.stdin?.write(text);
  }

  closeInput(): void {
    this.process.stdin?.end();
  }
}
