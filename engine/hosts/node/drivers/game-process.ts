// A game in a child process, which answers each request with one marked line among its own output.
import { GameStopped } from '../../../checks/probe';
import { Capture } from '../capture';
import { Child, type Exit, type Launch } from '../child';

/** Starts a reply. A game's own output is unlikely to have it. */
const MARK = Buffer.from('\x01mino ');

const MAX_OUTPUT = 8 << 20;

export interface ProcessReply {
  /** What the game printed since the previous reply. */
  readonly printed: Buffer;
  /** Undefined if the process ended first. */
  readonly line: string | undefined;
}

export class GameProcess {
  exit: Exit | undefined;
  readonly stderr = new Capture(0);
  private readonly child: Child;
  private output: Buffer = Buffer.alloc(0);
  private onChange: () => void = () => undefined;

  constructor(
    launch: Launch,
    private readonly signal: AbortSignal | undefined,
  ) {
    const onStdout = (chunk: Buffer): void => {
      // A game that hangs may print without end.
      this.output = this.output.length === 0 ? chunk : Buffer.concat([this.output.subarray(-MAX_OUTPUT), chunk]);
      this.onChange();
    };
    this.child = new Child(launch, { signal, onStdout, onStderr: (chunk) => this.stderr.add(chunk) });
    void this.child.ended
      .catch((): Exit => ({ crash: undefined, status: undefined }))
      .then((exit) => ((this.exit = exit), this.onChange()));
  }

  /** If no reply comes in time, ends the process and throws `GameStopped`. */
  async request(line: string | undefined, patienceMs: number): Promise<ProcessReply> {
    if (line !== undefined) this.child.write(`${line}\n`);
    const reply = await new Promise<ProcessReply | undefined>((resolve) => {
      // Timers run before pipes are read, so a busy machine gets one more turn of the event loop.
      const timer = setTimeout(() => setImmediate(resolve, undefined), patienceMs);
      this.onChange = () => {
        const taken = this.takeReply();
        if (!taken) return;
        clearTimeout(timer);
        this.onChange = () => undefined;
        resolve(taken);
      };
      this.onChange();
    });
    this.signal?.throwIfAborted();
    if (reply) return reply;
    await this.close();
    throw new GameStopped({ kind: 'hang' });
  }

  async close(): Promise<void> {
    this.child.kill();
    await this.child.ended.catch(() => undefined);
  }

  private takeReply(): ProcessReply | undefined {
    const { output } = this;
    const start = output.indexOf(MARK);
    const end = start === -1 ? -1 : output.indexOf('\n', start);
    if (end === -1 && !this.exit) return undefined;
    this.output = output.subarray(end === -1 ? output.length : end + 1);
    if (end === -1) return { printed: output, line: undefined };
    return { printed: output.subarray(0, start), line: output.toString('latin1', start + MARK.length, end).trim() };
  }
}
