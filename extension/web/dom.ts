import type { Message } from '../../engine/core';
import { worded } from './words';

function named<Kind extends Element>(element: Kind, selector: string): Kind {
  for (const [, sign, name = ''] of selector.matchAll(/([#.])([\w-]+)/g)) {
    if (sign === '#') element.id = name;
    else element.classList.add(name);
  }
  return element;
}

/** `selector` gives the id and classes, as in "#facts.quiet". Strings among the children stay text. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  selector = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = named(document.createElement(tag), selector);
  element.append(...children);
  return element;
}

export function createSvg(selector = ''): SVGSVGElement {
  return named(document.createElementNS('http://www.w3.org/2000/svg', 'svg'), selector);
}

export function withAttributes<Kind extends Element>(
  element: Kind,
  attributes: Readonly<Record<string, string>>,
): Kind {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function button(selector: string, action: () => void, ...content: (Node | string)[]): HTMLButtonElement {
  const element = create('button', selector, ...content);
  element.addEventListener('click', action);
  return element;
}

const ICONS = {
  previous: 'M10 3.5 5.5 8l4.5 4.5',
  next: 'M6 3.5 10.5 8 6 12.5',
  play: 'M5 3.5v9l7.5-4.5z',
  skip: 'M3 4l4 4-4 4M7.5 4l4 4-4 4M13.5 3.5v9',
  lock: 'M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5',
  copy: 'M5.5 5.5h8v8h-8zM3.5 10.5h-1v-8h8v1',
  save: 'M8 2.5V10M5 7.5l3 3 3-3M3 13.5h10',
  animate: 'M3.2 6.5a5 5 0 1 1 .1 3.3M3 3v3.5h3.5',
  prints: 'M2.5 3.5h11v9h-11zM5 6.5 7 8 5 9.5M8.5 10h2.5',
  pages: 'M8 4.5C6.5 3.3 4.5 3 2.5 3v9c2 0 4 .3 5.5 1.5C9.5 12.3 11.5 12 13.5 12V3c-2 0-4 .3-5.5 1.5v9',
  menu: 'M2.5 4h11M2.5 8h11M2.5 12h11',
  close: 'M4 4l8 8M12 4l-8 8',
};

export function iconButton(
  selector: string,
  icon: keyof typeof ICONS,
  label: Message,
  action: () => void,
): HTMLButtonElement {
  const svg = withAttributes(createSvg(), { viewBox: '0 0 16 16', 'aria-hidden': 'true' });
  svg.append(withAttributes(document.createElementNS('http://www.w3.org/2000/svg', 'path'), { d: ICONS[icon] }));
  return worded(button(`${selector}.icon`, action, svg), label, 'title', 'aria-label');
}

/** Leaves unchanged text alone, so that a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setPressed(element: Element, isPressed: boolean): void {
  element.setAttribute('aria-pressed', String(isPressed));
}

const shownKeys = new WeakMap<Element, string>();

/** Rebuilds the children only when `key` changes, so that one which has the focus keeps it. */
export function setChildren(parent: Element, key: unknown, make: () => readonly Node[]): void {
  const text = JSON.stringify([document.documentElement.lang, key]);
  if (shownKeys.get(parent) === text) return;
  shownKeys.set(parent, text);
  parent.replaceChildren(...make());
}

/** `png` is in base64. */
export function screenshotFigure(png: string, caption: string): HTMLElement {
  const image = withAttributes(create('img'), { src: `data:image/png;base64,${png}`, alt: '' });
  return create('figure', '.screenshot', create('figcaption', '', caption), image);
}
