import { msg } from '../../../engine/core';
import type { GameView } from '../../../engine/editor';
import { button, create, iconButton, setChildren, setPressed, withAttributes } from '../dom';
import { say, worded } from '../words';
import type { Send } from './port';

const PHASE_MS = 550;

/** The strip of a step's phases. */
export class Phases {
  readonly root: HTMLElement;
  private readonly chips = worded(
    withAttributes(create('div', '#phases'), { role: 'group' }),
    msg('panel.phases'),
    'aria-label',
  );
  private readonly animate = iconButton('#animate', 'animate', msg('panel.animate'), () => this.playFrom(0));
  private picked: Element | undefined;
  private count = 0;
  private step = '';
  private timer: number | undefined;

  constructor(private readonly send: Send) {
    this.root = create('div', '.strip', this.chips, this.animate);
    this.chips.addEventListener('scroll', () => this.markEdges());
  }

  show({ phases, phase, file, index }: GameView): void {
    if (this.step !== (this.step = `${file} ${index}`)) clearTimeout(this.timer);
    this.count = phases.length;
    this.root.hidden = phases.length === 0;
    setChildren(this.chips, phases, () => phases.map((label, at) => button('.chip', () => this.pick(at), say(label))));
    Array.from(this.chips.children).forEach((chip, at) => setPressed(chip, at === phase));
    this.picked = this.chips.children[phase];
  }

  /** Scrolls the strip sideways to the phase that is shown, and fades each edge beyond which there are more. */
  revealPicked(): void {
    const { chips, picked } = this;
    if (picked instanceof HTMLElement)
      chips.scrollLeft = picked.offsetLeft + (picked.offsetWidth - chips.clientWidth) / 2;
    this.markEdges();
  }

  private markEdges(): void {
    const { classList, scrollLeft, scrollWidth, clientWidth } = this.chips;
    classList.toggle('more-before', scrollLeft > 1);
    classList.toggle('more-after', scrollLeft + clientWidth < scrollWidth - 1);
  }

  private playFrom(index: number): void {
    this.pick(index);
    if (index < this.count - 1) this.timer = window.setTimeout(() => this.playFrom(index + 1), PHASE_MS);
  }

  private pick(index: number): void {
    clearTimeout(this.timer);
    this.send({ type: 'phase', index });
  }
}
