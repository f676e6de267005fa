import type { Place } from '../../../engine/core';
import type { SvgShape } from '../../../engine/game';

interface Drawn {
  readonly node: SVGElement;
  shape: SvgShape;
}

/** Keeps an `<svg>` showing a list of shapes, and touches only the nodes and attributes that changed. */
export class ShapeLayer {
  private readonly drawn = new Map<string, Drawn>();
  private readonly places = new WeakMap<EventTarget, Place>();

  constructor(readonly root: SVGSVGElement) {}

  placeOf(target: EventTarget | null): Place | undefined {
    return target ? this.places.get(target) : undefined;
  }

  draw(shapes: readonly SvgShape[]): void {
    const wanted = new Set(shapes.map(({ key }) => key));
    for (const [key, { node }] of this.drawn) {
      if (wanted.has(key)) continue;
      node.remove();
      this.drawn.delete(key);
    }
    let next = this.root.firstChild;
    for (const shape of shapes) {
      const node = this.update(shape);
      if (node === next) next = node.nextSibling;
      else this.root.insertBefore(node, next);
    }
  }

  private update(shape: SvgShape): SVGElement {
    const known = this.drawn.get(shape.key);
    const node = known?.node ?? document.createElementNS('http://www.w3.org/2000/svg', shape.tag);
    const old = known?.shape.attributes ?? {};
    for (const name of Object.keys(old)) if (!(name in shape.attributes)) node.removeAttribute(name);
    for (const [name, value] of Object.entries(shape.attributes))
      if (old[name] !== value) node.setAttribute(name, String(value));
    if (shape.text !== known?.shape.text) node.textContent = shape.text ?? '';
    if (shape.place) this.places.set(node, shape.place);
    this.drawn.set(shape.key, { node, shape });
    return node;
  }
}
