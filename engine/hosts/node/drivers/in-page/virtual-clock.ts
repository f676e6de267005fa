export type GameWindow = Window & typeof globalThis;

interface Timer {
  at: number;
  readonly repeatMs: number | undefined;
  readonly run: () => void;
}

/** Any fixed date will do. */
const EPOCH_MS = Date.UTC(2024, 0, 1, 12);
/** A browser makes a timer that sets itself again wait at least this long. */
const MIN_NESTED_MS = 4;
/** Enough turns of the microtask queue for an `await` in a game's loop to go on. */
const MICROTASK_TURNS = 6;

export async function runMicrotasks(): Promise<void> {
  for (let turn = 0; turn < MICROTASK_TURNS; turn++) await Promise.resolve();
}

/** Replaces a window's timers and clocks, so that time passes only in `runFrame`. */
export class VirtualClock {
  private now = 0;
  private lastId = 0;
  private isInTimer = false;
  private readonly timers = new Map<number, Timer>();
  private readonly animations = new Map<number, (now: number) => void>();

  constructor(
    view: GameWindow,
    private readonly onError: (error: unknown) => void,
  ) {
    const set =
      (repeats: boolean) =>
      (handler: string | ((...args: unknown[]) => void) | undefined, ms: unknown, ...args: unknown[]): number => {
        const delay = Math.max(Math.floor(Number(ms)) || 0, repeats || this.isInTimer ? MIN_NESTED_MS : 0);
        const run = (): void =>
          void (typeof handler === 'function' ? handler.apply(view, args) : view.eval(String(handler)));
        this.timers.set(++this.lastId, { at: this.now + delay, repeatMs: repeats ? delay : undefined, run });
        return this.lastId;
      };
    const clear = (id: unknown): void => void this.timers.delete(Number(id));
    const request = (callback: (now: number) => void): number => (
      this.animations.set(++this.lastId, callback),
      this.lastId
    );
    view.performance.now = () => this.now;
    view.Date.now = () => EPOCH_MS + this.now;
    Object.assign(view, {
      setTimeout: set(false),
      setInterval: set(true),
      clearTimeout: clear,
      clearInterval: clear,
      requestAnimationFrame: request,
      webkitRequestAnimationFrame: request,
      cancelAnimationFrame: (id: number) => void this.animations.delete(id),
      // Without it, React schedules its work with setTimeout.
      MessageChannel: undefined,
      Date: new Proxy(view.Date, {
        construct: (target, args) =>
          Reflect.construct<unknown[], Date>(target, args.length > 0 ? args : [target.now()]),
      }),
    });
  }

  reset(): void {
    [this.now, this.lastId] = [0, 0];
    this.timers.clear();
    this.animations.clear();
  }

  /** Advances the clock, runs the timers that fall due, and then one animation frame. */
  async runFrame(ms: number): Promise<void> {
    const end = this.now + ms;
    for (let due = this.nextDue(end); due; due = this.nextDue(end)) {
      const [id, timer] = due;
      this.now = timer.at;
      if (timer.repeatMs === undefined) this.timers.delete(id);
      else timer.at += timer.repeatMs;
      this.isInTimer = true;
      await this.call(timer.run);
      this.isInTimer = false;
    }
    this.now = end;
    for (const [id, callback] of [...this.animations])
      if (this.animations.delete(id)) await this.call(() => callback(end));
  }

  private nextDue(end: number): [number, Timer] | undefined {
    let first: [number, Timer] | undefined;
    for (const entry of this.timers) if (entry[1].at <= end && entry[1].at < (first?.[1].at ?? Infinity)) first = entry;
    return first;
  }

  private call(callback: () => void): Promise<void> {
    try {
      callback();
    } catch (error) {
      this.onError(error);
    }
    return runMicrotasks();
  }
}
