// Plays one game by its screen, one key of the probe's protocol at a time.
import { moved, type XY } from '../../../game';
import type { Picture } from '../../shared';
import type { Frame } from '../frame';
import { isDescent, type Key } from '../protocol';
import { offsetBetween, range } from '../shapes';
import { Controls, watchedBy, type Seen } from './controls';
import { stopOf, type GameDriver, type Write } from './driver';
import { GameRun } from './game-run';
import { fallsAtEachKey, type Reading } from './reading';
import { Settling, UNSURE, type Settled } from './settle';

const MAX_HIDDEN_TICKS = 8;

/** How a game starts. With neither `first` nor `randomAt`, its random numbers come from the seed. */
export interface Setup {
  readonly seed: number;
  /** The random numbers that the game draws as it starts. */
  readonly first?: readonly number[];
  /** The random number that the game gets while its nth piece falls, counted from 0. */
  readonly randomAt?: (piece: number) => number;
  readonly stack?: Picture;
}

function writesFor({ board }: Reading, stack: Picture): Write[] {
  return (board?.copies ?? []).map(({ name, indices, tile }) => {
    const filled = indices.filter((_, cell) => stack[cell] === '#');
    return { name, indices: filled, values: filled.map(() => tile) };
  });
}

export class ScreenPlayer {
  readonly frame: Frame;
  state: Settled = UNSURE;
  /** How many pieces have locked. */
  locks = 0;
  /** How many ticks the first piece took to come into sight. */
  hiddenTicks = 0;
  /** True if the real piece may be one row below its picture. */
  isPictureBehind = false;

  private constructor(
    readonly controls: Controls,
    private readonly setup: Setup,
  ) {
    this.frame = controls.frame;
  }

  /** A piece that spawns above the field is let fall until it can be seen, both here and after each lock. */
  static async start(driver: GameDriver, reading: Reading, setup: Setup): Promise<ScreenPlayer> {
    const chance = { first: setup.first ?? [], rest: setup.randomAt?.(0) };
    const controls = new Controls(await GameRun.start(driver, setup.seed, chance, watchedBy(reading)), reading);
    const player = new ScreenPlayer(controls, setup);
    const { frame } = player;
    controls.random = chance.rest;
    for (const input of reading.opening.slice(0, -1)) await controls.run.act(input, chance.rest, {});
    let seen = await controls.send(reading.opening.at(-1) ?? { frames: [] });
    for (; seen.picture === frame.empty && player.hiddenTicks < MAX_HIDDEN_TICKS; player.hiddenTicks++)
      seen = await controls.tick();
    const stack = (reading.board && setup.stack) ?? frame.empty;
    if (stack !== frame.empty) seen = await controls.send({ frames: [], writes: writesFor(reading, stack) });
    if (seen.picture !== stack && frame.minus(stack, seen.picture).length === 0)
      player.state = player.moving(seen, stack);
    player.isPictureBehind = controls.pace.drawsBeforeFall;
    return player;
  }

  /** The falling piece, as far as it can be seen. */
  get piece(): XY[] {
    return this.state.kind === 'playing' ? this.frame.minus(this.state.seen.picture, this.state.stack) : [];
  }

  get isPieceWhole(): boolean {
    return this.piece.length === this.controls.reading.mostCells;
  }

  /** Lowers the piece by one row, by gravity if the game has any. */
  lower(): Promise<void> {
    return this.press(this.controls.reading.pace ? 'fall' : 'down');
  }

  async press(key: Key): Promise<void> {
    const { state, controls } = this;
    if (state.kind !== 'playing') return;
    const { piece, isPictureBehind } = this;
    this.state = UNSURE;
    this.isPictureBehind = controls.pace.drawsBeforeFall && isDescent(key);
    if (key !== 'fall' && !controls.canPress) return;
    if (isDescent(key)) return void (this.state = await this.descend(key, state.seen, state.stack, piece));
    const seen = await controls.press(key);
    const [, dy = 0] = offsetBetween(piece, this.frame.minus(seen.picture, state.stack)) ?? [];
    // At a higher level, gravity may tick during a press.
    const hasFallen =
      dy < -Number(isPictureBehind || fallsAtEachKey(controls.reading)) && (key === 'left' || key === 'right');
    if (!hasFallen) this.state = this.moving(seen, state.stack);
  }

  /** How many rows the piece can fall and still be in the air. It is 0 unless the whole piece is in sight. */
  get airBelow(): number {
    const { state } = this;
    return state.kind === 'playing' && this.isPieceWhole ? this.frame.fallDistance(state.stack, this.piece) - 1 : 0;
  }

  /**
   * Lets the piece fall `rows` through the air, and looks only at the end. Returns the pictures on the way, or undefined
   * if anything else changed, and the game must then be started again.
   */
  async fallThroughAir(rows: number): Promise<Picture[] | undefined> {
    const { state, piece, frame } = this;
    if (state.kind !== 'playing') return undefined;
    const pictures = range(1, rows).map((dy) => frame.with(state.stack, moved(piece, 0, -dy)));
    const seen = await this.controls.tick(rows).catch((error: unknown) => void stopOf(error));
    if (!seen || seen.hasEnded || seen.picture !== pictures.at(-1) || seen.score !== state.seen.score) return undefined;
    this.state = { ...state, seen };
    this.isPictureBehind = this.controls.pace.drawsBeforeFall;
    return pictures;
  }

  /** For a step in which no piece locks. */
  private moving(seen: Seen, stack: Picture): Settled {
    const { frame } = this;
    const lost = frame.minus(stack, seen.picture);
    // Extra tiles may be an effect or a trail. Missing ones are certain only if the board variable lacks them too.
    const isGlitch =
      frame.minus(seen.picture, stack).length > this.controls.reading.mostCells || (lost.length > 0 && !seen.stored);
    return seen.hasEnded || isGlitch ? UNSURE : { kind: 'playing', seen, stack: frame.with(stack, lost, '.') };
  }

  private async descend(
    key: 'down' | 'fall' | 'drop',
    before: Seen,
    stack: Picture,
    piece: readonly XY[],
  ): Promise<Settled> {
    const { controls, frame } = this;
    const { locksBy, mostCells } = controls.reading;
    // A piece that has left the field shows nothing more about the game.
    if (piece.length === 0) return UNSURE;
    const room = frame.fallDistance(stack, piece);
    const seen = await (key !== 'fall' ? controls.press(key) : room > 0 ? controls.tickFrom(before) : controls.tick());
    const cells = frame.minus(seen.picture, stack);
    const isOnePiece = cells.length <= mostCells && frame.with(stack, cells) === seen.picture && !seen.hasEnded;
    const isBlocked = room === 0 && (key === 'fall' || locksBy.includes('down'));
    const shouldLock =
      key === 'drop' ? locksBy.includes('drop') : isBlocked || (room === 1 && locksBy.includes('landing'));
    const hasSunk =
      room === 0 && seen.picture !== before.picture && seen.picture === frame.with(stack, moved(piece, 0, -1));
    if (isOnePiece && (!shouldLock || (hasSunk && cells.length > 0))) {
      const [, dy = -1] = offsetBetween(piece, cells) ?? [];
      return key === 'fall' && dy !== -1 ? UNSURE : { kind: 'playing', seen, stack };
    }
    const settled = await new Settling(controls, stack, frame.with(stack, moved(piece, 0, -room))).follow(seen);
    if (settled.kind === 'playing' && settled.stack !== stack) this.locks++;
    controls.random = this.setup.randomAt?.(this.locks);
    return settled;
  }

  /** Lets the piece fall a little, moves it sideways, and lets it lock. Returns false if it was not seen to lock. */
  async place(columns: number): Promise<boolean> {
    const { locks } = this;
    const { locksBy } = this.controls.reading;
    const sideways = Math.min(Math.abs(columns), this.frame.width >> 1);
    for (let step = 0; step < 2 * this.frame.height && this.locks === locks; step++) {
      if (step > 1 && step - 2 < sideways) await this.press(columns < 0 ? 'left' : 'right');
      await (step > sideways + 2 && locksBy.includes('drop') ? this.press('drop') : this.lower());
    }
    return this.locks > locks;
  }
}
