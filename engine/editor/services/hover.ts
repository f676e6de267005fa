import { msg, type Message, type Say, type Span } from '../../core';
import {
  factsText,
  fittedWithoutTrays,
  missAt,
  statementViewAt,
  toSvg,
  xmlElement,
  xmlText,
  type GameDocument,
  type Theme,
} from '../../game';
import type { Position } from './edit';
import { rulesErrorIn } from './problems';

/** A hover may be limited to 500 by 250 pixels, and the words need more than half of that width. */
const PICTURE_SIZE = 216;
/** A blank line that cannot wrap. In a hover that is too narrow for it, the words go under the picture. */
const SPACER = '&nbsp;'.repeat(40);

export interface Hover {
  readonly html: string;
  readonly span: Span;
}

export function hoverAt(document: GameDocument, { line, column }: Position, theme: Theme, say: Say): Hover | undefined {
  const index = document.indexAt(line, column);
  const miss = missAt(document, line, column);
  const span = (miss ?? document.entries[index])?.span;
  if (!span || rulesErrorIn(document) || line > span.endLine || (line === span.endLine && column > span.endColumn))
    return undefined;

  const { title, happened, details, scene: whole } = statementViewAt({ document, index, miss });
  const scene = fittedWithoutTrays(whole);
  const svg = toSvg(scene, { theme, title: say(title), mostSize: PICTURE_SIZE, say });
  const src = `data:image/svg+xml;base64,${btoa(Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte)).join(''))}`;
  const lines = (messages: readonly Message[]): string => messages.map(say).map(xmlText).join('<br>');
  // For a place that cannot be reached, the editor already shows the reason as a diagnostic.
  const sentences = miss ? [msg('reach.picture')] : happened;
  const words = [
    `${xmlElement('strong', {}, lines([title]))}<br>${lines(sentences)}`,
    lines(details),
    xmlElement('em', {}, xmlText(factsText(scene, say, ' · '))),
  ].filter((part) => part !== '');
  // VS Code allows no styles here. The inner table stands beside the floating picture, and the outer one encloses both.
  const inTable = (html: string): string => `<table><tr><td>${html}</td></tr></table>`;
  const picture = xmlElement('img', { src, alt: say(msg('scene.picture')), align: 'left' });
  return { html: inTable(picture + inTable(words.join(`<br>${SPACER}<br>`))), span };
}
