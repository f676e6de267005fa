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
const LINES_BESIDE = 9;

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
  // The picture is centred beside the words, so more lines would push it out of view.
  const isLong = sentences.length + details.length > LINES_BESIDE;
  const words = [
    `${xmlElement('strong', {}, lines([title]))}<br>${lines(sentences)}`,
    isLong ? '' : lines(details),
    xmlElement('em', {}, xmlText(factsText(scene, say, ' · '))),
  ];
  // A table puts the words beside the picture, where they fit without scrolling.
  const cells = [
    xmlElement('img', { src, alt: say(msg('scene.picture')) }),
    '&nbsp;',
    words.filter((part) => part !== '').join('<br><br>'),
  ];
  const table = `<table><tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr></table>`;
  return { html: isLong ? `${table}<p>${lines(details)}</p>` : table, span };
}
