// One piece's rules, compiled for bitboards.
//
// A piece is found by its facing and the bottom left corner of its cells, so that facings of one shape line up. Each
// facing and x is a *column*. A column's heights are cut into *bands*, and a band of a column is one *word*, with its
// lowest height in the highest bit. A piece then falls the way that a carry runs.
import type { Facing, Piece, Pose, Rotation, Stack, XY } from '../model';
import { offsetsAt } from '../moves';
import { boundsOf, FACINGS, isSameShape, moved, ROTATIONS, type Shape } from '../pieces';
import type { Field } from '../stack';
import { pieceOf, type PieceRules, type Variant } from '../variant';

/**
 * The number of heights in a word. A piece is at most 8 high, so the rows that it touches from one band fit in 32 bits.
 */
export const BAND = 24;
export const LOWEST = 1 << (BAND - 1);

/** Four cells of a shape, which are tested together. If fewer are left, one is repeated. */
type Quad = Readonly<Record<`${'a' | 'b' | 'c' | 'd'}${'x' | 'y'}`, number>>;

/** One facing of the piece. */
export interface Frame {
  readonly facing: Facing;
  /** Its cells, relative to their bottom left corner. */
  readonly shape: Shape;
  readonly quads: readonly Quad[];
  /** That corner, relative to the piece's position. */
  readonly corner: XY;
  /** Its column for x = 0, and how many it has. */
  readonly first: number;
  readonly count: number;
  /** The `first` of the earliest facing that has the same shape. */
  readonly twin: number;
}

export interface Kick {
  readonly column: number;
  readonly dy: number;
  /** The state's `rotationMisses` after it. */
  readonly misses: number;
}

export interface RotationTable {
  readonly turn: Rotation;
  /** In the order tried. Kicks that would go through a wall are omitted. */
  readonly kicks: readonly Kick[];
}

/** A kick in the form that the flood fill uses: a node in a linked list of all of a column's rotations. */
export interface Jump {
  /** The target word, relative to the start of the current band, and the change in height. */
  readonly word: number;
  readonly rise: number;
  readonly isFirst: boolean;
  readonly next: Jump | undefined;
  readonly nextRotation: Jump | undefined;
}

export interface Layout {
  readonly variant: Variant;
  readonly piece: Piece;
  readonly frames: readonly Frame[];
  /**
   * The number of words in a band. Empty columns surround each facing, and empty bands the field, so that moves need no
   * bounds checks.
   */
  readonly stride: number;
  /** Where the piece fits in an empty field. */
  readonly inside: Int32Array;
  /** By column. */
  readonly turns: readonly (readonly RotationTable[])[];
  readonly jumps: readonly (Jump | undefined)[];
}

/** Where a piece is, in a layout's terms. */
export interface Spot {
  readonly column: number;
  readonly y: number;
}

/** A stack as bits: for each band and x, the 32 rows from the band's lowest, which is the highest bit. */
export interface Tiles {
  readonly words: Int32Array;
  readonly height: number;
}

export function bandsOf(rows: number): number {
  return Math.ceil(rows / BAND);
}

export function wordAt(stride: number, column: number, y: number): number {
  return (Math.floor(y / BAND) + 1) * stride + column;
}

export function bitAt(y: number): number {
  return LOWEST >> ((y + BAND) % BAND);
}

export function tilesOf({ width, top }: Field, stack: Stack): Tiles {
  const words = new Int32Array(bandsOf(top) * width);
  for (let band = 0; band * BAND < stack.length; band++) {
    const rows = stack.slice(band * BAND, band * BAND + 32);
    for (let x = 0; x < width; x++) {
      let word = 0;
      for (let y = 0; y < rows.length; y++) if (rows[y]?.charAt(x) !== '.') word |= 1 << (31 - y);
      words[band * width + x] = word;
    }
  }
  return { words, height: stack.length };
}

function quadsOf(shape: Shape): Quad[] {
  return shape.flatMap((a, index) => {
    const [b = a, c = a, d = a] = shape.slice(index + 1);
    return index % 4 === 0 ? { ax: a[0], ay: a[1], bx: b[0], by: b[1], cx: c[0], cy: c[1], dx: d[0], dy: d[1] } : [];
  });
}

function framesOf({ width }: Field, { facings, forms }: PieceRules): Frame[] {
  const firstOf = (index: number): number => 1 + index * (width + 1);
  return facings.map((facing, index) => {
    const { shape } = forms[facing];
    const { left, right, bottom } = boundsOf(shape);
    return {
      facing,
      shape: moved(shape, -left, -bottom),
      quads: quadsOf(moved(shape, -left, -bottom)),
      corner: [left, bottom],
      first: firstOf(index),
      count: Math.max(0, width - (right - left)),
      twin: firstOf(facings.findIndex((other) => isSameShape(forms[other].shape, shape))),
    };
  });
}

/** A wall push depends only on the column, so here it is a table like any other. */
function rotationsFrom(
  variant: Variant,
  piece: PieceRules,
  frames: readonly Frame[],
  from: Frame,
  x: number,
): RotationTable[] {
  return ROTATIONS.flatMap((turn) => {
    const turning = variant.has[turn] ? piece.forms[from.facing].rotations?.[turn] : undefined;
    const to = frames.find(({ facing }) => facing === turning?.facing);
    if (!turning || !to) return [];
    const isHalfTurn = Math.abs(FACINGS.indexOf(to.facing) - FACINGS.indexOf(from.facing)) === 2;
    const kicks = offsetsAt(variant.field, turning, x - from.corner[0]).flatMap((offset, index) => {
      const toX = x + offset[0] + to.corner[0] - from.corner[0];
      const dy = offset[1] + to.corner[1] - from.corner[1];
      return toX >= 0 && toX < to.count ? { column: to.first + toX, dy, misses: isHalfTurn ? 0 : index } : [];
    });
    return { turn, kicks };
  });
}

function jumpsOf(tables: readonly RotationTable[], stride: number): Jump | undefined {
  let next: Jump | undefined;
  for (const { kicks } of tables.toReversed()) {
    const nextRotation = next;
    for (const kick of kicks.toReversed()) {
      const [word, rise] = kick.dy < 0 ? [kick.column - stride, kick.dy + BAND] : [kick.column, kick.dy];
      next = { word, rise, isFirst: kick === kicks[0], next, nextRotation };
    }
  }
  return next;
}

function compileLayout(variant: Variant, piece: PieceRules): Layout {
  const { field } = variant;
  const frames = framesOf(field, piece);
  const stride = 1 + frames.length * (field.width + 1);
  const inside = new Int32Array((bandsOf(field.top) + 2) * stride);
  const turns = Array.from({ length: stride }, (): RotationTable[] => []);
  for (const frame of frames) {
    const heights = field.top - boundsOf(frame.shape).top;
    for (let x = 0; x < frame.count; x++) {
      turns[frame.first + x] = rotationsFrom(variant, piece, frames, frame, x);
      for (let y = 0; y < heights; y += BAND)
        inside[wordAt(stride, frame.first + x, y)] = 2 * LOWEST - bitAt(Math.min(heights - y, BAND) - 1);
    }
  }
  return {
    variant,
    piece: piece.letter,
    frames,
    stride,
    inside,
    turns,
    jumps: turns.map((tables) => jumpsOf(tables, stride)),
  };
}

const layouts = new WeakMap<PieceRules, Layout>();

/** Compiled when it is first asked for, since most games never search. */
export function layoutOf(variant: Variant, letter: Piece): Layout {
  const piece = pieceOf(variant, letter);
  const layout = layouts.get(piece) ?? compileLayout(variant, piece);
  layouts.set(piece, layout);
  return layout;
}

export function spotOf({ frames }: Layout, { facing, x, y }: Pose): Spot {
  const { first = 0, corner = [0, 0] } = frames[FACINGS.indexOf(facing) % frames.length] ?? {};
  return { column: first + x + corner[0], y: y + corner[1] };
}

/** Each pose that covers just these cells, which lie in the field and are sorted as shapes are. */
export function posesOn({ piece, frames }: Layout, cells: Shape): Pose[] {
  const { left, bottom } = boundsOf(cells);
  return frames
    .filter(({ shape }) => isSameShape(shape, cells))
    .map(({ facing, corner }) => ({ piece, facing, x: left - corner[0], y: bottom - corner[1] }));
}
