import type { Scene } from '../../../engine/core';
import { CELL, drawingOf, sceneSentences, wrappedSheet, type SvgDrawing, type SvgShape } from '../../../engine/game';
import { create, createSvg, setText, withAttributes } from '../dom';
import { say } from '../words';
import { ShapeLayer } from './shape-layer';

/** A board with a caption. */
export class BoardFigure {
  readonly layer: ShapeLayer;
  readonly root: HTMLElement;
  drawing: SvgDrawing | undefined;
  private scene: Scene | undefined;
  private readonly caption = create('figcaption');

  constructor(selector = '') {
    this.layer = new ShapeLayer(withAttributes(createSvg(`${selector}.board`), { role: 'img' }));
    this.root = create('figure', '', this.caption, this.layer.root);
  }

  show(scene: Scene, caption: string, makeInteractive = (shape: SvgShape): SvgShape => shape): void {
    const { root } = this.layer;
    this.scene = scene;
    this.drawing = drawingOf(scene, say);
    if (root.role === 'img') root.ariaLabel = sceneSentences(scene).map(say).join(' ');
    this.draw({ ...this.drawing, shapes: this.drawing.shapes.map(makeInteractive) });
    this.caption.hidden = caption === '';
    setText(this.caption, caption);
  }

  /** `scale` is in pixels for each unit of the drawing. A sheet of frames wraps to fit in `mostWidth` pixels. */
  resize(scale: number, mostWidth = Infinity): void {
    const { scene, drawing } = this;
    if (!scene || !drawing) return;
    const isWrapped = !drawing.hasBoard && drawing.box.width * scale > mostWidth + 1;
    const shown = isWrapped ? drawingOf(wrappedSheet(scene, mostWidth / scale / CELL - 1), say) : drawing;
    if (!drawing.hasBoard) this.draw(shown);
    const { style, classList } = this.layer.root;
    classList.toggle('sheet', !drawing.hasBoard);
    style.width = `${shown.box.width * scale}px`;
    style.height = `${shown.box.height * scale}px`;
    style.setProperty('--scale', String(scale));
  }

  private draw({ box, shapes }: SvgDrawing): void {
    const { root } = this.layer;
    const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
    if (root.getAttribute('viewBox') !== viewBox) root.setAttribute('viewBox', viewBox);
    this.layer.draw(shapes);
  }
}
