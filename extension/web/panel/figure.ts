import type { Scene } from '../../../engine/core';
import { drawingOf, sceneSentences, type SvgDrawing, type SvgShape } from '../../../engine/game';
import { create, createSvg, setText, withAttributes } from '../dom';
import { say } from '../words';
import { ShapeLayer } from './shape-layer';

/** A board with a caption. */
export class BoardFigure {
  readonly layer: ShapeLayer;
  readonly root: HTMLElement;
  drawing: SvgDrawing | undefined;
  private readonly caption = create('figcaption');

  constructor(selector = '') {
    this.layer = new ShapeLayer(withAttributes(createSvg(`${selector}.board`), { role: 'img' }));
    this.root = create('figure', '', this.caption, this.layer.root);
  }

  show(scene: Scene, caption: string, makeInteractive = (shape: SvgShape): SvgShape => shape): void {
    const { root } = this.layer;
    const { box, shapes } = (this.drawing = drawingOf(scene, say));
    const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
    if (root.getAttribute('viewBox') !== viewBox) root.setAttribute('viewBox', viewBox);
    if (root.role === 'img') root.ariaLabel = sceneSentences(scene).map(say).join(' ');
    this.layer.draw(shapes.map(makeInteractive));
    this.caption.hidden = caption === '';
    setText(this.caption, caption);
  }

  setScale(scale: number): void {
    const { width = 0, height = 0 } = this.drawing?.box ?? {};
    Object.assign(this.layer.root.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  }
}
