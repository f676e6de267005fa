// Runs in the browser, beside the game. A probe takes tens of thousands of pictures, so only its replies leave the page.
import { DrivenGame, START_BUTTON, stopOf, type Answers } from '../../../../checks/probe';
import { PageDriver } from './page-driver';
import { splitPage, type SplitPage } from './quick-restart';

const SAMPLE_KEYS = [undefined, START_BUTTON, 'Enter', 'ArrowLeft', 'ArrowUp', ' ', 'ArrowDown', 'a', ' '];
const SAMPLE_FRAMES = [20, 400, 400, 400];
/** Every eighth pixel is enough to see that two runs differ. */
const SAMPLE_STEP = 8;

/** A real load is slow, so only this many of the trials that confirm a result get one. */
const FRESH_TRIALS = 3;

class Agent {
  private readonly driver: PageDriver;
  private readonly game: DrivenGame;
  /** Undefined if quick restarts do not give the same game as real ones. */
  private split: SplitPage | undefined;
  private replies: string[] = [];
  /** The lines of the current trial that have been sent. */
  private trial: string[] = [];

  constructor(private readonly html: string) {
    this.driver = new PageDriver(html);
    this.game = new DrivenGame(this.driver);
  }

  async read(budgetSeconds: number): Promise<unknown> {
    const real = await this.samplePlay(undefined);
    const split = await splitPage(this.html);
    // The second quick run shows whether the first left anything behind.
    if (split && real === (await this.samplePlay(split)) && real === (await this.samplePlay(split))) this.split = split;
    this.driver.split = this.split;
    const summary = await this.game.read(budgetSeconds);
    if (!this.split || !('failedAt' in summary ? summary.stop : summary.crashingKey)) return summary;
    // Only a real load gives a crash its own file and line.
    this.driver.split = this.split = undefined;
    return this.game.read(budgetSeconds);
  }

  async answer({ lines, isFresh }: { lines: readonly string[]; isFresh: boolean }): Promise<unknown> {
    this.replies = [];
    let realLoads = isFresh ? FRESH_TRIALS : 0;
    const starts = lines.flatMap((line, index) => (index === 0 || line.startsWith('new') ? [index] : []));
    for (const [index, start] of starts.entries()) {
      const part = lines.slice(start, starts[index + 1]);
      if (part[0]?.startsWith('new')) [this.trial, this.driver.split] = [[], realLoads-- > 0 ? undefined : this.split];
      const answered = this.trial.length;
      this.trial.push(...part);
      let { stop } = await this.game.play(part, this.replies);
      if (stop && this.driver.split) {
        const real = await this.playReally();
        [stop, this.replies] = [real.stop, [...this.replies.slice(0, start), ...real.replies.slice(answered)]];
      }
      if (stop) return { replies: this.replies, error: stop.kind === 'crash' ? stop.stderr : '' };
    }
    return { replies: this.replies };
  }

  hasConsequence(lines: readonly string[]): Promise<boolean> {
    this.driver.split = this.split;
    return this.game.hasConsequence(lines);
  }

  /** For after a hang has been interrupted. */
  abandon(): unknown {
    this.driver.unload();
    return { replies: this.replies };
  }

  async show(): Promise<unknown> {
    await this.game.showLastReply();
    return this.driver.show();
  }

  troubles(): unknown {
    return { blockedScripts: [...this.driver.blockedScripts], loadError: this.driver.loadError };
  }

  /** A crash counts only if it also happens after a real load. */
  private async playReally(): Promise<Answers> {
    this.driver.split = undefined;
    const answers = await this.game.play(this.trial);
    if (!answers.stop) this.split = undefined;
    return answers;
  }

  /** A text of all that the page shows during a short game. */
  private async samplePlay(split: SplitPage | undefined): Promise<string> {
    const { driver } = this;
    driver.split = split;
    const seen: unknown[] = [await driver.restart(1, { first: [] })];
    try {
      for (const key of SAMPLE_KEYS) {
        seen.push((await driver.act({ key, frames: SAMPLE_FRAMES }, { first: [] }, {})).draws);
        for (const { layer } of await driver.layers()) {
          const size = { columns: Math.floor(innerWidth / SAMPLE_STEP), rows: Math.floor(innerHeight / SAMPLE_STEP) };
          const lattice = { layer, x: 0, y: 0, dx: SAMPLE_STEP, dy: SAMPLE_STEP, ...size };
          seen.push((await driver.act({ frames: [] }, { first: [] }, { lattice })).colours);
        }
      }
    } catch (error) {
      seen.push(stopOf(error).kind);
    }
    return seen.join();
  }
}

Object.assign(globalThis, { Agent });
