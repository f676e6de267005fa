// Reads a game's replies to one trial into snapshots.
import { msg } from '../../core';
import type { Picture } from '../shared';
import { Advice } from './advice';
import type { Frame } from './frame';
import {
  isDescent,
  readReply,
  UNREADABLE,
  type Key,
  type Playback,
  type Reply,
  type Snapshot,
  type Stop,
  type Trial,
} from './protocol';

/** One clear cannot remove a stack of more rows than this. */
const TALL_STACK = 9;

export function hasSize({ rows }: Reply, { width, height }: Frame): boolean {
  return rows.length === height && rows.every(({ length }) => length === width);
}

/** A playback that grows as replies arrive. */
export class Recording implements Playback {
  readonly pictures: Snapshot[] = [];
  stop: Stop | undefined;
  /** False once the game is over or has stopped. Later replies are ignored. */
  isRunning = true;
  /** True once a sideways move or a rotation has made a row longer. */
  private hasGrownRow = false;

  constructor(
    private readonly frame: Frame,
    public trial: Trial,
  ) {}

  /** The latest picture. */
  get board(): Picture {
    return this.pictures.at(-1)?.board ?? this.frame.boardOf(this.trial.stack);
  }

  /** `stop` says why there are fewer replies than lines were sent, if there are. */
  add(replies: readonly string[], stop: Stop | undefined): this {
    for (const line of replies) if (this.isRunning) this.read(line, this.trial.keys[this.pictures.length - 1]);
    // A game that is over need not survive more keys.
    if (!stop || !this.isRunning) return this;
    if (stop.kind === 'crash' && !stop.how) throw new Advice('exits', msg('advice.exits'));
    this.end(stop);
    return this;
  }

  private end(stop?: Stop): void {
    [this.isRunning, this.stop] = [false, stop];
  }

  private read(line: string, key: Key | undefined): void {
    if (line === UNREADABLE) return this.end();
    const [previous, reply] = [this.pictures.at(-1), readReply(line)];
    if (!reply) return previous ? void this.pictures.push({ ...previous, isRefused: true }) : this.end();
    const { width, height } = this.frame;
    const { rows, ...status } = reply;
    if (!reply.isOver && !hasSize(reply, this.frame)) {
      // An array grows when a piece is drawn past its end. The row is cropped, and the laws then see the missing tile.
      this.hasGrownRow ||= !isDescent(key);
      const canCrop = this.hasGrownRow && rows.length === height && rows.every(({ length }) => length >= width);
      if (!canCrop) return this.end({ kind: 'resized', line });
    }
    const board = rows.reduce((lower, row) => row.slice(0, width) + lower, '');
    const isOver = reply.isOver || this.hasRestarted(board);
    this.pictures.push({ ...status, board, isOver });
    if (isOver) this.end();
  }

  /** A game that wipes a tall stack and starts again is over, whether or not it says so. */
  private hasRestarted(board: Picture): boolean {
    const { frame, board: before } = this;
    const usedRows = (picture: Picture): number => frame.rowsOf(picture).filter((row) => row.includes('#')).length;
    const touchesFloor = (picture: Picture): boolean => picture.lastIndexOf('#', frame.width - 1) !== -1;
    return !touchesFloor(board) && touchesFloor(before) && usedRows(before) > TALL_STACK && usedRows(board) <= 4;
  }
}
