// Runs a program once on a whole input, within limits on its time and its output.
import type { Run } from '../../checks/shared';
import { Capture } from './capture';
import { Child, type Launch } from './child';

/** What a program may print before it is taken never to stop: room for a few boards after each line of input. */
const OUTPUT = { visible: 1 << 20, visibleEachLine: 4096, most: 1 << 27 };

/** Unbuffered prints cost far more than the game, so a program that is still printing is given extra time for them. */
const EXTRA_TIME = { bytesEachMs: 50, mostMsEachLine: 6, quietMs: 1000 };

export interface ProcessOptions {
  readonly timeoutMs: number;
  readonly input?: string;
  /** An open file that holds the input. Node's own pipes are sockets, which cannot be opened as /dev/stdin. */
  readonly inputFile?: number;
  readonly signal?: AbortSignal;
  readonly encoding?: string;
}

/** Rejects with the system's error if the program cannot be started. */
export async function runProcess(launch: Launch, options: ProcessOptions): Promise<Run> {
  const { timeoutMs, input = '', inputFile, signal, encoding } = options;
  const lines = input.split('\n').length;
  const [stdout, stderr] = [new Capture(OUTPUT.most), new Capture(OUTPUT.most)];
  const started = Date.now();
  let stopped: Run['stopped'];
  const stop = (reason: Run['stopped']): void => {
    stopped ??= reason;
    child.kill();
  };
  const onStdout = (chunk: Buffer): void => {
    stdout.add(chunk);
    const isEndless = stdout.visible > OUTPUT.visible + lines * OUTPUT.visibleEachLine;
    if (isEndless || stdout.size > OUTPUT.most) stop('endless-output');
  };
  const checkTime = (): void => {
    const extraMs = Math.min((stdout.size + stderr.size) / EXTRA_TIME.bytesEachMs, lines * EXTRA_TIME.mostMsEachLine);
    const lastPrint = Math.max(stdout.lastAt, stderr.lastAt);
    const leftMs = Math.min(started + timeoutMs + extraMs, lastPrint + EXTRA_TIME.quietMs) - Date.now();
    if (leftMs > 0) timer = setTimeout(checkTime, leftMs);
    else if (!child.hasExited) stop('timeout');
  };

  const child = new Child(launch, { inputFile, signal, onStdout, onStderr: (chunk) => stderr.add(chunk) });
  let timer = setTimeout(checkTime, timeoutMs);
  child.write(input);
  child.closeInput();
  const ending = await child.ended.finally(() => clearTimeout(timer));
  signal?.throwIfAborted();
  return { stdout: stdout.text(encoding), stderr: stderr.text(encoding), stopped, ...ending };
}
