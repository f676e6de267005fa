export interface AheadOptions {
  /** How many items are processed at once. */
  readonly jobs: number;
  /** How many items may be started before their results are requested. */
  readonly most?: number;
}

/** Processes items concurrently, ahead of the consumer, and yields the results in the items' order. */
export class Ahead<Item, Result> implements AsyncIterable<[Item, Result]> {
  private readonly items: Iterator<Item>;
  private readonly started: [Item, Promise<Result>][] = [];
  private readonly running = new Set<Promise<unknown>>();
  private isPaused = false;

  constructor(
    items: Iterable<Item>,
    private readonly work: (item: Item) => Promise<Result>,
    private options: AheadOptions,
  ) {
    this.items = items[Symbol.iterator]();
  }

  /** A failed item throws when its result is reached. When the loop exits, no work is still running. */
  async *[Symbol.asyncIterator](): AsyncIterator<[Item, Result]> {
    try {
      for (let next = this.resume(); next; next = this.resume()) yield [next[0], await next[1]];
    } finally {
      await this.pause();
    }
  }

  /** How many items have been started, and not yielded yet. */
  get waiting(): number {
    return this.started.length;
  }

  /** Waits for the running work, and starts no more until the next result is requested. */
  async pause(): Promise<void> {
    this.isPaused = true;
    await Promise.all(this.running);
  }

  /** Stops working ahead: from now on, an item is started only when its result is requested. */
  narrow(): void {
    this.options = { jobs: 1 };
  }

  private resume(): [Item, Promise<Result>] | undefined {
    this.isPaused = false;
    this.fill();
    return this.started.shift();
  }

  private fill(): void {
    const { jobs, most = Infinity } = this.options;
    while (!this.isPaused && this.running.size < jobs && this.started.length < most) {
      const next = this.items.next();
      if (next.done) return;
      const result = this.work(next.value);
      const onEnd = (): void => {
        this.running.delete(ended);
        if (this.options.jobs > 1) this.fill();
      };
      const ended = result.then(onEnd, onEnd);
      this.running.add(ended);
      this.started.push([next.value, result]);
    }
  }
}
