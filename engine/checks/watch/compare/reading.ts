// One way to read a variable as a board, and how well that has followed the game.
import { BOARD_NAMES } from '../../prints';
import {
  columnCountOf,
  columnOf,
  cropped,
  readPicture,
  rowCountOf,
  rowOf,
  similarity,
  tilesIn,
  withLines,
  type Picture,
  type Placement,
  type Table,
  type Values,
} from '../../shared';
import type { Held } from '../variables/find';
import type { Course, Moment } from './course';

/** A list may be a row short for a moment, while a line is taken out. */
function padded(table: Table, placement: Placement, { listed: [listed = ''], are }: Values): Table {
  const empty = are === 'empty' ? listed : `not ${listed}`;
  const rowAt = (row: number): string[] =>
    Array.from(
      { length: placement.left + columnCountOf(placement) },
      (_, column) => table[row]?.cells[column] ?? empty,
    );
  return Array.from({ length: placement.top + rowCountOf(placement) }, (_, row) => ({ cells: rowAt(row) }));
}

/** With less proof than this, a reading may have matched by chance alone. */
export const SOME_PROOF = 0.5;

export class Reading {
  /** About how many boards it has got right, and a little for how usual it is. */
  score: number;
  /** The same, with nothing but the right boards counted. */
  proof = 0;
  /** Whether the last board that it saw is one of the game's. */
  isMatching = false;
  hasSeenTiles = false;
  hasChanged = false;
  /** Whether the variable has the size of this board, and so nothing else in it. */
  readonly isExact: boolean;
  readonly isNamed: boolean;
  /** Whether it lies where the judge's picture has it, in a 10×10. */
  readonly isAsStated: boolean;
  readonly name: string;
  /** The moments that it may have been at, when it last matched. */
  private moments: readonly Moment[];
  private last: Picture | undefined;
  private misses = 0;

  /** `placement` starts as the lines that every program has, and takes in the others at the first match. */
  constructor(
    { name, table }: Held,
    readonly course: Course,
    public placement: Placement,
    readonly values: Values,
  ) {
    const { shape } = course;
    const { floor, isMirrored, top, left } = placement;
    const [rows, columns] = [table.length, table[0]?.cells.length ?? 0];
    const whole = withLines(placement, shape.lines);
    const hasRoom = readPicture(table, whole, values) !== undefined;
    const isUsual = floor === shape.floor && !isMirrored;
    const toEdge = {
      bottom: rows - top - rowCountOf(placement),
      right: columns - left - columnCountOf(placement),
      top,
      left,
    };
    this.name = name;
    this.moments = [course.start];
    this.isNamed = BOARD_NAMES[shape.grid.name]?.test(name) ?? false;
    this.isExact = hasRoom && rows * columns === shape.lanes * shape.lines;
    this.isAsStated =
      hasRoom && isUsual && top + left === shape.lanes + shape.lines - shape.coreLines && top * left === 0;
    if (this.isExact) this.placement = whole;
    const signs = [
      [0.6, hasRoom],
      [0.5, this.isNamed],
      // To take one value for the tile is to be blind to all others, and so never wrong.
      [0.5, values.are === 'empty'],
      [0.2, this.isAsStated],
      [0.1, toEdge[floor] === 0],
      [0.04, (floor === 'bottom' || floor === 'top' ? left : top) === 0],
      [0.03, floor === 'bottom' || floor === 'right'],
      [0.02, !isMirrored],
      [0.01, floor === shape.floor],
      [0.01, course.drawn === 'stack'],
    ] as const;
    this.score = signs.reduce((sum, [weight, holds]) => sum + (holds ? weight : 0), 0);
  }

  get cells(): number {
    return this.placement.lanes * this.placement.lines;
  }

  /** Where each of the board's cells lies in the table. */
  placeOf(at: number): { row: number; column: number } {
    const { placement } = this;
    return { row: placement.top + rowOf(placement, at), column: placement.left + columnOf(placement, at) };
  }

  pictureIn(table: Table): Picture {
    const { placement, values } = this;
    return (
      readPicture(table, placement, values) ?? readPicture(padded(table, placement, values), placement, values) ?? ''
    );
  }

  see(table: Table): void {
    const picture = this.pictureIn(table);
    if (picture === this.last) return;
    const matches = this.course.showing(picture, this.cells);
    const next = matches.filter(({ index, drop }) =>
      this.moments.some((last) => last.index < index && drop <= last.drop + 1),
    );
    const [moment] = (this.moments = next.length > 0 ? next : matches.length > 0 ? matches : this.moments);
    this.hasChanged ||= this.last !== undefined;
    this.last = picture;
    this.isMatching = matches.length > 0;
    this.hasSeenTiles ||= picture !== '';
    if (!this.isMatching) return this.miss(picture);
    if (picture === '' || !moment) return;
    if (this.proof === 0) this.widen(table, moment);
    // Further into a game there are more boards to match by chance, and a board with more tiles is less likely to.
    const tiles = tilesIn(picture).length;
    const bits = Math.min(tiles, this.cells / 4) + 2 - Math.log2(moment.drop + 1);
    const gain = next.length > 0 ? 1 : Math.min(1, Math.max(0.05, bits / 6));
    this.proof += gain;
    this.score += gain + Math.min(tiles, 12) / 100;
  }

  /** Of readings that all fail, the one that comes nearest is the fairest to show. */
  private miss(picture: Picture): void {
    const next = this.course.moments[(this.moments[0]?.index ?? 0) + 1]?.picture ?? '';
    if (this.misses++ < 2) this.score += 0.1 * similarity(picture, next) - 0.15;
  }

  /** A light zone is there whole or not at all, where a game keeps as many hidden rows as it likes. */
  private widen(table: Table, { picture }: Moment): void {
    const { lines: most, lanes, grid } = this.course.shape;
    for (let lines = most; lines > (grid.upward ? this.placement.lines : most - 1); lines--) {
      const wider = withLines(this.placement, lines);
      if (readPicture(table, wider, this.values) !== cropped(picture, lanes * lines)) continue;
      this.placement = wider;
      this.last = this.pictureIn(table);
      return;
    }
  }
}
