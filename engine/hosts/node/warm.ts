// Runs a program many times in one process, since starting Python or Java takes far longer than a short input.
//
// The server prints an empty line when it is ready. Each line that it is sent starts a run, which reads `mino.in` and
// writes `mino.out`. The server then prints 0, or 1 if the run crashed. Runs are only mostly kept apart, so whatever
// is reported to the user is first confirmed in a new process.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Run } from '../../checks/shared';
import { msg } from '../../core';
import { Build } from './build';
import { Child, type Launch } from './child';
import type { Start } from './languages/language';
import { Workspace } from './workspace';

const START_MS = 10_000;
const MAX_OUTPUT_BYTES = 1 << 24;

class Server {
  isReady = false;
  private readonly child: Child;
  private onReply: (reply: string | undefined) => void = () => undefined;

  constructor(launch: Launch, signal: AbortSignal | undefined) {
    let printed = '';
    const onStdout = (chunk: Buffer): void => {
      printed += chunk.toString();
      if (!printed.endsWith('\n')) return;
      this.onReply(printed.trim());
      printed = '';
    };
    this.child = new Child(launch, { signal, onStdout, onStderr: () => undefined });
    const onEnd = (): void => this.onReply(undefined);
    void this.child.ended.then(onEnd, onEnd);
  }

  /** Undefined if the server ends, or does not reply in time. */
  async ask(request: string, timeoutMs: number): Promise<string | undefined> {
    const timer = setTimeout(() => setImmediate(() => this.onReply(undefined)), timeoutMs);
    this.child.write(request);
    const reply = await new Promise<string | undefined>((resolve) => (this.onReply = resolve));
    clearTimeout(timer);
    return reply;
  }

  dispose(): void {
    this.child.kill();
  }
}

/** What to run in place of the build's own program: another text, or an edit that was compiled into it. */
export interface Variant {
  readonly text?: string;
  readonly number?: number;
}

export class WarmRunner {
  private readonly servers = new Map<Workspace, Server>();

  constructor(
    private readonly build: Build,
    private readonly start: Start,
  ) {}

  /** A run that hangs, or ends the server, counts as a time-out. The next run starts a new server. */
  run(input: string, timeoutMs: number, { text, number = 0 }: Variant = {}): Promise<Run> {
    const { workspace: home, source } = this.build;
    return home.lend(async (workspace) => {
      if (text !== undefined) workspace.write(source.main.name, text);
      for (const name of ['mino.in', ...source.inputFiles]) workspace.write(name, input);
      const server = this.servers.get(workspace) ?? (await this.startIn(workspace));
      const reply = server.isReady ? await server.ask(`${number}\n`, timeoutMs) : undefined;
      home.options.signal?.throwIfAborted();
      const output = join(workspace.folder, 'mino.out');
      if (reply === '0' && statSync(output).size > MAX_OUTPUT_BYTES)
        return { stdout: '', stderr: '', stopped: 'endless-output' };
      if (reply === '0') return { stdout: readFileSync(output, 'utf8'), stderr: '' };
      if (reply === '1') return { stdout: '', stderr: '', crash: msg('stress.status', { status: 1 }) };
      server.dispose();
      this.servers.delete(workspace);
      return { stdout: '', stderr: '', stopped: 'timeout' };
    });
  }

  private async startIn(workspace: Workspace): Promise<Server> {
    const { words, env } = this.start;
    const launch = { words, cwd: workspace.folder, env: { ...this.build.recipe.env, ...env } };
    const server = workspace.own(new Server(launch, workspace.options.signal));
    this.servers.set(workspace, server);
    server.isReady = (await server.ask('', START_MS)) === '';
    return server;
  }
}
