// How large to draw boards, and where the words go. Scales are in pixels for each unit of a drawing.
import type { SvgDrawing } from '../../game';

export interface Room {
  readonly width: number;
  readonly height: number;
}

/** Rather than draw a cell smaller than 16 pixels, the panel scrolls. */
const SCALE = { least: 0.8, comfortable: 1.15, most: 2.1 };
const GAP = 16;
const CAPTION = 40;
const LEAST_WORDS_WIDTH = 165;
/** With this much to spare, words read better beside a board than in its corner. */
const AMPLE_WORDS_WIDTH = 320;
/** What lies under the board and should be seen without scrolling, in each layout. */
const UNDER = { corner: 120, below: 150 };

function scaleIn({ width, height }: Room, box: Room): number {
  return Math.min(width / box.width, Math.max(height / box.height, SCALE.least), SCALE.most);
}

/** Puts the words beside the board, in its free corner, or below it, so that neither is cramped. */
export function layoutOfBoard(
  room: Room,
  { box, freeCorner }: SvgDrawing,
): { words: 'beside' | 'corner' | 'below'; scale: number } {
  const above = (under: number): number =>
    scaleIn(
      {
        ...room,
        height: Math.max(room.height - under, Math.min(room.height - CAPTION, SCALE.comfortable * box.height)),
      },
      box,
    );
  const beside = scaleIn({ ...room, width: room.width - GAP - LEAST_WORDS_WIDTH }, box);
  const [corner, below] = [above(UNDER.corner), above(UNDER.below)];
  const fitsCorner =
    freeCorner && corner >= SCALE.comfortable && room.width - (freeCorner[0] - box.x) * corner >= LEAST_WORDS_WIDTH;
  if (fitsCorner && room.width - beside * box.width < AMPLE_WORDS_WIDTH) return { words: 'corner', scale: corner };
  return beside >= SCALE.least * Math.max(1, 0.85 * below)
    ? { words: 'beside', scale: beside }
    : { words: 'below', scale: below };
}

/** As many boards to a row as leaves them largest. Pairs stay together. */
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
  const arePairs = drawings.length > 2 && drawings.length % 2 === 0;
  return choices
    .filter(({ columns }) => !arePairs || columns % 2 === 0)
    .reduce((best, choice) => (choice.scale >= best.scale ? choice : best), { columns: 1, scale: 0 });
}
