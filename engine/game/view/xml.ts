import { htmlEscape } from 'escape-goat';
import { printable } from '../../core';

export function xmlText(text: string): string {
  return htmlEscape(printable(text));
}

/** `content` is XML already: other elements, or `xmlText`. */
export function xmlElement(tag: string, attributes: Readonly<Record<string, string | number>>, content = ''): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${xmlText(String(value))}"`);
  return `<${tag}${written.join('')}${content === '' ? '/>' : `>${content}</${tag}>`}`;
}
