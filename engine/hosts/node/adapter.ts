// Talks to a game's adapter, one line at a time.
import { StringDecoder } from 'node:string_decoder';
import { Advice, isReply, type Answers, type Connection, type Stop } from '../../checks/probe';
import { msg } from '../../core';
import { Capture } from './capture';
import { Child, DRAIN_MS, type Launch } from './child';
import { cannotStart } from './command';

const GREETING = 'new 0';
/** A first reply that takes longer than `quickMs` may be a slow start, or may be waiting in a buffer. */
const START = { quickMs: 2000, mostMs: 15_000 };
const KEPT = { line: 1 << 16, lines: 12 };

/** One run of an adapter. */
class AdapterRun {
  readonly replies: string[] = [];
  /** The last few lines that were not replies. */
  readonly ignored: string[] = [];
  ended: Stop | undefined;
  /** The system's error, if the adapter could not be started. */
  failure: unknown;
  readonly process: Child;
  private partial = '';
  private onChange: () => void = () => undefined;

  constructor(launch: Launch, signal: AbortSignal | undefined) {
    const [decoder, stderr] = [new StringDecoder(), new Capture(0)];
    const onStdout = (chunk: Buffer): void => this.take(decoder.write(chunk));
    this.process = new Child(launch, { signal, onStdout, onStderr: (chunk) => stderr.add(chunk) });
    void this.process.ended
      .catch((error: unknown) => void (this.failure = error))
      .then((ending) => {
        this.ended = { kind: 'crash', how: ending?.crash, stderr: stderr.text() };
        this.take('\n');
      });
  }

  send(lines: readonly string[]): void {
    this.process.write(`${lines.join('\n')}\n`);
  }

  /** Waits until there are `count` replies, the adapter ends, or no further reply comes in time. */
  wait(count: number, timeoutMs: number): Promise<void> {
    return new Promise((resolve) => {
      let seen = this.replies.length;
      const finish = (): void => {
        clearTimeout(timer);
        this.onChange = () => undefined;
        resolve();
      };
      // Timers run before pipes are read, so on a busy machine, read once more before giving up.
      const timer = setTimeout(
        () => ((before) => setImmediate(() => before === seen && seen < count && finish()))(seen),
        timeoutMs,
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
  private child: AdapterRun | undefined;
  private hasWorked = false;

  constructor(
    private readonly launch: Launch,
    private readonly signal?: AbortSignal,
  ) {}

  async exchange(lines: readonly string[], timeoutMs: number): Promise<Answers> {
    if (this.child?.ended) this.close();
    const child = this.child ?? (await this.start());
    child.send(lines);
    await child.wait(lines.length, timeoutMs);
    this.signal?.throwIfAborted();
    const replies = child.replies.splice(0);
    if (replies.length > lines.length) throw new Advice('extra-replies', msg('advice.extraReplies'));
    if (replies.length === lines.length) return { replies };
    this.close();
    return { replies, stop: child.ended ?? { kind: 'hang' } };
  }

  close(): void {
    this.child?.process.kill();
    this.child = undefined;
  }

  private async greet(timeoutMs: number): Promise<AdapterRun> {
    this.close();
    const child = (this.child = new AdapterRun(this.launch, this.signal));
    child.send([GREETING]);
    await child.wait(1, timeoutMs);
    this.signal?.throwIfAborted();
    if (child.failure) throw cannotStart(child.failure, this.launch.words[0] ?? '', this.launch.cwd);
    return child;
  }

  private async start(): Promise<AdapterRun> {
    const began = Date.now();
    let child = await this.greet(this.hasWorked ? START.mostMs : START.quickMs);
    if (child.replies.length === 0 && !child.ended && !this.hasWorked) {
      child.process.closeInput();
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

function silence({ ended, ignored }: AdapterRun): Advice {
  if (ended?.kind !== 'crash' || !ended.how) return new Advice('no-reply', msg('advice.silent'), ignored);
  const lines = ended.stderr.split(/\r?\n/).filter((line) => line.trim() !== '' && !/^\s+at .*\bnode:/.test(line));
  return new Advice(
    'no-reply',
    msg('advice.died', { how: ended.how }),
    lines.slice(-KEPT.lines).map((line) => line.slice(0, 300)),
  );
}
