import * as v from 'valibot';
import { verbatim, type Message } from '../../core/messages/message';
import type { GamePoint } from '../../game/play/statement-view';
import type { Edit, Position } from '../services/edit';
import { Gesture } from './gesture';
import type { PanelFile, PanelHost } from './host';
import type { Lock } from './lock';
import type { Report } from './report';
import { respond } from './respond';
import { PanelState } from './state';
import { afterEdits, targetAt, type Target } from './target';

/** Decides what the panel shows and does. Its host tells it what happens in the editor, and passes on each gesture. */
export class PanelController<File extends PanelFile> {
  private readonly state: PanelState<File>;
  /** Gestures are taken in turn, so that quick keys are written in order. */
  private gestures = Promise.resolve();

  constructor(
    private readonly host: PanelHost<File>,
    lock?: Lock,
  ) {
    this.state = new PanelState(host, lock);
  }

  get target(): Target<File> | undefined {
    return this.state.target;
  }

  receive(raw: unknown): Promise<void> {
    const gesture = v.safeParse(Gesture, raw);
    if (gesture.success) this.gestures = this.gestures.then(() => this.take(gesture.output));
    return this.gestures;
  }

  /** The cursor is here. `isByUser` tells a key or a click from the moves that Mino and the debugger make. */
  follow(file: File, position: Position, isByUser = false): void {
    const { target, report } = this.state;
    const isOnLine = target?.file === file && target.position.line === position.line;
    if (isByUser && report) this.state.report = { ...report, isInFront: false };
    if (isByUser) this.state.stop();
    const isEcho = isOnLine && (target.position.column === position.column || (target.point && !isByUser));
    if (!isEcho) this.state.aim({ file, position });
    this.refresh();
  }

  edited(file: File, edits: readonly Edit[]): void {
    const { state } = this;
    if (state.target?.file === file) state.aim(afterEdits(state.target, file, edits));
    state.pause = afterEdits(state.pause, file, edits);
    this.refresh();
  }

  /** Shows no game. `absence` says why. */
  clear(absence?: Message): void {
    this.state.aim(undefined);
    this.state.absence = absence;
    this.refresh();
  }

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

  showReport(content: Report): void {
    this.state.stop();
    this.state.report = { content, isInFront: true };
    this.refresh();
  }

  hasReport(subject: string): boolean {
    return this.state.report?.content.subject === subject;
  }

  /** Brings a report up to date where it stands, on the same page, unless it has been closed or replaced. */
  reviseReport(content: Report): void {
    const { report } = this.state;
    if (!report || content.subject === undefined || report.content.subject !== content.subject) return;
    this.state.report = { ...report, content };
    this.refresh();
  }

  /** Call this when a game has been read further, or when what is on the screen has changed. */
  refresh(): void {
    void this.state.refresh();
  }

  dispose(): void {
    this.state.stop();
  }

  private async take(gesture: Gesture): Promise<void> {
    const text = await respond(this.state, gesture).catch((error: unknown) => verbatim(String(error)));
    if (gesture.type !== 'askOrigin') await this.state.refresh();
    if (text) this.host.post({ type: 'notice', text });
  }
}
