// In some games a key press takes time, so gravity ticks in the middle of a run of keys. In open air it makes no
// difference whether a piece falls before those keys or after them. So Mino lets it fall early, and goes on showing it
// at its old height until the probe has asked for as many falls. The same serves a game that falls at every key, and one
// whose picture is a row behind.
import { boundsOf, moved } from '../../../game';
import type { Picture } from '../../shared';
import type { Key } from '../protocol';
import { isSamePlace } from '../shapes';
import { fallsAtEachKey } from './reading';
import type { ScreenPlayer } from './screen-player';
import { UNSURE } from './settle';

/** A rotation can reach this many rows below the piece. */
const REACH_DOWN = 3;

export class EarlyFalls {
  /** How many rows the real piece is below the one that the probe is shown. */
  rows = 0;

  constructor(readonly player: ScreenPlayer) {}

  /** Undefined while the real picture is the right one to show. */
  get picture(): Picture | undefined {
    const { state, frame, piece } = this.player;
    return this.rows > 0 && state.kind === 'playing' ? frame.with(state.stack, moved(piece, 0, this.rows)) : undefined;
  }

  async press(key: Key): Promise<void> {
    const { player } = this;
    if (key === 'fall' && this.rows > 0) return void this.rows--;
    if (key !== 'fall' && player.isPictureBehind) await this.fallEarly(this.wiggle());
    if (key !== 'fall' && !player.controls.canPress) await this.fallEarly(['fall']);
    if (key !== 'fall' && fallsAtEachKey(player.controls.reading)) this.rows++;
    if (this.rows > 0 && !this.isHeightIrrelevant(key)) player.state = UNSURE;
    const { locks } = player;
    await player.press(key);
    if (player.locks > locks) this.rows = 0;
    // At the height that is shown, the ceiling might have refused this rotation.
    if (this.rows > 0 && boundsOf(player.piece).top + this.rows >= player.frame.height) player.state = UNSURE;
  }

  /** A step away from the nearer wall and back, which makes the game draw the piece where it is. */
  private wiggle(): Key[] {
    return boundsOf(this.player.piece).left < this.player.frame.width / 2 ? ['right', 'left'] : ['left', 'right'];
  }

  /** The keys show the piece one row lower, or where it was if its picture was not behind after all. */
  private async fallEarly(keys: readonly Key[]): Promise<void> {
    const { player } = this;
    const { piece, airBelow } = player;
    if (airBelow === 0) return void (player.state = UNSURE);
    for (const key of keys) await player.press(key);
    if (isSamePlace(player.piece, moved(piece, 0, -1))) this.rows++;
    else if (keys.includes('fall') || !isSamePlace(player.piece, piece)) player.state = UNSURE;
  }

  private isHeightIrrelevant(key: Key): boolean {
    const { state, frame, piece } = this.player;
    if (state.kind !== 'playing') return false;
    // A hard drop may score by its length.
    const isScored = key === 'drop' && state.seen.score !== undefined;
    return boundsOf(piece).bottom - REACH_DOWN >= frame.heightOf(state.stack) && !isScored;
  }
}
