import type { FromWebview } from '../messages';

/** What outlives the page when the panel is hidden or the window reloads. */
interface Saved {
  readonly block: number;
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromWebview): void;
  getState(): Saved | undefined;
  setState(state: Saved): void;
};

export const host = acquireVsCodeApi();

export function byId<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}.`);
  return found;
}

export function html(id: string): HTMLElement {
  return byId(id, HTMLElement);
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Leaves unchanged text alone, so that a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setPressed(button: Element, isPressed: boolean): void {
  button.setAttribute('aria-pressed', String(isPressed));
}

export function onClick(id: string, action: () => void): void {
  html(id).addEventListener('click', action);
}
