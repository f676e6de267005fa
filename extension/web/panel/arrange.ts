// Applies the layouts that engine/editor/panel/layout.ts chooses.
import { layoutOfBoard, layoutOfFigures, type Room } from '../../../engine/editor';
import type { BoardFigure } from './figure';

const BOTTOM_MARGIN = 10;
/** A row of buttons for a finger, with the gap above it. */
const TOUCH_ROW = 50;
const touch = matchMedia('(pointer: coarse)');

/** The room from the top of an element to the bottom of the panel, unscrolled. */
function roomAt(element: HTMLElement): Room {
  const panel = element.closest('#panel') ?? document.body;
  const top = element.getBoundingClientRect().top - panel.getBoundingClientRect().top + panel.scrollTop;
  return { width: element.clientWidth, height: panel.clientHeight - top - BOTTOM_MARGIN };
}

/** `reserve` is the height to leave under them. */
export function arrangeFigures(parent: HTMLElement, figures: readonly BoardFigure[], reserve: number): void {
  const { width, height } = roomAt(parent);
  const { columns, scale } = layoutOfFigures(
    { width, height: height - reserve },
    figures.flatMap(({ drawing }) => drawing ?? []),
  );
  parent.style.setProperty('--columns', String(columns));
  for (const figure of figures) figure.resize(scale, width / columns);
}

export function arrangeBoard(stage: HTMLElement, figure: BoardFigure): void {
  const { drawing } = figure;
  if (!drawing) return;
  const room = roomAt(stage);
  const { words, scale } = layoutOfBoard(room, drawing, touch.matches ? TOUCH_ROW : undefined);
  const [x, y] = drawing.freeCorner ?? [0, 0];
  stage.className = words;
  stage.style.setProperty('--room', `${room.height}px`);
  stage.style.setProperty('--corner-left', `${(x - drawing.box.x) * scale}px`);
  stage.style.setProperty('--corner-top', `${(y - drawing.box.y) * scale}px`);
  figure.resize(scale);
}
