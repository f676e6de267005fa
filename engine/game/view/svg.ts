import { widthOf, type Say, type Scene } from '../../core';
import { drawingOf, type SvgDrawing } from './drawing';
import type { Theme } from './palette';
import { factsText } from './scene';
import { CELL, cornerOf, label, type SvgShape } from './shape';
import { xmlElement, xmlText } from './xml';

export interface SvgOptions {
  readonly theme: Theme;
  readonly title: string;
  readonly say: Say;
  /** The greatest width and height, in pixels. With this set, the picture is a thumbnail, without the score and other facts. */
  readonly mostSize?: number;
}

const FACTS = { height: 22, characterWidth: 5.8 };
/** The room for the row numbers. */
const LEFT_MARGIN = 1.4 * CELL;
/** Pixels for each unit of the drawing. */
const SCALE = { full: 1.5, readable: 0.85 };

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
    return (
      definition +
      xmlElement('use', { href: `#s${id}`, x: x ?? cx ?? 0, y: y ?? cy ?? 0, ...(transform && { transform }) })
    );
  });
}

/** The panel keeps a fixed margin and lets marks overflow it. An image must enclose them, and needs no other margin. */
function boxAround({ grids, marks }: Scene, { box }: SvgDrawing): SvgDrawing['box'] {
  const corners = grids.flatMap((grid) =>
    marks.flatMap((mark) => (mark.grid === grid.name && !('axis' in mark) ? [cornerOf(grid, mark)] : [])),
  );
  const x = Math.min(-LEFT_MARGIN, ...corners.map(([left]) => left));
  const y = Math.min(box.y, ...corners.map(([, top]) => top));
  const right = Math.max(box.x + box.width, ...corners.map(([left]) => left + CELL));
  const bottom = Math.max(box.y + box.height, ...corners.map(([, top]) => top + CELL));
  return { x, y, width: right - x, height: bottom - y };
}

export function toSvg(scene: Scene, { theme, title, mostSize, say }: SvgOptions): string {
  const full = drawingOf(scene, say);
  const area = boxAround(scene, full);
  const scale = mostSize ? Math.min(1, mostSize / Math.max(area.width, area.height)) : SCALE.full;
  const drawing = scale < SCALE.readable ? drawingOf(scene, say, true) : full;
  const factsLine = factsText(scene, say, ' · ');
  const box = mostSize
    ? area
    : {
        ...area,
        width: Math.max(area.width, widthOf(factsLine) * FACTS.characterWidth - area.x),
        height: area.height + FACTS.height,
      };
  const facts = label('facts', [0, box.y + box.height - 16], factsLine, {
    fill: 'currentColor',
    'font-size': 10,
    'text-anchor': 'start',
  });
  const content = [
    xmlElement('title', {}, xmlText(title)),
    theme.paper ? xmlElement('rect', { ...box, fill: theme.paper }) : '',
    ...(mostSize ? withSharedDefinitions(drawing.shapes) : [...drawing.shapes, facts].map(elementOf)),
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
