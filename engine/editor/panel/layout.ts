// How large to draw boards, and where the words go. Scales are in pixels for each unit of a drawing.
import type { SvgDrawing } from '../../game';

export interface Room {
  readonly width: number;
  readonly height: number;
}

export interface BoardLayout {
  readonly words: 'beside' | 'corner' | 'below';
  readonly scale: number;
}

/** The panel scrolls rather than draw a cell smaller than 16 pixels. */
const SCALE = { least: 0.8, comfortable: 1.05, most: 2.1 };
/** A sheet of frames wraps rather than draw a cell smaller than 13 pixels. */
const MIN_SHEET_SCALE = 0.65;
const GAP = 16;
const CAPTION = 40;
const MIN_WORDS_WIDTH = 165;
/** A kick's reasons each fit on one line of this width. */
const AMPLE_WORDS_WIDTH = 300;
/** In the `below` layout: the headline above the board, and the five reasons for a kick under it. */
const WORDS_HEIGHT = 160;
/** The legend and the keys, under the board. They get room only once the board has a comfortable size. */
const KEYS_HEIGHT = 104;
/** In the `corner` layout: the phases, the shapes to drop and the legend. */
const UNDER_CORNER = 112;
/** A row of buttons, with the gap above it, when the pointer is a mouse. */
const BUTTON_ROW = 34;

function scaleIn({ width, height }: Room, box: Room): number {
  return Math.min(width / box.width, Math.max(height / box.height, SCALE.least), SCALE.most);
}

/**
 * Puts the words beside the board, in its free corner, or below it, whichever leaves both readable. The choice depends
 * only on sizes, so it stays the same from step to step. `buttonRow` is the height of one row of buttons.
 */
export function layoutOfBoard(room: Room, { box, freeCorner }: SvgDrawing, buttonRow = BUTTON_ROW): BoardLayout {
  const leaving = (width: number, height: number): number =>
    scaleIn({ width: room.width - width, height: room.height - height }, box);
  const beside = leaving(GAP + AMPLE_WORDS_WIDTH, 0);
  const narrowlyBeside = Math.max(
    leaving(GAP + (MIN_WORDS_WIDTH + AMPLE_WORDS_WIDTH) / 2, KEYS_HEIGHT),
    Math.min(leaving(GAP + MIN_WORDS_WIDTH, buttonRow), SCALE.comfortable),
  );
  const below = Math.max(
    leaving(0, WORDS_HEIGHT + buttonRow + KEYS_HEIGHT),
    Math.min(leaving(0, WORDS_HEIGHT + buttonRow), SCALE.comfortable),
  );
  // The shapes to drop and the phases each take a row.
  const corner = leaving(0, Math.max(2 * buttonRow + GAP, UNDER_CORNER));
  const fitsCorner = freeCorner && room.width - (freeCorner[0] - box.x) * corner >= MIN_WORDS_WIDTH;
  if (beside >= Math.max(SCALE.least, 0.8 * (fitsCorner ? corner : below))) return { words: 'beside', scale: beside };
  if (fitsCorner) return { words: 'corner', scale: corner };
  return narrowlyBeside > below ? { words: 'beside', scale: narrowlyBeside } : { words: 'below', scale: below };
}

/** As many figures to a row as leaves them largest. Pairs stay together. */
export function layoutOfFigures(room: Room, drawings: readonly SvgDrawing[]): { columns: number; scale: number } {
  const largest = (side: keyof Room): number => Math.max(1, ...drawings.map(({ box }) => box[side]));
  const box = { width: largest('width'), height: largest('height') };
  const choices = drawings.map((_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(drawings.length / (index + 1))];
    return {
      columns,
      scale: scaleIn({ width: (room.width - GAP * index) / columns, height: room.height / rows - CAPTION }, box),
    };
  });
  const arePairs = drawings.length > 2 && drawings.length % 2 === 0 && drawings.every(({ hasBoard }) => hasBoard);
  const best = choices
    .filter(({ columns }) => !arePairs || columns % 2 === 0)
    .reduce((most, choice) => (choice.scale >= most.scale ? choice : most), { columns: 1, scale: 0 });
  const hasSheet = drawings.some(({ hasBoard }) => !hasBoard);
  return hasSheet && best.scale < MIN_SHEET_SCALE ? { columns: 1, scale: MIN_SHEET_SCALE } : best;
}
