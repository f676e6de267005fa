import { msg } from '../../../engine/core';
import type { FumenPageView, GameView } from '../../../engine/editor';
import { ACCENTS, type SvgShape } from '../../../engine/game';
import { create, createSvg, iconButton, setPressed, setText, withAttributes } from '../dom';
import { say, worded } from '../words';
import type { Send } from './port';
import { ShapeLayer } from './shape-layer';

/** Each kind has its own place and form, so they can be told apart without colour. */
const LANDMARKS = {
  cleared: { y: 1, width: 2, height: 6, fill: ACCENTS.cleared },
  overflowed: { y: 19, width: 2, height: 6, fill: ACCENTS.overflowed },
  failed: { y: 0, width: 7, height: 7, rx: 4, fill: ACCENTS.alarm },
};

const PAGE_KEYS: Readonly<Record<string, -1 | 1>> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** What the scrubber runs over, and the words for where it is. */
interface Scale {
  readonly first: number;
  readonly last: number;
  readonly value: number;
  readonly name: string;
  readonly position: string;
  readonly widest: string;
}

function overStatements({ index, count, step, steps, where, title }: GameView): Scale {
  const words = (at: number): string => say(msg('panel.step', { step: at, steps }));
  const name = [where ?? [], title].flat().map(say).join(' ');
  return { first: -1, last: count - 1, value: index, name, position: words(step), widest: words(steps) };
}

function overPages({ number, count }: FumenPageView): Scale {
  const words = (at: number): string => say(msg('leaf.position', { number: at, count }));
  const position = words(number);
  return { first: 0, last: count - 1, value: number - 1, name: position, position, widest: words(count) };
}

/** The scrubber and its buttons. They move by statements, or by a fumen's pages. */
export class Transport {
  readonly root: HTMLElement;
  private readonly slider = withAttributes(create('input', '#scrubber'), { type: 'range', step: '1' });
  private readonly landmarks = new ShapeLayer(withAttributes(createSvg('#landmarks'), { 'aria-hidden': 'true' }));
  private readonly position = create('span', '#position');
  private readonly play: HTMLElement;
  private readonly previous: HTMLElement;
  private readonly next: HTMLElement;
  private readonly byPages: HTMLElement;
  private isDragging = false;
  private isByPages = false;

  constructor(private readonly send: Send) {
    const { slider } = this;
    this.play = iconButton('#play', 'play', msg('panel.play'), () => send({ type: 'togglePlay' }));
    this.previous = iconButton('#previous', 'previous', msg('panel.previous'), () => send({ type: 'step', by: -1 }));
    this.next = iconButton('#next', 'next', msg('panel.next'), () => send({ type: 'step', by: 1 }));
    this.byPages = iconButton('#by-pages', 'pages', msg('leaf.byPages'), () => send({ type: 'togglePages' }));
    this.root = create(
      'nav',
      '#transport',
      this.previous,
      this.play,
      this.next,
      iconButton('#next-clear', 'skip', msg('panel.nextClear'), () => send({ type: 'nextClear' })),
      create('div', '.track', this.landmarks.root, worded(slider, msg('panel.statement'), 'aria-label')),
      this.position,
      this.byPages,
    );
    worded(this.root, msg('panel.time'), 'aria-label');
    slider.addEventListener('input', () => send({ type: 'seek', index: slider.valueAsNumber }));
    slider.addEventListener('pointerdown', () => (this.isDragging = true));
    for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, () => (this.isDragging = false));
    // Send a relative step, so that no key press is lost while an earlier one is still being answered.
    this.root.addEventListener('keydown', (event) => {
      if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
      event.preventDefault();
      send({ type: 'step', by: event.key === 'ArrowLeft' ? -1 : 1 });
    });
  }

  /** Whether the key turned a page. */
  press({ key }: KeyboardEvent): boolean {
    const by = this.isByPages ? PAGE_KEYS[key] : undefined;
    if (by) this.send({ type: 'step', by });
    return by !== undefined;
  }

  show(view: GameView): void {
    const { marks, page, isPlaying } = view;
    const { first, last, value, name, position, widest } = page?.isByPages ? overPages(page) : overStatements(view);
    Object.assign(this.slider, { min: String(first), max: String(last), ariaValueText: name });
    if (!this.isDragging) this.slider.valueAsNumber = value;
    setText(this.position, position);
    // As wide as it will get, so that the track keeps its length while it is dragged.
    this.position.style.minWidth = `${0.85 * widest.length}ch`;
    this.byPages.hidden = !page;
    this.setByPages(page?.isByPages ?? false);
    setPressed(this.play, isPlaying);
    this.landmarks.draw(
      marks.map(({ kind, index: at }): SvgShape => {
        const form = LANDMARKS[kind];
        const attributes = {
          ...form,
          class: kind,
          x: `${(100 * (at - first)) / Math.max(1, last - first)}%`,
          transform: `translate(${-form.width / 2})`,
        };
        return { key: `${kind}:${at}`, tag: 'rect', attributes };
      }),
    );
  }

  private setByPages(isByPages: boolean): void {
    setPressed(this.byPages, isByPages);
    if (this.isByPages === isByPages) return;
    this.isByPages = isByPages;
    worded(this.previous, isByPages ? msg('leaf.previous') : msg('panel.previous'), 'title', 'aria-label');
    worded(this.next, isByPages ? msg('leaf.next') : msg('panel.next'), 'title', 'aria-label');
    worded(this.slider, isByPages ? msg('leaf.page') : msg('panel.statement'), 'aria-label');
  }
}
