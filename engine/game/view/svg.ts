import type { Say, Scene } from '../../core';
import { drawingOf } from './drawing';
import type { Theme } from './palette';
import { factsText } from './scene';
import { label, type SvgShape } from './shape';
import { xmlElement, xmlText } from './xml';

export interface SvgOptions {
  readonly theme: Theme;
  readonly title: string;
  readonly say: Say;
  /** In pixels. A picture with a height is a thumbnail, and leaves the score to the text beside it. */
  readonly height?: number;
}

const FACTS_HEIGHT = 22;

function elementOf({ tag, attributes, text = '' }: SvgShape): string {
  return xmlElement(tag, attributes, xmlText(text));
}

/** Defines each kind of cell once. Written out, a full field is more than the 100,000 characters a hover can hold. */
function compactly(shapes: readonly SvgShape[]): string[] {
  const ids = new Map<string, number>();
  return shapes.map((shape) => {
    const { x, y, cx, cy, ...look } = shape.attributes;
    if (shape.tag !== 'rect' && shape.tag !== 'circle') return elementOf(shape);
    const key = JSON.stringify(look);
    const id = ids.get(key) ?? ids.size;
    const definition = ids.has(key) ? '' : xmlElement('defs', {}, xmlElement(shape.tag, { id: `s${id}`, ...look }));
    ids.set(key, id);
    return definition + xmlElement('use', { href: `#s${id}`, x: x ?? cx ?? 0, y: y ?? cy ?? 0 });
  });
}

export function toSvg(scene: Scene, { theme, title, height, say }: SvgOptions): string {
  const drawing = drawingOf(scene, say, height !== undefined);
  const box = { ...drawing.box, height: drawing.box.height + (height ? 0 : FACTS_HEIGHT) };
  const facts = label('facts', [0, box.y + box.height - 16], factsText(scene, say, ' · '), {
    fill: 'currentColor',
    'font-size': 10,
    'text-anchor': 'start',
  });
  const scale = height ? height / box.height : 1.5;
  const content = [
    xmlElement('title', {}, xmlText(title)),
    theme.paper ? xmlElement('rect', { ...box, fill: theme.paper }) : '',
    ...(height ? compactly(drawing.shapes) : [...drawing.shapes, facts].map(elementOf)),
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
