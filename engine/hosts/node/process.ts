import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { msg } from '../../core/messages/message';
import type { Run } from '../../checks/solution/judge';
import { Capture } from './capture';
import { IS_WINDOWS } from './shell';

/** What a program wrote before it ended is in the pipe already, and takes no longer than this to read. */
const DRAIN_MS = 100;
const TASKKILL_MS = 5000;

/** What a program may print before it is taken never to stop: room for a few boards after each line of input. */
const OUTPUT = { visible: 1 << 20, visibleEachLine: 4096, most: 1 << 27 };

/** Unbuffered prints cost far more than the game, so a program that is still printing earns time by them. */
const CREDIT = { bytesEachMs: 50, mostMsEachLine: 6, quietMs: 1000 };

export interface Launch {
  readonly words: readonly string[];
  readonly cwd: string;
  /** Added to Mino's own environment. */
  readonly env?: NodeJS.ProcessEnv;
}

export interface ProcessOptions {
  readonly timeoutMs: number;
  readonly input?: string;
  /** An open file that holds the input. Node's own pipes are sockets, which cannot be opened as /dev/stdin. */
  readonly inputFile?: number;
  readonly signal?: AbortSignal;
  readonly decode?: (bytes: Uint8Array) => string;
}

/** Ends the child and all that it started. */
export function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (IS_WINDOWS) {
    if (child.exitCode !== null || child.signalCode !== null) return;
    const options = { stdio: 'ignore', timeout: TASKKILL_MS, windowsHide: true } as const;
    spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], options);
    // Where taskkill is missing or fails, the child at least must end.
    return void child.kill();
  }
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

export function crashOf(status: number | null, signal: NodeJS.Signals | null): Run['crash'] {
  return signal ? msg('stress.signal', { signal }) : status ? msg('stress.status', { status }) : undefined;
}

/** Runs a program once, without a shell. It rejects with the system's error if the program cannot be started. */
export function runProcess({ words, cwd, env }: Launch, options: ProcessOptions): Promise<Run> {
  const [program = '', ...args] = words;
  const { timeoutMs, input = '', inputFile, signal, decode } = options;
  const lines = input.split('\n').length;
  return new Promise<Run>((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      stdio: [inputFile ?? 'pipe', 'pipe', 'pipe'],
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    const [stdout, stderr] = [new Capture(OUTPUT.most), new Capture(OUTPUT.most)];
    const started = Date.now();
    let stopped: Run['stopped'];
    // A process that left the group could hold them open for ever.
    const closePipes = (): void => child.stdio.forEach((pipe) => pipe?.destroy());
    const stop = (reason?: Run['stopped']): void => {
      stopped ??= reason;
      killTree(child);
      closePipes();
    };
    const cancel = (): void => stop();
    const checkTime = (): void => {
      const credit = Math.min((stdout.size + stderr.size) / CREDIT.bytesEachMs, lines * CREDIT.mostMsEachLine);
      const lastPrint = Math.max(stdout.lastAt, stderr.lastAt);
      const left = Math.min(started + timeoutMs + credit, lastPrint + CREDIT.quietMs) - Date.now();
      if (left > 0) timer = setTimeout(checkTime, left);
      else stop('timeout');
    };
    let timer = setTimeout(checkTime, timeoutMs);
    process.on('exit', cancel);
    signal?.addEventListener('abort', cancel);

    child.stdout?.on('data', (chunk: Buffer) => {
      stdout.add(chunk);
      const isEndless = stdout.visible > OUTPUT.visible + lines * OUTPUT.visibleEachLine;
      if (isEndless || stdout.size > OUTPUT.most) stop('endless-output');
    });
    child.stderr?.on('data', (chunk: Buffer) => stderr.add(chunk));
    // A program need not read all its input.
    child.stdin?.on('error', () => undefined).end(input);
    child.on('error', (error) => reject(error));
    child.on('exit', () => {
      killTree(child);
      clearTimeout(timer);
      // Timers run before pipes are read, so a busy machine gets one more turn of the loop.
      timer = setTimeout(() => setImmediate(closePipes), DRAIN_MS);
    });
    child.on('close', (status, killedBy) => {
      clearTimeout(timer);
      process.off('exit', cancel);
      signal?.removeEventListener('abort', cancel);
      if (signal?.aborted) return reject(new Error('Cancelled'));
      resolve({
        stdout: stdout.text(decode),
        stderr: stderr.text(decode),
        stopped,
        crash: crashOf(status, killedBy),
        status: status ?? undefined,
      });
    });
  });
}
