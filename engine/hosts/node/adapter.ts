import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { msg } from '../../core/messages/message';
import { Advice } from '../../checks/probe/advice';
import { isReply, type Answers, type Connection, type Stop } from '../../checks/probe/protocol';
import { decodeLeniently } from './capture';
import { cannotStart } from './command';
import { crashOf, killTree, type Launch } from './process';
import { IS_WINDOWS } from './shell';

const GREETING = 'new 0';
/** A first reply that takes longer than `quickMs` may be a slow start, or may be waiting in a buffer. */
const START = { quickMs: 2000, mostMs: 15_000 };
const DRAIN_MS = 100;
const KEPT = { stderr: 1 << 16, line: 1 << 16, lines: 12 };

/** One run of an adapter. */
class Child {
  readonly replies: string[] = [];
  /** The last lines that were no replies. */
  readonly ignored: string[] = [];
  ended: Stop | undefined;
  failure: Error | undefined;
  private readonly process: ChildProcessWithoutNullStreams;
  private stderr = Buffer.alloc(0);
  private partial = '';
  private onChange: () => void = () => undefined;

  constructor({ words: [program = '', ...args], cwd, env }: Launch) {
    const options = { cwd, env: { ...process.env, ...env }, detached: !IS_WINDOWS, windowsHide: true };
    const child = (this.process = spawn(program, args, options));
    process.on('exit', this.kill);
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => this.take(chunk));
    child.stderr.on(
      'data',
      (chunk: Buffer) => (this.stderr = Buffer.concat([this.stderr, chunk]).subarray(-KEPT.stderr)),
    );
    child.on('error', (error) => (this.failure = error));
    child.on('exit', () => {
      killTree(child);
      // A process that left the group could hold the pipes open for ever.
      setTimeout(() => setImmediate(this.kill), DRAIN_MS).unref();
    });
    child.on('close', (status, signal) => {
      this.take('\n');
      this.ended = { kind: 'crash', how: crashOf(status, signal), stderr: decodeLeniently(this.stderr) };
      this.onChange();
    });
  }

  readonly kill = (): void => {
    process.off('exit', this.kill);
    if (this.process.exitCode === null && this.process.signalCode === null) killTree(this.process);
    this.process.stdio.forEach((pipe) => pipe?.destroy());
  };

  send(lines: readonly string[]): void {
    this.process.stdin.write(`${lines.join('\n')}\n`);
  }

  closeInput(): void {
    this.process.stdin.end();
  }

  /** Until there are so many replies, or it ends, or gives no further reply in time. */
  wait(count: number, patienceMs: number): Promise<void> {
    return new Promise((resolve) => {
      let seen = this.replies.length;
      const finish = (): void => {
        clearTimeout(timer);
        this.onChange = () => undefined;
        resolve();
      };
      // Timers run before pipes are read, so a busy machine gets one more turn of the loop.
      const timer = setTimeout(
        () => ((before) => setImmediate(() => before === seen && seen < count && finish()))(seen),
        patienceMs,
      );
      this.onChange = () => {
        if (this.replies.length > seen) timer.refresh();
        seen = this.replies.length;
        if (seen >= count || this.ended) finish();
      };
      this.onChange();
    });
  }

  private take(chunk: string): void {
    const lines = (this.partial + chunk).split('\n');
    this.partial = (lines.pop() ?? '').slice(-KEPT.line);
    for (const line of lines.map((each) => each.trim())) {
      if (isReply(line)) this.replies.push(line);
      else if (line !== '' && this.ignored.push(line.slice(0, 300)) > KEPT.lines) this.ignored.shift();
    }
    this.onChange();
  }
}

/** Talks to a game's adapter, and starts it again whenever it has stopped. */
export class Adapter implements Connection {
  private child: Child | undefined;
  private hasWorked = false;

  constructor(
    private readonly launch: Launch,
    private readonly signal?: AbortSignal,
  ) {
    signal?.addEventListener('abort', () => this.close());
  }

  async exchange(lines: readonly string[], patienceMs: number): Promise<Answers> {
    if (this.child?.ended) this.close();
    const child = this.child ?? (await this.start());
    child.send(lines);
    await child.wait(lines.length, patienceMs);
    this.signal?.throwIfAborted();
    const replies = child.replies.splice(0);
    if (replies.length > lines.length) throw new Advice('extra-replies', msg('advice.extraReplies'));
    if (replies.length === lines.length) return { replies };
    this.close();
    return { replies, stop: child.ended ?? { kind: 'hang' } };
  }

  close(): void {
    this.child?.kill();
    this.child = undefined;
  }

  private async greet(patienceMs: number): Promise<Child> {
    this.signal?.throwIfAborted();
    this.close();
    const child = (this.child = new Child(this.launch));
    child.send([GREETING]);
    await child.wait(1, patienceMs);
    this.signal?.throwIfAborted();
    if (child.failure) throw cannotStart(child.failure, this.launch.words[0] ?? '', this.launch.cwd);
    return child;
  }

  private async start(): Promise<Child> {
    const began = Date.now();
    let child = await this.greet(this.hasWorked ? START.mostMs : START.quickMs);
    if (child.replies.length === 0 && !child.ended && !this.hasWorked) {
      child.closeInput();
      await child.wait(1, START.mostMs);
      if (child.replies.length > 0) {
        child = await this.greet(2 * (Date.now() - began));
        if (child.replies.length === 0) throw new Advice('no-flush', msg('advice.noFlush'));
      }
    }
    this.signal?.throwIfAborted();
    if (child.replies.length === 0) throw silence(child);
    // A picture that is printed at the start would put every later reply out of step.
    if (!this.hasWorked) await child.wait(2, DRAIN_MS);
    if (child.replies.splice(0).length > 1) throw new Advice('extra-replies', msg('advice.extraReplies'));
    this.hasWorked = true;
    return child;
  }
}

function silence({ ended, ignored }: Child): Advice {
  if (ended?.kind !== 'crash' || !ended.how) return new Advice('no-reply', msg('advice.silent'), ignored);
  const lines = ended.stderr.split(/\r?\n/).filter((line) => line.trim() !== '' && !/^\s+at .*\bnode:/.test(line));
  return new Advice(
    'no-reply',
    msg('advice.died', { how: ended.how }),
    lines.slice(-KEPT.lines).map((line) => line.slice(0, 300)),
  );
}
