import { keyOf, msg, type Place } from '../../../engine/core';
import type { ControlsView } from '../../../engine/editor';
import type { SvgShape } from '../../../engine/game';
import { button, create, setChildren, setPressed, setText, withAttributes } from '../dom';
import { say, worded } from '../words';
import type { Send } from './port';
import type { ShapeLayer } from './shape-layer';

const ARROWS: Readonly<Record<string, readonly [columns: number, rows: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Turns clicks and keys into moves. */
export class PlayInput {
  readonly root: HTMLElement;
  private readonly chips = create('div', '.chips');
  private readonly caution = create('p', '#caution');
  private controls: ControlsView | undefined;
  private block = 0;

  constructor(
    private readonly layer: ShapeLayer,
    private readonly send: Send,
    /** The button that starts picking a place. It goes after the buttons of the keys. */
    private readonly pickChip: HTMLElement,
  ) {
    this.root = worded(
      withAttributes(create('div', '#controls', this.chips, this.caution), { role: 'group' }),
      msg('panel.controls'),
      'aria-label',
    );
    layer.root.addEventListener('click', ({ target }) => this.playAt(layer.placeOf(target)));
  }

  show(controls: ControlsView | undefined): void {
    this.controls = controls;
    const { keys = [], pointer, caution } = controls ?? {};
    this.root.hidden = !controls;
    setChildren(this.chips, [keys, pointer], () => [
      create('span', '.advice', say(pointer ? msg('panel.clickToDrop', pointer) : msg('panel.clickToPlay'))),
      ...(pointer?.blocks ?? []).map((label, index) => button('.chip.block', () => this.choose(index), say(label))),
      ...keys.map(({ code, label, statement }) =>
        button('.chip', () => this.pressChip(code), create('kbd', '', label), statement),
      ),
      ...(keys.length > 0 ? [this.pickChip] : []),
    ]);
    setText(this.caution, caution ? say(caution) : '');
    // Screen readers pass keys on only to an application.
    this.layer.root.role = controls ? 'application' : 'group';
    this.choose(this.block);
  }

  /** Makes the cells that take a block into buttons. The arrow keys go through them. */
  makeInteractive(shape: SvgShape): SvgShape {
    const { place, attributes } = shape;
    if (!place || place.grid !== this.controls?.pointer?.grid || shape.role !== 'cell') return shape;
    const playable = {
      class: 'cell playable',
      role: 'button',
      tabindex: -1,
      'aria-label': say(msg('panel.dropAt', place)),
    };
    return { ...shape, attributes: { ...attributes, ...playable } };
  }

  /** Returns whether the key was handled. */
  press({ code, key, target }: KeyboardEvent): boolean {
    if (this.controls?.keys.some((known) => known.code === code)) return (this.send({ type: 'key', code }), true);
    const [place, arrow] = [this.layer.placeOf(target), ARROWS[key]];
    if (key === 'Enter' || key === ' ') return this.playAt(place);
    if (!arrow || !this.controls?.pointer) return false;
    const cells = Array.from(this.layer.root.querySelectorAll<SVGElement>('.playable'));
    const wanted = place && keyOf({ ...place, column: place.column + arrow[0], row: place.row + arrow[1] });
    const keyAt = (cell: SVGElement): string | undefined => ((at) => at && keyOf(at))(this.layer.placeOf(cell));
    (place?.grid === this.controls.pointer.grid ? cells.find((cell) => keyAt(cell) === wanted) : cells[0])?.focus();
    return true;
  }

  private choose(block: number): void {
    this.block = block;
    this.chips.querySelectorAll('.block').forEach((chip, index) => setPressed(chip, index === block));
  }

  /** The board takes the focus back, or Space would press the chip again. */
  private pressChip(code: string): void {
    this.send({ type: 'key', code });
    this.layer.root.focus({ preventScroll: true });
  }

  private playAt(place: Place | undefined): boolean {
    if (!place || place.grid !== this.controls?.pointer?.grid) return false;
    this.send({ type: 'point', block: this.block, place });
    return true;
  }
}
