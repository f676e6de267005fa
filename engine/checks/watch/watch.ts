// Watches whichever program last paused, and tells its host what to show.
import { isFailure, type Failure } from '../../core';
import type { Game } from './compare/course';
import { Run, type Choice, type Sight } from './sight';
import type { Signal } from './traffic';
import type { Held } from './variables/find';
import { Pause, type Frame, type Send } from './variables/pause';
import { ownFrames, type ReadSource } from './variables/roots';

export interface Debugger {
  readonly id: string;
  readonly send: Send;
}

export interface WatchView {
  /** It is `reading` from a stop until its boards are ready, if that takes long. */
  readonly status: 'waiting' | 'running' | 'reading' | 'paused' | 'ended';
  /** Unless the status is `paused`, it is of an earlier moment. */
  readonly sight?: Sight;
  /** Whether it is running to the first wrong board. */
  readonly isSeeking: boolean;
  /** Why the game in the panel cannot be compared with. */
  readonly trouble?: Failure;
}

export interface WatchHost {
  /** The same object for as long as the game is the same. */
  game(): Promise<Game | Failure | undefined>;
  readonly readSource: ReadSource;
  /** By the path of the program's outermost file. */
  recall(program: string): Choice | undefined;
  remember(program: string, choice: Choice): void;
  show(view: WatchView): void;
}

interface Paused {
  readonly threadId: number;
  readonly reason: string;
  isSeen: boolean;
}

/** A step that is over sooner goes from one picture to the next, with nothing between. */
export const FLICKER_MS = 250;
/** A run to the first wrong board gives up after so many stops at which the variables changed and were no board. */
const PATIENCE = 24;

export class Watch {
  view: WatchView = { status: 'waiting', isSeeking: false };
  private debugger: Debugger | undefined;
  private run: Run;
  private paused: Paused | undefined;
  private reading = new AbortController();
  private program = '';
  private fruitless = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: WatchHost) {
    this.run = new Run(host.readSource);
  }

  /** Resolves once what it calls for has been shown. */
  async hear(from: Debugger, signal: Signal): Promise<void> {
    const isOwn = from.id === this.debugger?.id;
    if (signal.kind === 'stopped') {
      if (!isOwn) this.begin(from);
      this.paused = { ...signal, isSeen: false };
      this.showWait();
      return this.refresh();
    }
    // A program that never pauses is no one's yet.
    if (signal.kind === 'ended' && (isOwn || !this.debugger)) return this.end();
    if (!isOwn) return;
    if (signal.kind === 'changed') return this.refresh();
    if (signal.kind === 'interrupted') return this.stopSeeking();
    if (signal.kind === 'restarted') this.begin(from);
    this.leave();
  }

  /** A debugger has started. Whatever has ended is forgotten. */
  started(): void {
    if (!this.debugger) this.show({ status: 'running', sight: undefined });
  }

  /** Looks again, as when the game has changed. */
  async refresh(): Promise<void> {
    const { paused, debugger: from } = this;
    if (!paused || !from) return;
    this.reading.abort();
    const { signal } = (this.reading = new AbortController());
    try {
      const { pause, frames, game, trouble } = await this.open(from, paused, signal);
      const choice = this.host.recall(this.program) ?? {};
      const isStep = paused.reason === 'step';
      const sight = await this.run.look(pause, frames, { game, choice, isStep, isNew: !paused.isSeen });
      paused.isSeen = true;
      signal.throwIfAborted();
      const isSeeking = this.view.isSeeking && this.goesOn(sight, paused);
      this.show({ status: 'paused', sight, trouble, isSeeking });
      if (isSeeking) this.resume(from, paused);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** Continues from stop to stop until a board differs. If nothing has paused yet, it starts at the first stop. */
  seek(): void {
    this.fruitless = 0;
    this.show({ isSeeking: true });
    if (this.paused?.isSeen && this.debugger) this.resume(this.debugger, this.paused);
  }

  /** The program stays at its next stop. */
  stopSeeking(): void {
    this.show({ isSeeking: false });
  }

  /** Every variable that could be a board, or none if the program is not paused. */
  async candidates(): Promise<readonly Held[]> {
    const { paused, debugger: from, reading } = this;
    if (!paused || !from) return [];
    try {
      const { pause, frames, game } = await this.open(from, paused, reading.signal);
      return (await this.run.findAll(pause, frames, game, this.host.recall(this.program) ?? {})).held;
    } catch (error) {
      if (reading.signal.aborted) return [];
      throw error;
    }
  }

  choose(choice: Choice): Promise<void> {
    this.host.remember(this.program, { ...this.host.recall(this.program), ...choice });
    return this.refresh();
  }

  dispose(): void {
    this.reading.abort();
    clearTimeout(this.timer);
    this.paused = this.debugger = undefined;
  }

  private async open(
    { send }: Debugger,
    { threadId }: Paused,
    signal: AbortSignal,
  ): Promise<{ pause: Pause; frames: Frame[]; game?: Game; trouble?: Failure }> {
    const pause = new Pause(send, threadId, signal);
    const [frames, game] = await Promise.all([ownFrames(pause), this.host.game()]);
    signal.throwIfAborted();
    this.program = frames.at(-1)?.source.path ?? this.program;
    return game && isFailure(game) ? { pause, frames, trouble: game } : { pause, frames, game };
  }

  private goesOn({ game, standings, shown }: Sight, { reason }: Paused): boolean {
    const hasChanged = shown.some(({ table, before }) => before && JSON.stringify(table) !== JSON.stringify(before));
    this.fruitless = standings.length > 0 ? 0 : this.fruitless + Number(hasChanged || shown.length === 0);
    const isTrouble = /exception|signal/.test(reason);
    return game !== undefined && !isTrouble && this.fruitless < PATIENCE && !standings.some(({ fault }) => fault);
  }

  private resume({ send }: Debugger, { threadId }: Paused): void {
    this.leave();
    send('continue', { threadId }).then(undefined, () => this.stopSeeking());
  }

  private begin(from: Debugger): void {
    this.debugger = from;
    this.run = new Run(this.host.readSource);
  }

  private leave(): void {
    this.reading.abort();
    this.paused = undefined;
    this.showWait();
  }

  private showWait(): void {
    this.timer ??= setTimeout(() => this.show({ status: this.paused ? 'reading' : 'running' }), FLICKER_MS);
  }

  private end(): void {
    this.dispose();
    this.show({ status: 'ended', isSeeking: false });
  }

  private show(change: Partial<WatchView>): void {
    if (change.status) this.timer = void clearTimeout(this.timer);
    this.host.show((this.view = { ...this.view, ...change }));
  }
}
