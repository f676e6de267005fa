// One page of a report's figures, with a scrubber if there are more pages.
import { msg } from '../../../engine/core';
import type { PageView } from '../../../engine/editor';
import { factsText } from '../../../engine/game';
import { create, iconButton, setText, withAttributes } from '../dom';
import { say } from '../words';
import { arrangeFigures } from './arrange';
import { BoardFigure } from './figure';
import { Listing } from './listing';
import type { Send } from './port';
import { legendItems } from './prose';

/** The height to leave under the figures, in pixels, for the legend and the story. */
const UNDER_FIGURES = 90;

export class PageBox {
  readonly root: HTMLElement;
  private readonly heading = create('h3', '.report-page');
  private readonly slider = withAttributes(create('input', '.report-scrubber'), { type: 'range', min: '0' });
  private readonly pager: HTMLElement;
  private readonly pictures = create('div', '.report-figures.figures');
  private readonly legend = create('ul', '.legend');
  private readonly story = create('ul', '.story');
  private readonly listing = new Listing();
  private figures: BoardFigure[] = [];

  constructor(send: Send) {
    const move = (by: number): void => {
      this.slider.valueAsNumber += by;
      send({ type: 'reportPage', index: this.slider.valueAsNumber });
    };
    this.slider.addEventListener('input', () => move(0));
    this.pictures.addEventListener('click', ({ target }) => {
      const place = this.figures.map(({ layer }) => layer.placeOf(target)).find((each) => each !== undefined);
      if (place) send({ type: 'reportTile', place });
    });
    this.pager = create(
      'nav',
      '',
      iconButton('', 'previous', msg('panel.previousPage'), () => move(-1)),
      iconButton('', 'next', msg('panel.nextPage'), () => move(1)),
      create('div', '.track', this.slider),
    );
    this.root = create(
      'div',
      '.page-box',
      this.heading,
      this.pager,
      this.pictures,
      this.legend,
      this.story,
      this.listing.root,
    );
  }

  show({ heading, story = [], figures, index, count, source, line }: PageView): void {
    setText(this.heading, say(heading));
    this.pager.hidden = count < 2;
    this.slider.ariaLabel = say(heading);
    this.slider.max = String(count - 1);
    this.slider.valueAsNumber = index;
    this.figures = figures.map(({ title, scene }, at) => {
      const figure = this.figures[at] ?? new BoardFigure();
      figure.show(scene, [say(title), factsText(scene, say, ' · ')].filter((part) => part !== '').join(' · '));
      return figure;
    });
    this.pictures.replaceChildren(...this.figures.map(({ root }) => root));
    this.legend.replaceChildren(...legendItems(figures.map(({ scene }) => scene)));
    this.story.replaceChildren(...story.map((clause) => create('li', '', say(clause))));
    this.listing.show(source, line);
  }

  arrange(): void {
    arrangeFigures(this.pictures, this.figures, UNDER_FIGURES);
  }
}
