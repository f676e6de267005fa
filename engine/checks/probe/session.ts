import { msg } from '../../core';
import { RULES_LIMITS } from '../../game';
import { Advice, Halted, quoted } from './advice';
import type { Budget } from './budget';
import { Frame } from './frame';
import {
  linesOf,
  onEmptyField,
  readReply,
  type Answers,
  type Connection,
  type Key,
  type Playback,
  type Trial,
} from './protocol';
import { hasSize, Recording } from './recording';

const LINES_PER_BATCH = 1500;
/** A reply takes microseconds, so once the game is known to hang, later timeouts are shorter. */
const SHORT_TIMEOUT_MS = 400;
/** Restarting the adapter is slow, so a list of trials is abandoned after this many crashes or hangs. */
const MAX_STOPS = 3;
/** A game that keeps spoiling its field is restarted this often. After that, each restart counts as a stop. */
const MAX_CURES = 20;

export interface SessionOptions {
  readonly timeoutMs: number;
  readonly budget: Budget;
  readonly onPlayed: (commands: number) => void;
}

function raggedRows(line: string): Advice {
  return new Advice('ragged-rows', msg('advice.ragged'), [quoted('<', line)]);
}

/** Plays trials on a game, and keeps the replies. */
export class Session {
  readonly history: Playback[] = [];
  readonly budget: Budget;
  /** How many trials were left out because the game kept crashing or hanging. */
  skipped = 0;
  private hasHung = false;
  /** True if the game does not survive a key after a game over. Each reply is then read before the next key is sent. */
  private sendsOneByOne = false;
  /** True until the adapter's current process has played a trial. */
  private isNewProcess = true;
  /** How often a new process was needed to get a field of the right size. */
  private cures = 0;

  private constructor(
    private readonly connection: Connection,
    readonly frame: Frame,
    private readonly options: SessionOptions,
  ) {
    this.budget = options.budget;
  }

  static async open(connection: Connection, options: SessionOptions): Promise<Session> {
    const [line = ''] = (await connection.exchange(linesOf(onEmptyField('0')), options.timeoutMs)).replies;
    const rows = readReply(line)?.rows;
    if (!rows) throw new Advice('no-reply', msg('advice.noReply', { line: 'new 0' }), [quoted('<', line)]);
    const [width, height] = [rows[0]?.length ?? 0, rows.length];
    if (rows.some(({ length }) => length !== width)) throw raggedRows(line);
    if (width < 4 || width > RULES_LIMITS.width || height < 6 || height > RULES_LIMITS.height)
      throw new Advice('field-size', msg('advice.size', { width, height }), [quoted('<', line)]);
    return new Session(connection, new Frame(width, height), options);
  }

  /** Whether any trial reached a game over. */
  get hasEnded(): boolean {
    return this.history.some(({ pictures }) => pictures.at(-1)?.isOver);
  }

  /** The playbacks are in order. The last ones are missing if the game stopped too often, or the budget ran out. */
  async play(trials: readonly Trial[]): Promise<Recording[]> {
    const playbacks = await this.playUnrecorded(trials);
    if (!this.budget.cutStages.has(this.budget.stage)) this.skipped += trials.length - playbacks.length;
    for (const playback of playbacks) this.history.push(playback);
    return playbacks;
  }

  /** For trials that the probe cannot do without. */
  async playRequired(trials: readonly Trial[]): Promise<Playback[]> {
    const playbacks = await this.play(trials);
    if (playbacks.some(({ stop }) => stop)) throw new Halted();
    return playbacks;
  }

  /** Plays without adding to the history. */
  playUnrecorded(trials: readonly Trial[]): Promise<Recording[]> {
    return this.playBatches(trials, () => this.budget.allowsMore());
  }

  /** For confirming a result, so it ignores the budget and adds nothing to the history. */
  playInNewProcess(trials: readonly Trial[]): Promise<Recording[]> {
    this.restart();
    return this.playBatches(trials, () => true);
  }

  /** Sends more keys to the trial that was played last. */
  async press(game: Recording, keys: readonly Key[]): Promise<void> {
    if (!game.isRunning || keys.length === 0) return;
    game.trial = { ...game.trial, keys: [...game.trial.keys, ...keys] };
    const { replies, stop } = await this.send(keys);
    this.noteStop(game.add(replies, stop));
  }

  /** Whether the crash or hang happens again in a new process, with the full timeout. */
  async stopsAgain({ trial, stop }: Playback): Promise<boolean> {
    this.hasHung = false;
    const [again] = await this.playInNewProcess([trial]);
    return again?.stop?.kind === stop?.kind;
  }

  private restart(): void {
    this.connection.close();
    this.isNewProcess = true;
  }

  private noteStop({ stop }: Playback): void {
    this.hasHung ||= stop?.kind === 'hang';
    if (stop) this.restart();
  }

  private async playBatches(trials: readonly Trial[], mayGoOn: () => boolean): Promise<Recording[]> {
    const playbacks: Recording[] = [];
    for (let stops = 0; playbacks.length < trials.length && stops < MAX_STOPS && mayGoOn();) {
      const batch: Trial[] = [];
      const mostLines = this.sendsOneByOne || this.cures > 0 ? 1 : LINES_PER_BATCH;
      for (let lines = 0, trial; lines < mostLines && (trial = trials[playbacks.length + batch.length]);) {
        batch.push(trial);
        lines += trial.keys.length + 1;
      }
      const played = await this.playBatch(batch);
      playbacks.push(...played);
      if (played.at(-1)?.stop || (played.length === 0 && this.cures > MAX_CURES)) stops++;
    }
    return playbacks;
  }

  private async send(lines: readonly string[]): Promise<Answers> {
    const { timeoutMs, onPlayed } = this.options;
    const replies: string[] = [];
    let stop: Answers['stop'];
    for (const batch of this.sendsOneByOne ? lines.map((line) => [line]) : [lines]) {
      const answers = await this.connection.exchange(
        batch,
        Math.min(timeoutMs, this.hasHung ? SHORT_TIMEOUT_MS : Infinity),
      );
      replies.push(...answers.replies);
      ({ stop } = answers);
      if (stop || replies.at(-1)?.endsWith('over')) break;
    }
    onPlayed((this.budget.commands += replies.length));
    return { replies, stop };
  }

  /** Returns early at the first trial that stops the game, or that an earlier trial has spoilt. */
  private async playBatch(batch: readonly Trial[]): Promise<Recording[]> {
    const { replies, stop } = await this.send(batch.flatMap(linesOf));
    const playbacks: Recording[] = [];
    let start = 0;
    for (const trial of batch) {
      if (this.isSpoilt(replies[start] ?? '')) break;
      const end = start + trial.keys.length + 1;
      const isCutOff = end > replies.length;
      const playback = new Recording(this.frame, trial).add(replies.slice(start, end), isCutOff ? stop : undefined);
      playbacks.push(playback);
      this.isNewProcess = false;
      this.sendsOneByOne ||= isCutOff && !playback.stop;
      this.noteStop(playback);
      if (isCutOff || playback.stop) break;
      start = end;
    }
    return playbacks;
  }

  /** A row that grew in an earlier trial may survive `new`. A new process cures that, and otherwise the adapter is wrong. */
  private isSpoilt(replyToNew: string): boolean {
    const reply = readReply(replyToNew);
    if (!reply || reply.isOver || hasSize(reply, this.frame)) return false;
    if (this.isNewProcess) throw raggedRows(replyToNew);
    this.restart();
    this.cures++;
    return true;
  }
}
