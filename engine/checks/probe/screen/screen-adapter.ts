// Answers the lines of the probe's protocol by playing a game on its screen, as an adapter would by calling its functions.
import { KEYS, NO_SUCH_KEY, UNREADABLE } from '../protocol';
import type { GameDriver } from './driver';
import { setupFor } from './find-dealing';
import type { Reading } from './reading';
import { ScreenPlayer } from './screen-player';

/** A game whose pieces cannot be chosen takes its seed from them, so that the probe's trials still differ. */
function seedOf(pieces: string): number {
  return [...pieces].reduce((seed, digit) => (seed * 31 + Number(digit) + 1) % 1_000_003, 0);
}

export class ScreenAdapter {
  private player: ScreenPlayer | undefined;

  constructor(
    private readonly driver: GameDriver,
    private readonly reading: Reading,
  ) {}

  /** Throws `GameStopped` if the game crashes or hangs. */
  async answer(line: string): Promise<string> {
    const { driver, reading } = this;
    const [word, pieces = '0', rows = ''] = line.split(' ');
    if (word === 'new') {
      const stack = rows
        .split('/')
        .reverse()
        .join('')
        .padEnd(reading.lattice.columns * reading.lattice.rows, '.');
      const setup = reading.dealing ? setupFor(reading.dealing, pieces) : { seed: seedOf(pieces) };
      this.player = undefined;
      this.player = await ScreenPlayer.start(driver, reading, { ...setup, stack });
    } else {
      const key = KEYS.find((each) => each === word);
      if (!key || !(key === 'fall' ? reading.pace : reading.keys[key])) return NO_SUCH_KEY;
      await this.player?.press(key);
    }
    return this.reply();
  }

  /** Makes the real game show what the last reply described, for a screenshot. */
  async showLastReply(): Promise<void> {
    await this.player?.controls.run.dropLookahead();
  }

  private reply(): string {
    const { player } = this;
    if (!player || player.state.kind === 'unreadable') return UNREADABLE;
    const { kind, seen } = player.state;
    const { width, height } = player.frame;
    const rows = Array.from({ length: height }, (_, y) => seen.picture.slice(y * width, (y + 1) * width));
    return `${rows.reverse().join('/')} ${seen.score ?? '-'}${kind === 'over' ? ' over' : ''}`;
  }
}
