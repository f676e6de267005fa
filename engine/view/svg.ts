import type { Theme } from './palette';
import type { Scene } from './scene';
import { label } from './shape';
import { figureOf } from './shapes';
import { factsText } from './text';
import { xmlElement, xmlText } from './xml';

export interface SvgOptions {
  readonly theme: Theme;
  readonly title: string;
  /** In pixels. A picture with a height is a thumbnail, and leaves the score to the text beside it. */
  readonly height?: number;
}

const FACTS_HEIGHT = 22;

export function toSvg(scene: Scene, { theme, title, height }: SvgOptions): string {
  const figure = figureOf(scene, height !== undefined);
  const box = { ...figure.box, height: figure.box.height + (height ? 0 : FACTS_HEIGHT) };
  const facts = label('facts', [0, box.y + box.height - 16], factsText(scene, ' · '), {
    fill: 'currentColor',
    'font-size': 10,
    'text-anchor': 'start',
  });
  const scale = height ? height / box.height : 1.5;
  const content = [
    xmlElement('title', {}, xmlText(title)),
    theme.paper ? xmlElement('rect', { ...box, fill: theme.paper }) : '',
    ...[...figure.shapes, ...(height ? [] : [facts])].map(({ tag, attributes, text = '' }) =>
      xmlElement(tag, attributes, xmlText(text)),
    ),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `${box.x} ${box.y} ${box.width} ${box.height}`,
    width: Math.round(box.width * scale),
    height: Math.round(box.height * scale),
    color: theme.ink,
    'font-family': 'system-ui, sans-serif',
    role: 'img',
  };
  return xmlElement('svg', attributes, content.join(''));
}
