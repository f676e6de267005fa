// Turns messages into text in the current language, for the panel and the page.
import { sayIn, type Language, type Message, type Say } from '../../engine/core';

let language: Language = 'en';
const bindings: (() => void)[] = [];

export const say: Say = (message) => sayIn(language)(message);

export function setLanguage(next: Language): void {
  document.documentElement.lang = next;
  if (next === language) return;
  language = next;
  for (const reword of bindings) reword();
}

/** Sets the text (or these attributes) of a permanent element, now and whenever the language changes. */
export function worded<Kind extends Element>(element: Kind, message: Message, ...attributes: string[]): Kind {
  const reword = (): void => {
    if (attributes.length === 0) element.textContent = say(message);
    for (const name of attributes) element.setAttribute(name, say(message));
  };
  bindings.push(reword);
  reword();
  return element;
}
