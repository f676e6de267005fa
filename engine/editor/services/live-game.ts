import type { GameDocument } from '../../game';

const LINES_A_READ = 250;
const SLICE_MS = 8;

/** Keeps a document read as it is edited, in slices short enough not to hold up an editor. */
export class LiveGame {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDisposed = false;
  private isPrepared = false;
  private waiting: { readonly line: number; readonly resolve: () => void }[] = [];

  constructor(
    readonly game: GameDocument,
    private readonly onComplete: () => void,
    /** Returns a promise if reading must wait for something, such as a rules file. */
    private readonly prepare?: () => Promise<void> | undefined,
  ) {
    this.schedule();
  }

  /** Rewinds the document, which cancels any reading in progress. The next slice starts from the edit. */
  edited(line: number): void {
    this.game.edited(line);
    this.isPrepared = false;
    this.schedule();
  }

  /** Resolves once the statements up to the line are known, or the file is closed. */
  async through(line = Infinity): Promise<GameDocument> {
    if (!this.isDisposed && !this.game.hasRead(line))
      await new Promise<void>((resolve) => this.waiting.push({ line, resolve }));
    return this.game;
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.timer);
    for (const { resolve } of this.waiting.splice(0)) resolve();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.readSlice());
  }

  private readSlice(): void {
    const pending = this.isPrepared ? undefined : this.prepare?.();
    if (pending) return void pending.then(() => this.isDisposed || this.schedule());
    this.isPrepared = true;
    const deadline = Date.now() + SLICE_MS;
    while (!this.game.read(LINES_A_READ).isComplete && Date.now() < deadline);
    for (const { line, resolve } of this.waiting) if (this.game.hasRead(line)) resolve();
    this.waiting = this.waiting.filter(({ line }) => !this.game.hasRead(line));
    if (this.game.isComplete) this.onComplete();
    else this.schedule();
  }
}
