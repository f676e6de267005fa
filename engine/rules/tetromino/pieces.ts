import type { Facing, Piece, Pose, Turn, XY } from './model';

export const PIECES: readonly Piece[] = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'];
export const PIECE_LETTERS = PIECES.join('');
export const FACINGS: readonly Facing[] = ['north', 'east', 'south', 'west'];
export const NEXT_SHOWN = 5;

/** Offsets from a piece's position, sorted by x and then y. */
export type Shape = readonly XY[];
export type Shapes = Readonly<Record<Piece, Readonly<Record<Facing, Shape>>>>;

export function isPiece(letter: string): letter is Piece {
  return letter.length === 1 && PIECE_LETTERS.includes(letter);
}

export function facingAfter(facing: Facing, turn: Turn): Facing {
  return FACINGS[(FACINGS.indexOf(facing) + (turn === 'cw' ? 1 : 3)) % 4] ?? facing;
}

/** The four facings of a shape that turns about `[px, py]`. */
export function turnedAbout(north: Shape, [px, py]: XY = [0, 0]): Record<Facing, Shape> {
  const sorted = (shape: Shape): Shape => shape.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  // `| 0` keeps the offsets small integers, and never -0.
  const turn = (shape: Shape): Shape => sorted(shape.map(([x, y]) => [(px + y - py) | 0, (py - x + px) | 0]));
  const east = turn(north);
  const south = turn(east);
  return { north: sorted(north), east, south, west: turn(south) };
}

/** Each piece turned about its centre cell, as fumen has them. `place` uses these under any rules. */
// prettier-ignore
export const CENTRED_SHAPES: Shapes = {
  I: turnedAbout([[-1, 0], [0, 0], [1, 0], [2, 0]]),
  J: turnedAbout([[-1, 0], [0, 0], [1, 0], [-1, 1]]),
  L: turnedAbout([[-1, 0], [0, 0], [1, 0], [1, 1]]),
  O: turnedAbout([[0, 0], [1, 0], [0, 1], [1, 1]]),
  S: turnedAbout([[-1, 0], [0, 0], [0, 1], [1, 1]]),
  T: turnedAbout([[-1, 0], [0, 0], [1, 0], [0, 1]]),
  Z: turnedAbout([[-1, 1], [0, 1], [0, 0], [1, 0]]),
};

export function moved(shape: Shape, dx: number, dy: number): XY[] {
  return shape.map((cell) => [cell[0] + dx, cell[1] + dy]);
}

export function cellsOf(shapes: Shapes, { piece, facing, x, y }: Pose): XY[] {
  return moved(shapes[piece][facing], x, y);
}
