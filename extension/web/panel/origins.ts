import { keyOf, msg, type Message, type Place } from '../../../engine/core';
import type { SvgShape } from '../../../engine/game';
import { button, setText } from '../dom';
import { say, worded } from '../words';
import type { Send } from './port';
import type { ShapeLayer } from './shape-layer';

/**
 * Says which line placed the tile under the pointer or the focus. A click on a tile only pins the tip, since people
 * also click the board just to focus it. Going to the line takes a click on the tip, or Enter.
 */
export class Origins {
  readonly tip: HTMLButtonElement;
  private asked: { readonly tile: Element; readonly place: Place } | undefined;
  private isPinned = false;

  constructor(
    private readonly layer: ShapeLayer,
    private readonly send: Send,
  ) {
    this.tip = worded(
      button('#tip', () => this.go()),
      msg('panel.goToOrigin'),
      'title',
    );
    this.tip.hidden = true;
    this.tip.tabIndex = -1;
    // The focus stays on the tile, or the tip would be gone before the click.
    this.tip.addEventListener('pointerdown', (event) => event.preventDefault());
    const { root } = layer;
    root.addEventListener('pointerover', ({ target }) => this.isPinned || this.ask(target, false));
    root.addEventListener('pointerleave', () => this.isPinned || this.hide());
    root.addEventListener('focusin', ({ target }) => this.ask(target, true));
    root.addEventListener('focusout', () => this.hide());
    root.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter') this.go();
      else if (key === 'Escape') root.focus();
      else if (key === '[' || key === ']') this.focusNeighbour(key === '[' ? -1 : 1);
    });
  }

  /** A stack has too many tiles for the Tab key, so [ and ] go through them. */
  makeInteractive(shape: SvgShape): SvgShape {
    const { place, attributes } = shape;
    if (!place || shape.role !== 'stack') return shape;
    const link = { role: 'link', tabindex: -1, 'aria-label': say(msg('panel.tile', place)), 'aria-describedby': 'tip' };
    return { ...shape, attributes: { ...attributes, ...link } };
  }

  show(place: Place, text: Message): void {
    const { tip, asked } = this;
    if (!asked || keyOf(asked.place) !== keyOf(place)) return;
    const { left, top, width } = asked.tile.getBoundingClientRect();
    setText(tip, say(text));
    tip.hidden = false;
    tip.classList.toggle('pinned', this.isPinned);
    tip.style.left = `${Math.max(4, Math.min(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - 4))}px`;
    tip.style.top = `${top - tip.offsetHeight - 6}px`;
  }

  hide(): void {
    this.asked = undefined;
    this.isPinned = false;
    this.tip.hidden = true;
  }

  private ask(tile: EventTarget | null, isPinned: boolean): void {
    const place = this.layer.placeOf(tile);
    this.hide();
    if (!place || !(tile instanceof Element) || !tile.matches('.stack')) return;
    this.asked = { tile, place };
    this.isPinned = isPinned;
    this.send({ type: 'askOrigin', place });
  }

  private go(): void {
    if (this.asked && this.isPinned) this.send({ type: 'goToOrigin', place: this.asked.place });
  }

  private focusNeighbour(by: number): void {
    const tiles = Array.from(this.layer.root.querySelectorAll<SVGElement>('.stack'));
    const focused = tiles.findIndex((tile) => tile === document.activeElement);
    tiles.at(focused === -1 ? Math.min(by, 0) : (focused + by) % tiles.length)?.focus();
  }
}
