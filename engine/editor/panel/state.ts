import { msg, type Message } from '../../core';
import type { GamePoint } from '../../game';
import { gameView } from './game-view';
import type { PanelFile, PanelHost } from './host';
import type { Lock } from './lock';
import { MoveHistory } from './move-history';
import { pagePositionAt, targetOfPage, type PagePosition } from './page-position';
import { reportView, type ReportTab } from './report';
import { pointOf, targetAt, type Target } from './target';
import type { EmptyView, GameView } from './view';

export const PLAY_INTERVAL_MS = 400;

/** The panel's state, with the methods that change its target. */
export class PanelState<File extends PanelFile> {
  target: Target<File> | undefined;
  /** Where the debugger is paused. */
  pause: Target<File> | undefined;
  phase: number | undefined;
  report: { readonly content: ReportTab; readonly page?: number; readonly isInFront: boolean } | undefined;
  /** Why there is no target, if there is more to say than that no game is open. */
  absence: Message | undefined;
  /** The file in which the user has chosen to move by statements, although it has fumen pages. */
  byStatementsIn: File | undefined;
  readonly moves = new MoveHistory();
  private playback: ReturnType<typeof setInterval> | undefined;
  private refreshes = 0;

  constructor(
    readonly host: PanelHost<File>,
    public lock: Lock | undefined,
  ) {}

  get isPlaying(): boolean {
    return this.playback !== undefined;
  }

  /** What a target stands for: a point of the game, and the fumen page there if the file has pages. */
  async locate(target: Target<File>): Promise<{ point: GamePoint; onPage?: PagePosition }> {
    const point = await pointOf(target);
    if (point.miss) return { point };
    const onPage = await pagePositionAt(target, point, this.byStatementsIn !== target.file && target !== this.pause);
    return { point: onPage?.point ?? point, onPage };
  }

  /** Shows another place, without touching the editor. */
  aim(target: Target<File> | undefined): void {
    this.stop();
    this.target = target;
    this.phase = this.absence = undefined;
  }

  /** Moves the editor's cursor too. Only a gesture in the panel calls this, which prevents a loop of editor and panel updates. */
  moveTo(target: Target<File>): void {
    this.aim(target);
    this.host.moveCursor(target.file, target.position);
  }

  /** Starts playback. The cursor does not move until the end, so any typing goes where the user left the cursor. */
  play(file: File, { document, index: from }: GamePoint, onPage?: PagePosition): void {
    const pages = onPage?.isByPages ? onPage.pages : undefined;
    const [first, at] = onPage && pages ? [0, onPage.at] : [-1, from];
    const last = (): number => (pages ?? document.entries).length - 1;
    let index = at < last() ? at : first - 1;
    const advance = (): void => {
      index++;
      const target = pages ? targetOfPage(file, document, pages, index) : targetAt(file, { document, index });
      if (index >= last()) this.moveTo(target);
      else this.host.markLine(file, (this.target = target).position.line);
      void this.refresh();
    };
    this.phase = undefined;
    this.playback = setInterval(advance, PLAY_INTERVAL_MS);
    advance();
  }

  stop(): void {
    if (this.isPlaying && this.target) this.host.markLine(this.target.file, undefined);
    clearInterval(this.playback);
    this.playback = undefined;
  }

  /** The last board stays up until the next is ready, and only the newest request is drawn. */
  async refresh(): Promise<void> {
    const refresh = ++this.refreshes;
    const { report } = this;
    const view = report?.isInFront ? reportView(report.content, report.page) : await this.viewOfGame();
    if (refresh === this.refreshes) this.host.post({ type: 'view', view, reportTab: report?.content.tab });
  }

  private async viewOfGame(): Promise<GameView | EmptyView> {
    const { target, pause, phase, lock, isPlaying } = this;
    if (!target) return { kind: 'empty', title: this.absence ?? msg('panel.noGame'), advice: msg('panel.openOne') };
    const [{ point, onPage }, paused] = await Promise.all([
      this.locate(target),
      pause?.file === target.file ? pointOf(pause) : undefined,
    ]);
    const isHidden = !this.host.isVisible(target.file);
    return gameView(point, { file: target.file.name, phase, lock, pause: paused, onPage, isHidden, isPlaying });
  }
}
