// Reads the colours at a lattice's points, from a page's canvases or from its other elements.
import type { Colours, Lattice } from '../../../../checks/probe';
import type { GameWindow } from './virtual-clock';

export const CANVAS_LAYER = 0;
export const ELEMENT_LAYER = 1;

/** What shows through where nothing is drawn. It is a colour that a tile is unlikely to have. */
const BACKDROP = { css: '#6b5f3a', rgb: 0x6b5f3a };
/** A larger element is a container or an overlay, and not a cell. */
const LARGEST_CELL = 100;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Where a canvas's pixels are on the page, inside its border and padding. */
function contentBox(view: GameWindow, canvas: HTMLCanvasElement): Box | undefined {
  if (!canvas.checkVisibility({ visibilityProperty: true })) return undefined;
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const style = view.getComputedStyle(canvas);
  const [left = 0, top = 0, right = 0, bottom = 0] = ['left', 'top', 'right', 'bottom'].map(
    (side) =>
      parseFloat(style.getPropertyValue(`border-${side}-width`)) +
      parseFloat(style.getPropertyValue(`padding-${side}`)),
  );
  return {
    x: x + left + view.scrollX,
    y: y + top + view.scrollY,
    width: width - left - right,
    height: height - top - bottom,
  };
}

function colourOfText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
  return hash >>> 8;
}

/** An image or a character stands for a colour of its own. */
function lookOf(element: Element, style: CSSStyleDeclaration): { rgb: number; alpha: number } {
  const opacity = style.visibility === 'visible' ? Number(style.opacity) : 0;
  const text = element.childElementCount > 0 ? '' : (element.getAttribute('src') ?? element.textContent.trim());
  const colour = element.localName === 'rect' ? style.fill : style.backgroundColor;
  if (text !== '' || style.backgroundImage !== 'none')
    return { rgb: colourOfText(text + style.backgroundImage + colour), alpha: opacity };
  const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [0, 0, 0, 0];
  return { rgb: (red << 16) | (green << 8) | blue, alpha: alpha * opacity };
}

function blend(under: number, over: number, alpha: number): number {
  const channel = (shift: number): number =>
    (((under >> shift) & 255) * (1 - alpha) + ((over >> shift) & 255) * alpha) << shift;
  return channel(16) | channel(8) | channel(0);
}

function elementColours(view: GameWindow, { x, y, dx, dy, columns, rows }: Lattice): Colours {
  const colours = new Int32Array(columns * rows).fill(BACKDROP.rgb);
  const [originX, originY] = [x - view.scrollX, y - view.scrollY];
  for (const element of view.document.querySelectorAll('body *')) {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const [firstColumn, endColumn] = [
      Math.max(0, Math.ceil((left - originX) / dx)),
      Math.min(columns, Math.ceil((right - originX) / dx)),
    ];
    const [firstRow, endRow] = [
      Math.max(0, Math.ceil((top - originY) / dy)),
      Math.min(rows, Math.ceil((bottom - originY) / dy)),
    ];
    if (width > LARGEST_CELL || height > LARGEST_CELL || firstColumn >= endColumn || firstRow >= endRow) continue;
    const { rgb, alpha } = lookOf(element, view.getComputedStyle(element));
    for (let row = firstRow; alpha > 0 && row < endRow; row++)
      for (let index = row * columns + firstColumn; index < row * columns + endColumn; index++)
        colours[index] = blend(colours[index] ?? 0, rgb, alpha);
  }
  return colours;
}

export class PageScreen {
  private readonly pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  private knownBoxes: (Box | undefined)[] | undefined;

  /** Laying out a page is slow, so with `isLayoutFixed` the canvases are taken to be where they were the last time. */
  colours(view: GameWindow, lattice: Lattice, isLayoutFixed: boolean): Colours {
    const { pen } = this;
    if (lattice.layer === ELEMENT_LAYER || !pen) return elementColours(view, lattice);
    const canvases = [...view.document.getElementsByTagName('canvas')];
    const known = isLayoutFixed && this.knownBoxes?.length === canvases.length ? this.knownBoxes : undefined;
    const boxes = known ?? canvases.map((canvas) => contentBox(view, canvas));
    this.knownBoxes = isLayoutFixed ? boxes : undefined;

    // Shrinking a canvas without smoothing picks the pixel at the middle of each cell.
    const { x, y, dx, dy, columns, rows } = lattice;
    if (pen.canvas.width !== columns || pen.canvas.height !== rows)
      Object.assign(pen.canvas, { width: columns, height: rows });
    Object.assign(pen, { imageSmoothingEnabled: false, fillStyle: BACKDROP.css }).fillRect(0, 0, columns, rows);
    for (const [index, canvas] of canvases.entries()) {
      const box = boxes[index];
      if (box && canvas.width * canvas.height > 0)
        pen.drawImage(canvas, (box.x - x) / dx + 0.495, (box.y - y) / dy + 0.495, box.width / dx, box.height / dy);
    }
    return new Int32Array(pen.getImageData(0, 0, columns, rows).data.buffer);
  }
}
