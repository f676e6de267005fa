import { msg, oneLine } from '../../../engine/core';
import type { GameView, LockComparison } from '../../../engine/editor';
import { factsText, legendOf, sceneSentences } from '../../../engine/game';
import { create, iconButton, setChildren, setPressed, setText, withAttributes } from '../dom';
import { say, worded } from '../words';
import { arrangeBoard, arrangeFigures } from './arrange';
import { BoardFigure } from './figure';
import { Origins } from './origins';
import { PageComment } from './page-comment';
import { Phases } from './phases';
import { PlayInput } from './play-input';
import type { Send } from './port';
import { printsDialog } from './prints-dialog';
import { bannerItems, factItems, headlineItems, legendItems, storyItems } from './prose';
import { RestPicker } from './rest-picker';
import { Transport } from './transport';

/** Room for the phases, under two boards that are compared. */
const UNDER_COMPARISON = 70;

function captionOf({ title, scene }: LockComparison['locked']): string {
  return `${say(title)}\n${factsText(scene, say, ' · ')}`;
}

/** A game at one statement. */
export class GamePane {
  readonly root: HTMLElement;
  readonly origins: Origins;
  private readonly board = new BoardFigure('#board');
  private readonly locked = new BoardFigure('#locked-board');
  private readonly transport: Transport;
  private readonly comment = new PageComment();
  private readonly phases: Phases;
  private readonly input: PlayInput;
  readonly picker: RestPicker;
  private readonly lock: HTMLElement;
  private readonly parts = {
    where: create('span', '#where'),
    title: create('code', '#title'),
    source: create('p', '#source'),
    banners: create('div', '#banners'),
    facts: create('dl', '#facts'),
    headline: create('p', '#headline'),
    boards: create('div', '#boards.figures', this.locked.root, this.board.root),
    happened: create('ul', '#happened'),
    legend: worded(create('ul', '#legend.legend'), msg('panel.legend'), 'aria-label'),
    stage: create('div', '#stage'),
    spoken: withAttributes(create('p', '#spoken.unseen'), { 'aria-live': 'polite' }),
    boardText: create('p', '#board-text.unseen'),
  };

  constructor(private readonly send: Send) {
    const { where, title, source, banners, facts, headline, boards, happened, legend, stage, spoken, boardText } =
      this.parts;
    const { layer } = this.board;
    this.transport = new Transport(send);
    this.phases = new Phases(send);
    this.picker = new RestPicker(layer.root, send);
    this.input = new PlayInput(layer, send, this.picker.chip);
    this.origins = new Origins(layer, send);
    this.lock = iconButton('#lock', 'lock', msg('panel.lock'), () => send({ type: 'toggleLock' }));
    const dialog = printsDialog(send);
    const tools = [
      iconButton('#paste-prints', 'prints', msg('panel.prints'), () => dialog.showModal()),
      this.lock,
      iconButton('#copy', 'copy', msg('panel.copy'), () => send({ type: 'copy' })),
      iconButton('#save', 'save', msg('panel.save'), () => send({ type: 'saveSvg' })),
    ];
    worded(
      withAttributes(layer.root, { role: 'group', tabindex: '0', 'aria-describedby': 'board-text' }),
      msg('panel.board'),
      'aria-label',
    );
    stage.append(headline, boards, this.input.root, this.phases.root, happened, legend);
    const header = create(
      'header',
      '',
      create('div', '.heading', create('h1', '', where, ' ', title), source),
      create('div', '.tools', ...tools),
    );
    this.root = create(
      'main',
      '#game',
      header,
      this.transport.root,
      banners,
      this.comment.root,
      facts,
      stage,
      spoken,
      boardText,
      this.origins.tip,
      this.picker.tip,
      dialog,
    );
  }

  focus(): void {
    this.board.layer.root.focus({ preventScroll: true });
  }

  /** Returns whether the key was handled. */
  press(event: KeyboardEvent): boolean {
    return this.picker.press(event) || this.input.press(event) || this.transport.press(event);
  }

  show(view: GameView): void {
    const { where, title, source, banners, facts, headline, happened, legend, spoken, boardText } = this.parts;
    const { compared, story } = view;
    const scene = compared?.current.scene ?? view.scene;
    const pageWords = view.page ? [say(msg('leaf.position', view.page)), view.page.comment] : [];
    const hadFocus = this.root.contains(document.activeElement);
    setText(where, view.where ? say(view.where) : '');
    setText(title, say(view.title));
    setText(source, `${oneLine(view.file)} · ${view.rules}`);
    setPressed(this.lock, compared !== undefined);
    setChildren(banners, [view.warning, view.pause, view.isHidden && view.file], () => bannerItems(view, this.send));
    facts.replaceChildren(...factItems(view));
    headline.replaceChildren(...headlineItems(view));
    happened.replaceChildren(...storyItems(view));
    setChildren(legend, legendOf(scene), () => legendItems([scene]));
    this.transport.show(view);
    this.comment.show(view.page);
    this.phases.show(view);
    // A comparison leaves out the board that takes blocks.
    this.input.show(compared && view.controls?.pointer ? undefined : view.controls);
    this.origins.hide();

    this.locked.root.hidden = !compared;
    if (compared) this.locked.show(compared.locked.scene, captionOf(compared.locked));
    this.board.show(scene, compared ? captionOf(compared.current) : '', (shape) =>
      this.origins.makeInteractive(this.input.makeInteractive(shape)),
    );
    setText(
      spoken,
      [
        where.textContent,
        say(view.title),
        ...pageWords,
        ...story.map(({ text }) => say(text)),
        factsText(scene, say),
      ].join('. '),
    );
    setText(boardText, sceneSentences(scene).map(say).join(' '));
    this.arrange();
    this.picker.show(view);
    // The focused element may have been a tile that was just removed.
    if (hadFocus && !this.root.contains(document.activeElement)) this.focus();
  }

  arrange(): void {
    const { stage, boards, headline } = this.parts;
    boards.style.removeProperty('--columns');
    if (this.locked.root.hidden) arrangeBoard(stage, this.board);
    else {
      stage.className = 'compared';
      arrangeFigures(boards, [this.locked, this.board], UNDER_COMPARISON);
    }
    this.phases.revealPicked();
    // The list below repeats the headline's sentences only if the headline is too long to show whole.
    const words = stage.className === 'below' ? headline.firstElementChild : null;
    headline.classList.toggle('whole', words !== null && words.scrollHeight <= headline.clientHeight + 1);
  }
}
