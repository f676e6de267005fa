import { msg } from '../../../engine/core/messages/message';
import { printable } from '../../../engine/core/messages/printable';
import type { ReportView } from '../../../engine/editor/panel/report';
import { factsText } from '../../../engine/game/view/scene';
import { button, create, iconButton, setChildren, setText, withAttributes } from '../dom';
import { say } from '../words';
import { arrangeFigures } from './arrange';
import { BoardFigure } from './figure';
import type { Send } from './port';
import { legendItems } from './prose';

/** Room for the legend, and for the words of a live report. */
const UNDER_FIGURES = { still: 36, live: 110 };

/** A result, such as a hunt's. */
export class ReportPane {
  readonly root: HTMLElement;
  private readonly words = create('div', '#report-words');
  private readonly actions = create('div', '#report-actions');
  private readonly heading = create('h2', '#report-page');
  private readonly slider = withAttributes(create('input', '#report-scrubber'), {
    type: 'range',
    min: '0',
    'aria-labelledby': 'report-page',
  });
  private readonly pager: HTMLElement;
  private readonly pictures = create('div', '#report-figures.figures');
  private readonly legend = create('ul', '.legend');
  private readonly notes = create('div', '#report-notes');
  private figures: BoardFigure[] = [];

  constructor(private readonly send: Send) {
    const turn = (by: number): void => {
      this.slider.valueAsNumber += by;
      send({ type: 'reportPage', index: this.slider.valueAsNumber });
    };
    this.slider.addEventListener('input', () => turn(0));
    this.pager = create(
      'nav',
      '',
      iconButton('', 'previous', msg('panel.previousPage'), () => turn(-1)),
      iconButton('', 'next', msg('panel.nextPage'), () => turn(1)),
      create('div', '.track', this.slider),
    );
    this.root = create(
      'main',
      '#report',
      this.words,
      this.actions,
      this.heading,
      this.pager,
      this.pictures,
      this.legend,
      this.notes,
    );
  }

  show(view: ReportView): void {
    const { title, outcome, paragraphs: said, notes = [], text, actions, page, isLive, isStale, isQuiet } = view;
    const [paragraphs, under] = isLive && page?.figures.length ? [[], said] : [said, []];
    this.root.classList.toggle('live', isLive ?? false);
    this.root.classList.toggle('stale', isStale ?? false);
    this.words.ariaLive = isLive ? 'polite' : null;
    setChildren(this.notes, [under, notes], () => [
      ...under.map((paragraph) => create('p', '', say(paragraph))),
      ...notes.map((note) => create('p', '.note', say(note))),
    ]);
    setChildren(this.words, [title, outcome, paragraphs, text], () => [
      create('h1', outcome ? `.${outcome}` : '', say(title)),
      ...paragraphs.map((paragraph) => create('p', '', say(paragraph))),
      ...(text ? [create('pre', '', printable(text))] : []),
    ]);
    setChildren(this.actions, [actions, isQuiet], () =>
      actions.map((label, index) =>
        button(
          index === 0 && !isQuiet ? '.primary' : '.secondary',
          () => this.send({ type: 'reportAction', index }),
          say(label),
        ),
      ),
    );
    const { figures = [], index = 0, count = 0 } = page ?? {};
    setText(this.heading, page ? say(page.heading) : '');
    this.pager.hidden = count < 2;
    this.slider.max = String(count - 1);
    this.slider.valueAsNumber = index;
    this.figures = figures.map(({ title: caption, scene }, at) => {
      const figure = this.figures[at] ?? new BoardFigure();
      figure.show(scene, [say(caption), factsText(scene, say, ' · ')].filter((part) => part !== '').join(' · '));
      return figure;
    });
    this.pictures.replaceChildren(...this.figures.map(({ root }) => root));
    this.legend.replaceChildren(...legendItems(figures.map(({ scene }) => scene)));
    this.arrange();
  }

  arrange(): void {
    arrangeFigures(this.pictures, this.figures, UNDER_FIGURES[this.root.classList.contains('live') ? 'live' : 'still']);
  }
}
