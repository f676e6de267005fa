import { msg, type Message } from '../../../engine/core';
import type { FileAction, Update } from '../../../engine/editor';
import { button, create, iconButton, setChildren, setPressed, setText, withAttributes } from '../dom';
import { say } from '../words';
import { GamePane } from './game-pane';
import type { Send } from './port';
import { ReportPane } from './report-pane';

const NOTICE_MS = 5000;

type ViewUpdate = Extract<Update, { type: 'view' }>;

function shortcutOf({ code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): FileAction | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (code === 'KeyZ') return shiftKey ? 'redo' : 'undo';
  return shiftKey ? undefined : code === 'KeyY' ? 'redo' : code === 'KeyS' ? 'saveFile' : undefined;
}

/** Draws what the controller posts, and sends it the user's gestures. It works the same in VS Code and on the page. */
export class Panel {
  readonly root: HTMLElement;
  view: ViewUpdate['view'] | undefined;
  private readonly game: GamePane;
  private readonly report: ReportPane;
  private readonly tabs = create('nav', '#tabs');
  private readonly empty = create('main', '#empty');
  private readonly notice = withAttributes(create('p', '#notice'), { role: 'status' });
  private pending: ViewUpdate | undefined;
  private hasPaintedThisFrame = false;
  private noticeTimer: number | undefined;

  constructor(private readonly send: Send) {
    this.game = new GamePane(send);
    this.report = new ReportPane(send);
    const panes = [this.tabs, this.empty, this.game.root, this.report.root];
    for (const pane of panes) pane.hidden = true;
    // A click anywhere in the panel gives it the keyboard focus.
    this.root = withAttributes(create('div', '#panel', ...panes, this.notice), { tabindex: '-1' });
    this.root.addEventListener('keydown', (event) => this.press(event));
    this.root.addEventListener('focusout', ({ relatedTarget }) => {
      const isLeaving = !(relatedTarget instanceof Node && this.root.contains(relatedTarget));
      if (isLeaving && this.view?.kind === 'game' && this.view.isPlaying) send({ type: 'blur' });
    });
    new ResizeObserver(() => this.paneInFront?.arrange()).observe(this.root);
  }

  focus(): void {
    if (this.view?.kind === 'game') this.game.focus();
    else this.root.focus();
  }

  update(update: Update): void {
    if (update.type === 'origin') this.game.origins.show(update.place, update.text);
    else if (update.type === 'notice') this.tell(update.text);
    else if (update.type === 'noRest') this.game.picker.explain(update.place, update);
    else {
      this.pending = update;
      if (!this.hasPaintedThisFrame) this.paint();
    }
  }

  tell(text: Message): void {
    setText(this.notice, say(text));
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => setText(this.notice, ''), NOTICE_MS);
  }

  private get paneInFront(): GamePane | ReportPane | undefined {
    return this.view?.kind === 'game' ? this.game : this.view?.kind === 'report' ? this.report : undefined;
  }

  /** The first view in a frame is drawn at once. Of any that follow it, the last is drawn in the next frame. */
  private paint(): void {
    this.hasPaintedThisFrame = this.pending !== undefined;
    if (!this.pending) return;
    requestAnimationFrame(() => this.paint());
    const { view, reportTab } = this.pending;
    this.pending = undefined;
    this.view = view;
    this.showTabs(reportTab, view.kind === 'report');
    this.empty.hidden = view.kind !== 'empty';
    this.game.root.hidden = view.kind !== 'game';
    this.report.root.hidden = view.kind !== 'report';
    if (view.kind === 'game') this.game.show(view);
    else if (view.kind === 'report') this.report.show(view);
    else
      setChildren(this.empty, view, () => [
        create('h1', '', say(view.title)),
        create('p', '', say(view.advice)),
        button('#new-game.primary', () => this.send({ type: 'newGame' }), say(msg('editor.newGame'))),
      ]);
  }

  private showTabs(reportTab: Message | undefined, isReport: boolean): void {
    this.tabs.hidden = !reportTab;
    if (!reportTab) return;
    setChildren(this.tabs, reportTab, () => [
      button('.tab', () => this.send({ type: 'tab', isReport: false }), say(msg('panel.board'))),
      button('.tab', () => this.send({ type: 'tab', isReport: true }), say(reportTab)),
      iconButton('', 'close', msg('panel.close'), () => this.send({ type: 'closeReport' })),
    ]);
    this.tabs.querySelectorAll('.tab').forEach((tab, index) => setPressed(tab, index === Number(isReport)));
  }

  private press(event: KeyboardEvent): void {
    if (this.view?.kind !== 'game' || event.defaultPrevented || this.root.querySelector('dialog[open]')) return;
    const action = shortcutOf(event);
    const { target, key } = event;
    const isForButton = target instanceof HTMLButtonElement && (key === ' ' || key === 'Enter');
    if (action) this.send({ type: 'act', action });
    else if (event.ctrlKey || event.metaKey || event.altKey || isForButton || !this.game.press(event)) return;
    event.preventDefault();
    // VS Code would act on it too.
    event.stopPropagation();
  }
}
