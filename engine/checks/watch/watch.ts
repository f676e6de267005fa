// Follows the program that paused most recently, and tells the host what to show.
import { WatchedRun, type Choice, type Snapshot } from './snapshot';
import type { Signal } from './traffic';
import type { GridVariable } from './variables/find';
import { Pause, type DebugSession, type Frame } from './variables/pause';
import { ownFrames, type ReadSource } from './variables/roots';

export interface WatchView {
  /** `reading` lasts from a stop until its variables have been read. It is skipped if that is quick. */
  readonly status: 'waiting' | 'running' | 'reading' | 'paused' | 'ended';
  /** From an earlier stop, unless the status is `paused`. */
  readonly snapshot?: Snapshot;
}

export interface WatchHost {
  readonly readSource: ReadSource;
  /** `program` is the path of the file in the outermost frame. */
  loadChoice(program: string): Choice | undefined;
  saveChoice(program: string, choice: Choice): void;
  show(view: WatchView): void;
}

interface Stop {
  readonly threadId: number;
  hasBeenRead: boolean;
}

/** "Running" and "Reading" appear only after this delay, so that the panel does not flicker on a quick step. */
const STATUS_DELAY_MS = 250;

export class Watch {
  view: WatchView = { status: 'waiting' };
  private session: DebugSession | undefined;
  private run: WatchedRun;
  private stop: Stop | undefined;
  private reading = new AbortController();
  private program = '';
  private statusTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: WatchHost) {
    this.run = new WatchedRun(host.readSource);
  }

  /** Resolves when the view has been updated for this signal. */
  async handle(session: DebugSession, signal: Signal): Promise<void> {
    const isWatched = session.id === this.session?.id;
    if (signal.kind === 'stopped') {
      if (!isWatched) this.startRun(session);
      this.stop = { threadId: signal.threadId, hasBeenRead: false };
      this.showStatusSoon();
      return this.refresh();
    }
    // There is no watched session if the program ended without ever pausing.
    if (signal.kind === 'ended' && (isWatched || !this.session)) {
      this.dispose();
      return this.show({ status: 'ended' });
    }
    if (!isWatched) return;
    if (signal.kind === 'changed') return this.refresh();
    if (signal.kind === 'restarted') this.startRun(session);
    this.reading.abort();
    this.stop = undefined;
    this.showStatusSoon();
  }

  /** Call this when a debugger starts. It clears the picture of a program that has ended. */
  started(): void {
    if (!this.session) this.show({ status: 'running', snapshot: undefined });
  }

  /** Every variable that could be a board, or none if the program is not paused. */
  async candidates(): Promise<readonly GridVariable[]> {
    const found = await this.readStop((pause, frames, choice) => this.run.findAll(pause, frames, choice));
    return found?.grids ?? [];
  }

  choose(choice: Choice): Promise<void> {
    this.host.saveChoice(this.program, { ...this.host.loadChoice(this.program), ...choice });
    return this.refresh();
  }

  dispose(): void {
    this.reading.abort();
    clearTimeout(this.statusTimer);
    this.stop = this.session = undefined;
  }

  private async refresh(): Promise<void> {
    const { stop } = this;
    if (!stop) return;
    this.reading.abort();
    const { signal } = (this.reading = new AbortController());
    const snapshot = await this.readStop((pause, frames, choice) =>
      this.run.snapshot(pause, frames, choice, !stop.hasBeenRead),
    );
    if (snapshot) stop.hasBeenRead = true;
    if (snapshot && !signal.aborted) this.show({ status: 'paused', snapshot });
  }

  /** Undefined if the program is not paused, or resumes during the read. */
  private async readStop<Result>(
    read: (pause: Pause, frames: readonly Frame[], choice: Choice) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { stop, session } = this;
    const { signal } = this.reading;
    if (!stop || !session) return undefined;
    try {
      const pause = new Pause(session, stop.threadId, signal);
      const frames = await ownFrames(pause);
      this.program = frames.at(-1)?.source.path ?? this.program;
      return await read(pause, frames, this.host.loadChoice(this.program) ?? {});
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  private startRun(session: DebugSession): void {
    this.session = session;
    this.run = new WatchedRun(this.host.readSource);
  }

  private showStatusSoon(): void {
    this.statusTimer ??= setTimeout(() => this.show({ status: this.stop ? 'reading' : 'running' }), STATUS_DELAY_MS);
  }

  private show(change: WatchView): void {
    clearTimeout(this.statusTimer);
    this.statusTimer = undefined;
    this.host.show((this.view = { ...this.view, ...change }));
  }
}
