// The board panel's logic, which VS Code and the web page share.
import * as v from 'valibot';
import { verbatim, type Message } from '../../core';
import type { GamePoint } from '../../game';
import type { Edit, Position } from '../services/edit';
import { Gesture } from './gesture';
import type { PanelFile, PanelHost } from './host';
import type { Lock } from './lock';
import { PastedPrints } from './pasted-prints';
import type { ReportTab } from './report';
import { respond } from './respond';
import { PanelState } from './state';
import { afterEdits, targetAt, type Target } from './target';

/** Decides what the panel shows and does. Its host tells it what happens in the editor, and passes on each gesture. */
export class PanelController<File extends PanelFile> {
  private readonly state: PanelState<File>;
  /** Gestures are handled one at a time, so that quick key presses are written in order. */
  private gestures = Promise.resolve();
  private prints: PastedPrints | undefined;

  constructor(
    private readonly host: PanelHost<File>,
    lock?: Lock,
  ) {
    this.state = new PanelState(host, lock);
  }

  get target(): Target<File> | undefined {
    return this.state.target;
  }

  /** The prints that the user pasted, until their report is closed. */
  get printsText(): string | undefined {
    return this.prints?.text;
  }

  receive(raw: unknown): Promise<void> {
    const gesture = v.safeParse(Gesture, raw);
    if (gesture.success) this.gestures = this.gestures.then(() => this.handle(gesture.output));
    return this.gestures;
  }

  /** Shows the board at the cursor. `isByUser` is true for a key or a click, and false if Mino moved the cursor. */
  follow(file: File, position: Position, isByUser = false): void {
    const { target, report } = this.state;
    const isOnLine = target?.file === file && target.position.line === position.line;
    if (isByUser && report) this.state.report = { ...report, isInFront: false };
    if (isByUser) this.state.stop();
    const isAlreadyShown = isOnLine && (target.position.column === position.column || (target.point && !isByUser));
    if (!isAlreadyShown) this.state.aim({ file, position });
    this.refresh();
  }

  edited(file: File, edits: readonly Edit[]): void {
    const { state } = this;
    if (state.target?.file === file) state.aim(afterEdits(state.target, file, edits));
    state.pause = afterEdits(state.pause, file, edits);
    if (this.prints?.fileId === file.id && this.prints.isShownIn(state))
      state.report = { content: this.prints.report, isInFront: false };
    this.refresh();
  }

  /** Shows no game. `absence` says why. */
  clear(absence?: Message): void {
    this.state.aim(undefined);
    this.state.absence = absence;
    this.refresh();
  }

  /** Keeps the locked board's caption right when its file is renamed. */
  renamed(id: string, file: Lock['file']): void {
    const { lock } = this.state;
    if (lock?.file.id !== id) return;
    this.host.keepLock((this.state.lock = { ...lock, file }));
    this.refresh();
  }

  paused(file: File, point: GamePoint): void {
    this.state.aim((this.state.pause = targetAt(file, point)));
    this.state.report &&= { ...this.state.report, isInFront: false };
    this.refresh();
  }

  debuggingEnded(): void {
    this.state.pause = undefined;
    this.refresh();
  }

  showReport(content: ReportTab): void {
    this.state.stop();
    this.state.report = { content, isInFront: true };
    this.refresh();
  }

  /** Closes any report. Call this when another file takes the place of the last, with the prints that belong to it. */
  resetReports(prints?: string): void {
    const { state } = this;
    state.report = undefined;
    this.prints = prints === undefined || !state.target ? undefined : new PastedPrints(prints, state.target.file.id);
    if (this.prints) state.report = { content: this.prints.report, isInFront: true };
    this.refresh();
  }

  /** Puts the game in front, if the report about this subject hides it. */
  leaveReport(subject: string): void {
    const { report } = this.state;
    if (!report?.isInFront || !this.hasReport(subject)) return;
    this.state.report = { ...report, isInFront: false };
    this.refresh();
  }

  hasReport(subject: string): boolean {
    return this.state.report?.content.subject === subject;
  }

  /** Updates the open report on the same subject, and stays on its page. Does nothing if there is no such report. */
  reviseReport(content: ReportTab): void {
    const { report } = this.state;
    if (!report || content.subject === undefined || report.content.subject !== content.subject) return;
    this.state.report = { ...report, content };
    this.refresh();
  }

  /** Call this when a game has been read further, or when what is on the screen has changed. */
  refresh(): void {
    void this.redraw();
  }

  dispose(): void {
    this.state.stop();
  }

  private async redraw(): Promise<void> {
    if (this.prints) await this.prints.update(this.state);
    await this.state.refresh();
  }

  private async handle(gesture: Gesture): Promise<void> {
    if (gesture.type === 'closeReport' && this.prints?.isShownIn(this.state)) this.prints = undefined;
    if (gesture.type === 'prints') this.resetReports(gesture.text);
    const text = await respond(this.state, gesture).catch((error: unknown) => verbatim(String(error)));
    if (gesture.type !== 'askOrigin' && gesture.type !== 'askNoRest') await this.redraw();
    if (text) this.host.post({ type: 'notice', text });
  }
}
