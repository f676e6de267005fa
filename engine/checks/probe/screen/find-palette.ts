// Tells tiles from the background and from the ghost piece.
import { range } from '../shapes';
import { isSameColour, pictureFrom } from './colours';
import type { Colours, GameInput } from './driver';
import { repeated, type Experiments } from './experiments';
import type { MeasuredField } from './find-field';
import type { Steering } from './find-start';
import { waiting, type Palette } from './reading';

/** Games are started until seven pieces have been seen, since each may have a ghost of its own colour. */
const SEEDS = { most: 24, enoughPieces: 7 };
const GHOST_ROWS = 2;
const WIDEST_PIECE = 5;
/** How many ticks a piece at rest is given to lock. */
const LOCK_TICKS = 2;
const MAX_PLAIN_COLOURS = 3;

/** `firstPieces` has a screenshot for each seed from 0, with its first piece in mid-air. */
export async function findPalette(
  lab: Experiments,
  { left, right }: Steering,
  field: MeasuredField,
): Promise<{ palette: Palette; firstPieces: Colours[] } | undefined> {
  const { lattice, press, inAir, descent, pieceRow } = field;
  const { columns, rows } = lattice;
  const toWall = (key: string): GameInput[] =>
    repeated(Math.min(columns - 1, field.mostPresses), { key, frames: press });
  const atWall = async (key: string): Promise<Colours | undefined> =>
    (await lab.record(lattice, inAir, toWall(key))).at(-1);
  const [atLeft, atRight] = [await atWall(left), await atWall(right)];
  if (!atLeft || !atRight) return undefined;
  // While the piece is at one wall, the other half of the field is empty.
  const empty = range(0, columns * rows - 1).map(
    (index) => (index % columns < columns / 2 ? atRight : atLeft)[index] ?? 0,
  );

  // Moving to the wall may have left a trail of another colour, so a plain background's colours are blank in any cell.
  const common = [...new Set(empty)].filter((colour) => empty.filter((each) => each === colour).length > 2);
  const blanks = new Set(common.length <= MAX_PLAIN_COLOURS ? common : []);
  const addBlanks = (shot: Colours | undefined, firstRow: number, lastRow: number, firstColumn = 0): void => {
    for (const index of range(firstRow * columns, (lastRow + 1) * columns - 1))
      if (shot && index % columns >= firstColumn && !isSameColour(shot[index], empty[index]))
        blanks.add(shot[index] ?? 0);
  };
  // A game that redraws only what changes may leave another colour behind the piece than it started with.
  addBlanks((await lab.record(lattice, inAir, repeated(2, descent))).at(-1), 0, pieceRow);
  const blanksWithoutGhost = blanks.size;
  const firstPieces: Colours[] = [];
  const pictures = new Set<string>();
  for (let seed = 0; seed < SEEDS.most && pictures.size < SEEDS.enoughPieces; seed++) {
    // Some games put the ghost in its place only when the piece is moved.
    const [shot = empty, moved] = await lab.record(lattice, inAir, [waiting(0), { key: right, frames: press }], {
      seed,
    });
    for (const each of [shot, moved]) addBlanks(each, rows - GHOST_ROWS, rows - 1);
    firstPieces.push(shot);
    pictures.add(pictureFrom(lattice, { empty, blanks: [] }, shot));
  }
  // A game may always begin with the same piece. The other ghosts show beside that one, once it has locked at a wall.
  if (blanks.size > blanksWithoutGhost && pictures.size < SEEDS.enoughPieces) {
    const toSecond = [...inAir, ...toWall(left), ...repeated(rows - pieceRow + LOCK_TICKS, descent), ...toWall(right)];
    for (const seed of range(1, SEEDS.enoughPieces))
      addBlanks((await lab.record(lattice, toSecond, [waiting(0)], { seed }))[0], rows - 1, rows - 1, WIDEST_PIECE);
  }
  return { palette: { empty, blanks: [...blanks] }, firstPieces };
}
