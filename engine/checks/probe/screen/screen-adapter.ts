// Answers the lines of the probe's protocol by playing a game on its screen, as an adapter would by calling its functions.
import type { Picture } from '../../shared';
import { KEYS, NO_SUCH_KEY, UNREADABLE } from '../protocol';
import { hasConsequence } from './consequence';
import type { GameDriver } from './driver';
import { EarlyFalls } from './early-falls';
import { setupFor } from './find-dealing';
import type { Reading } from './reading';
import { ScreenPlayer } from './screen-player';

/** A game whose pieces cannot be chosen takes its seed from them, so that the probe's trials still differ. */
function seedOf(pieces: string): number {
  return [...pieces].reduce((seed, digit) => (seed * 31 + Number(digit) + 1) % 1_000_003, 0);
}

/** A miss costs a replay. Once misses outnumber this share of the hits, every fall is looked at. */
const MISSED_FALLS = { few: 5, share: 0.2 };

export class ScreenAdapter {
  private game: EarlyFalls | undefined;
  /** The lines of the current game that have been answered. */
  private lines: string[] = [];
  /** How often a run of falls ended as expected, and how often it did not. */
  private readonly runs = { hits: 0, misses: 0 };

  constructor(
    private readonly driver: GameDriver,
    private readonly reading: Reading,
  ) {}

  private get player(): ScreenPlayer | undefined {
    return this.game?.player;
  }

  /** Adds a reply for each line to `replies`. Throws `GameStopped` if the game crashes or hangs. */
  async answer(lines: readonly string[], replies: string[]): Promise<void> {
    for (let at = 0; at < lines.length;) {
      let end = at;
      while (lines[end] === 'fall') end++;
      const more = await this.answerFalls(end - at);
      for (const line of more.length > 0 ? [] : lines.slice(at, at + 1)) more.push(await this.answerLine(line));
      if (lines[at]?.startsWith('new')) this.lines = [];
      this.lines.push(...lines.slice(at, (at += more.length)));
      replies.push(...more);
    }
  }

  /** Most lines only lower a piece through the air, so one picture serves for a run of them. May answer fewer, or none. */
  private async answerFalls(count: number): Promise<string[]> {
    const { player, runs, lines } = this;
    const isWorthTrying =
      count > 1 && this.game?.rows === 0 && runs.misses < MISSED_FALLS.few + MISSED_FALLS.share * runs.hits;
    const rows = player && this.reading.pace && isWorthTrying ? Math.min(count, player.airBelow) : 0;
    if (rows < 2) return [];
    const pictures = await player?.fallThroughAir(rows);
    runs[pictures ? 'hits' : 'misses']++;
    if (!pictures) await this.replay(lines);
    return (pictures ?? []).map((picture) => this.reply(picture));
  }

  private async replay(lines: readonly string[]): Promise<ScreenPlayer | undefined> {
    for (const line of lines) await this.answerLine(line);
    return this.player;
  }

  private async answerLine(line: string): Promise<string> {
    const { driver, reading } = this;
    const [word, pieces = '0', rows = ''] = line.split(' ');
    if (word === 'new') {
      const stack = rows
        .split('/')
        .reverse()
        .join('')
        .padEnd(reading.lattice.columns * reading.lattice.rows, '.');
      const setup = reading.dealing ? setupFor(reading.dealing, pieces) : { seed: seedOf(pieces) };
      this.game = undefined;
      this.game = new EarlyFalls(await ScreenPlayer.start(driver, reading, { ...setup, stack }));
    } else {
      const key = KEYS.find((each) => each === word);
      if (!key || !(key === 'fall' ? reading.pace : reading.keys[key])) return NO_SUCH_KEY;
      await this.game?.press(key);
    }
    return this.reply(this.game?.picture);
  }

  /** `lines` are one game, and the last of them seemed to go wrong. */
  hasConsequence(lines: readonly string[]): Promise<boolean> {
    return hasConsequence((step) => this.replay(step === 'before' ? lines.slice(0, -1) : lines));
  }

  /** Makes the real game show what the last reply described, for a screenshot. */
  async showLastReply(): Promise<void> {
    await this.player?.controls.run.dropLookahead();
  }

  private reply(picture?: Picture): string {
    const { player } = this;
    if (!player || player.state.kind === 'unreadable') return UNREADABLE;
    const { kind, seen } = player.state;
    const { width, height } = player.frame;
    const board = picture ?? seen.picture;
    let rows = board.slice(0, width);
    for (let y = 1; y < height; y++) rows = `${board.slice(y * width, (y + 1) * width)}/${rows}`;
    return `${rows} ${seen.score ?? '-'}${kind === 'over' ? ' over' : ''}`;
  }
}
