import type { Picture } from '../../shared';
import { Frame } from '../frame';
import type { Key } from '../protocol';
import { range } from '../shapes';
import { pictureFrom } from './colours';
import type { GameInput, Watched } from './driver';
import type { GameRun } from './game-run';
import { fallsAtEachKey, FRAME_MS, lasting, waiting, type Pace, type Reading } from './reading';

/** What the game showed after an input. */
export interface Seen {
  /** What is drawn, and what the board variable holds. */
  readonly picture: Picture;
  /** What the board variable alone holds. */
  readonly stored: Picture | undefined;
  readonly score: number | undefined;
  readonly hasEnded: boolean;
  /** For going back to this moment. */
  readonly position: number;
  /** How much of gravity's period has passed. */
  readonly elapsed: number;
}

/** A short wait is this share of gravity's period, so that it never has two ticks. */
const SHORT_WAIT = 1 / 4;
/** A short wait has at least this many frames, since an animation may count them. */
const FRAMES_PER_WAIT = 5;
const NO_GRAVITY: Pace = {
  countsFrames: false,
  period: 400,
  longestFrameMs: 100,
  drawsLate: false,
  drawsBeforeFall: false,
  elapsedAtStart: 0,
  counters: [],
  realMs: 400,
};

export function watchedBy({ lattice, board }: Reading): Watched {
  const score = board?.score === undefined ? [] : [{ name: board.score, indices: [0] }];
  return { lattice, entries: board ? [board.read, ...score] : [] };
}

/** Presses keys and runs the clock in one game. */
export class Controls {
  readonly frame: Frame;
  readonly pace: Pace;
  /** How long a player would think that `waitBriefly` takes. */
  readonly briefWaitMs: number;
  /** The random number that the game gets, if the pieces are being chosen. */
  random: number | undefined;
  private elapsed: number;

  constructor(
    readonly run: GameRun,
    readonly reading: Reading,
  ) {
    const { lattice, pace = NO_GRAVITY, pressCost } = reading;
    this.frame = new Frame(lattice.columns, lattice.rows);
    this.pace = pace;
    this.elapsed = pressCost > 0 ? pace.elapsedAtStart : 0;
    this.briefWaitMs = pace.realMs * SHORT_WAIT;
  }

  /** False if gravity might tick during the press, so that the key's own effect could not be seen. */
  get canPress(): boolean {
    const { pressCost } = this.reading;
    return pressCost === 0 || fallsAtEachKey(this.reading) || this.elapsed + pressCost < this.pace.period;
  }

  async send(input: GameInput): Promise<Seen> {
    const { lattice, palette, board } = this.reading;
    const { colours, values, hasEnded } = await this.run.act(input, this.random);
    const stored = board && values[0]?.map((value) => (board.blanks.includes(value) ? '.' : '#')).join('');
    const picture = pictureFrom(lattice, palette, colours, (index) => stored?.[index] === '#');
    return { picture, stored, score: values[1]?.[0], hasEnded, position: this.run.position, elapsed: this.elapsed };
  }

  press(key: Key): Promise<Seen> {
    this.elapsed += this.reading.pressCost;
    return this.send({ key: this.reading.keys[key], frames: this.reading.press, writes: this.pace.counters });
  }

  /** Runs the clock to the end of gravity's period, `count` times. */
  tick(count = 1): Promise<Seen> {
    const { pace, elapsed } = this;
    this.elapsed = 0;
    const period = pace.isUnsteady ? Math.ceil(pace.period / 2) : pace.period;
    const amounts = range(1, count).map((nth) => (nth === 1 ? Math.max(1, period - elapsed) : period));
    return this.send({ frames: amounts.flatMap((amount) => lasting(pace, amount).frames), writes: pace.counters });
  }

  /** Ticks, and if nothing changes, waits up to two more periods. A key may have restarted gravity's period. */
  async tickFrom({ picture }: Seen): Promise<Seen> {
    let seen = await this.tick();
    for (let waits = 0; seen.picture === picture && !seen.hasEnded && waits < 2 / SHORT_WAIT; waits++)
      seen = await this.waitBriefly();
    return seen;
  }

  waitBriefly(): Promise<Seen> {
    const { countsFrames, period, longestFrameMs } = this.pace;
    const amount = Math.max(1, Math.floor(period * SHORT_WAIT));
    // Gravity may have ticked at any point of the wait.
    this.elapsed = this.reading.pressCost > 0 ? amount - 1 : 0;
    if (countsFrames) return this.send(waiting(amount));
    const frameMs = Math.min(longestFrameMs, Math.max(FRAME_MS, amount / FRAMES_PER_WAIT));
    return this.send(lasting({ ...this.pace, longestFrameMs: frameMs }, amount));
  }

  goBackTo({ position, elapsed }: Seen): void {
    [this.run.position, this.elapsed] = [position, elapsed];
  }
}
