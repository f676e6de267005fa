import { msg } from '../../core';
import { RULES_LIMITS } from '../../game';
import { Advice, Halted } from './advice';
import { Frame } from './frame';
import {
  isDescent,
  linesOf,
  onEmptyField,
  readReply,
  type Answers,
  type Connection,
  type Playback,
  type Reply,
  type Snapshot,
  type Stop,
  type Trial,
} from './protocol';

const LINES_AT_ONCE = 1500;
/** A reply takes microseconds, so once the game is known to hang, it is not waited for as long again. */
const BRIEF_PATIENCE_MS = 400;
/** A restart is slow, so a batch is given up after this many. */
const STOPS_A_BATCH = 3;
/** A stack of more rows than this cannot go by one clear. */
const TALL = 9;

function ragged(line: string): Advice {
  return new Advice('ragged-rows', msg('advice.ragged'), [line.slice(0, 500)]);
}

/** Plays trials on a game, and keeps what it saw. */
export class Session {
  readonly history: Playback[] = [];
  commands = 0;
  /** Trials that were left out, since the game kept stopping. */
  skipped = 0;
  private hasHung = false;
  /** It does not survive a key after its end, so each reply is read before the next key is sent. */
  private isFragile = false;

  private constructor(
    private readonly connection: Connection,
    readonly frame: Frame,
    private readonly patienceMs: number,
    private readonly onPlayed: (commands: number) => void,
  ) {}

  static async open(
    connection: Connection,
    patienceMs: number,
    onPlayed: (commands: number) => void,
  ): Promise<Session> {
    const [line = ''] = (await connection.exchange(linesOf(onEmptyField('0')), patienceMs)).replies;
    const rows = readReply(line)?.rows;
    if (!rows) throw new Advice('no-reply', msg('advice.noReply', { line: 'new 0' }));
    const [width, height] = [rows[0]?.length ?? 0, rows.length];
    if (rows.some(({ length }) => length !== width)) throw ragged(line);
    if (width < 4 || width > RULES_LIMITS.width || height < 6 || height > RULES_LIMITS.height)
      throw new Advice('field-size', msg('advice.size', { width, height }));
    return new Session(connection, new Frame(width, height), patienceMs, onPlayed);
  }

  /** Whether any game was seen to end. */
  get hasEnded(): boolean {
    return this.history.some(({ pictures }) => pictures.at(-1)?.isOver);
  }

  /** In order. Those at the end are missing if the game stopped too often. */
  async play(trials: readonly Trial[]): Promise<Playback[]> {
    const playbacks = await this.playAside(trials);
    this.skipped += trials.length - playbacks.length;
    for (const playback of playbacks) this.history.push(playback);
    return playbacks;
  }

  /** For trials that the probe cannot do without. */
  async playAll(trials: readonly Trial[]): Promise<Playback[]> {
    const playbacks = await this.play(trials);
    if (playbacks.some(({ stop }) => stop)) throw new Halted();
    return playbacks;
  }

  /** In a new process, and off the record. */
  playAfresh(trials: readonly Trial[]): Promise<Playback[]> {
    this.connection.close();
    return this.playAside(trials);
  }

  /** Off the record. */
  async playAside(trials: readonly Trial[]): Promise<Playback[]> {
    const playbacks: Playback[] = [];
    for (let stops = 0; playbacks.length < trials.length && stops < STOPS_A_BATCH;) {
      const batch: Trial[] = [];
      for (
        let lines = 0, trial;
        lines < (this.isFragile ? 1 : LINES_AT_ONCE) && (trial = trials[playbacks.length + batch.length]);
      ) {
        batch.push(trial);
        lines += trial.keys.length + 1;
      }
      playbacks.push(...(await this.exchange(batch)));
      if (playbacks.at(-1)?.stop) stops++;
    }
    return playbacks;
  }

  /** In a new process, and with all the time that it is allowed. */
  async stopsAgain({ trial, stop }: Playback): Promise<boolean> {
    this.hasHung = false;
    const [again] = await this.playAfresh([trial]);
    return again?.stop?.kind === stop?.kind;
  }

  private async send(lines: readonly string[]): Promise<Answers> {
    const patienceMs = this.hasHung ? Math.min(BRIEF_PATIENCE_MS, this.patienceMs) : this.patienceMs;
    if (!this.isFragile) return this.connection.exchange(lines, patienceMs);
    const replies: string[] = [];
    for (const line of lines) {
      const answers = await this.connection.exchange([line], patienceMs);
      replies.push(...answers.replies);
      if (answers.stop || replies.at(-1)?.endsWith('over')) return { replies, stop: answers.stop };
    }
    return { replies };
  }

  /** It ends with the first trial that stops. */
  private async exchange(batch: readonly Trial[]): Promise<Playback[]> {
    const { replies, stop } = await this.send(batch.flatMap(linesOf));
    this.onPlayed((this.commands += replies.length));
    const playbacks: Playback[] = [];
    let at = 0;
    for (const trial of batch) {
      const end = at + trial.keys.length + 1;
      const playback = this.read(trial, replies.slice(at, end), end > replies.length ? stop : undefined);
      playbacks.push(playback);
      this.hasHung ||= playback.stop?.kind === 'hang';
      this.isFragile ||= end > replies.length && !playback.stop;
      if (playback.stop?.kind === 'resized') this.connection.close();
      if (end > replies.length || playback.stop) break;
      at = end;
    }
    return playbacks;
  }

  private read(trial: Trial, lines: readonly string[], stop: Stop | undefined): Playback {
    const { frame } = this;
    const pictures: Snapshot[] = [];
    let hasSpilt = false;
    for (const [step, line] of lines.entries()) {
      const [before, reply] = [pictures.at(-1), readReply(line)];
      if (!reply) {
        if (!before) return { trial, pictures };
        pictures.push({ ...before, isRefused: true });
        continue;
      }
      if (reply.rows.length !== frame.height && !reply.isOver) {
        if (step === 0) throw ragged(line);
        return { trial, pictures, stop: { kind: 'resized' } };
      }
      let { rows } = reply;
      if (!reply.isOver && rows.some(({ length }) => length !== frame.width)) {
        // An array grows when a piece is drawn past its end. That is the game's doing, and the laws will see it.
        hasSpilt ||= step > 0 && !isDescent(trial.keys[step - 1]);
        if (!hasSpilt || rows.some(({ length }) => length < frame.width)) throw ragged(line);
        rows = rows.map((row) => row.slice(0, frame.width));
      }
      const picture = this.pictureOf({ ...reply, rows }, before?.board ?? frame.boardOf(trial.stack));
      pictures.push(picture);
      // Nothing is asked of a game that has ended, not even that it survives more keys.
      if (picture.isOver) return { trial, pictures };
    }
    if (stop?.kind === 'crash' && !stop.how) throw new Advice('exits', msg('advice.exits'));
    return { trial, pictures, stop };
  }

  /** A game that wipes a tall stack and starts again has ended, whether or not it says so. */
  private pictureOf({ rows, score, isOver }: Reply, before: string): Snapshot {
    const board = rows.toReversed().join('');
    const usedRows = (tiles: string): number => this.frame.rowsOf(tiles).filter((row) => row.includes('#')).length;
    const isWiped = board.indexOf('#') >= this.frame.width || !board.includes('#');
    const hadFloor = before.lastIndexOf('#', this.frame.width - 1) !== -1;
    return { board, score, isOver: isOver || (isWiped && hadFloor && usedRows(before) > TALL && usedRows(board) <= 4) };
  }
}
