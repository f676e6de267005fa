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
  /** In pixels. With this set, the picture is a thumbnail, which leaves out the score and other facts. */
  readonly mostHeight?: number;
}

const FACTS_HEIGHT = 22;
/** Pixels for each unit of the drawing. */
const SCALE = { full: 1.5, thumbnail: 1.1, readable: 0.85 };

function elementOf({ tag, attributes, text = '' }: SvgShape): string {
  return xmlElement(tag, attributes, xmlText(text));
}

/** Defines each kind of cell once. Written out, a full field is more than the 100,000 characters a hover can hold. */
function withSharedDefinitions(shapes: readonly SvgShape[]): string[] {
  const ids = new Map<string, number>();
  return shapes.map((shape) => {
    const { x, y, cx, cy, transform, ...look } = shape.attributes;
    if (shape.tag !== 'rect' && shape.tag !== 'circle') return elementOf(shape);
    const key = JSON.stringify(look);
    const id = ids.get(key) ?? ids.size;
    const definition = ids.has(key) ? '' : xmlElement('defs', {}, xmlElement(shape.tag, { id: `s${id}`, ...look }));
    ids.set(key, id);
    return definition + xmlElement('use', { href: `#s${id}`, x: x ?? cx ?? 0, y: y ?? cy ?? 0, ...(transform && { transform }) });
  });
}

export function toSvg(scene: Scene, { theme, title, mostHeight, say }: SvgOptions): string {
  const full = drawingOf(scene, say);
  const scale = mostHeight ? Math.min(SCALE.thumbnail, mostHeight / full.box.height) : SCALE.full;
  const drawing = scale < SCALE.readable ? drawingOf(scene, say, true) : full;
  const box = { ...drawing.box, height: drawing.box.height + (mostHeight ? 0 : FACTS_HEIGHT) };
  const facts = label('facts', [0, box.y + box.height - 16], factsText(scene, say, ' · '), {
    fill: 'currentColor',
    'font-size': 10,
    'text-anchor': 'start',
  });
  const content = [
    xmlElement('title', {}, xmlText(title)),
    theme.paper ? xmlElement('rect', { ...box, fill: theme.paper }) : '',
    ...(mostHeight ? withSharedDefinitions(drawing.shapes) : [...drawing.shapes, facts].map(elementOf)),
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
