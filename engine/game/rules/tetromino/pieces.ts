import type { Facing, Piece, Pose, Rotation, Tetromino, XY } from './model';

export const FACINGS: readonly Facing[] = ['north', 'east', 'south', 'west'];
export const ROTATIONS: readonly Rotation[] = ['cw', 'ccw', 'flip'];
export const NEXT_SHOWN = 5;

/** Offsets from a piece's position, sorted by x and then y. */
export type Shape = readonly XY[];

export function isTetromino(letter: string): letter is Tetromino {
  return letter.length === 1 && 'IJLOSTZ'.includes(letter);
}

export function sorted(cells: readonly XY[]): Shape {
  return cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** The four facings of a shape that rotates about its cell (0, 0). */
function facingsOf(north: Shape): Record<Facing, Shape> {
  // Subtracting from 0 negates without making -0.
  const rotate = (shape: Shape): Shape => sorted(shape.map((cell) => [cell[1], 0 - cell[0]]));
  const east = rotate(north);
  const south = rotate(east);
  return { north: sorted(north), east, south, west: rotate(south) };
}

/** Each tetromino rotated about its centre cell, as in fumen. `place` uses these shapes under any rules. */
// prettier-ignore
export const CENTRED_SHAPES: Readonly<Record<Tetromino, Readonly<Record<Facing, Shape>>>> = {
  I: facingsOf([[-1, 0], [0, 0], [1, 0], [2, 0]]),
  J: facingsOf([[-1, 0], [0, 0], [1, 0], [-1, 1]]),
  L: facingsOf([[-1, 0], [0, 0], [1, 0], [1, 1]]),
  O: facingsOf([[0, 0], [1, 0], [0, 1], [1, 1]]),
  S: facingsOf([[-1, 0], [0, 0], [0, 1], [1, 1]]),
  T: facingsOf([[-1, 0], [0, 0], [1, 0], [0, 1]]),
  Z: facingsOf([[-1, 1], [0, 1], [0, 0], [1, 0]]),
};

export function moved(shape: Shape, dx: number, dy: number): XY[] {
  return shape.map((cell) => [cell[0] + dx, cell[1] + dy]);
}

export function centredCells({ piece, facing, x, y }: Pose<Tetromino>): XY[] {
  return moved(CENTRED_SHAPES[piece][facing], x, y);
}

/** True if the shapes are equal apart from their position. */
export function isSameShape(one: Shape, other: Shape): boolean {
  const [from, to] = [one[0], other[0]];
  if (!from || !to || one.length !== other.length) return false;
  return one.every((cell, index) => {
    const counterpart = other[index];
    return counterpart?.[0] === cell[0] + to[0] - from[0] && counterpart[1] === cell[1] + to[1] - from[1];
  });
}

/** The pose that covers these cells, given the piece's shape at each facing. The given facing is preferred. */
export function poseCovering<P extends Piece>(
  { piece, facing: given }: Pick<Pose<P>, 'piece' | 'facing'>,
  cells: Shape,
  shapeAt: (facing: Facing) => Shape,
): Pose<P> {
  const facing = [given, ...FACINGS].find((each) => isSameShape(shapeAt(each), cells)) ?? given;
  const [to, from] = [boundsOf(cells), boundsOf(shapeAt(facing))];
  return { piece, facing, x: to.left - from.left, y: to.bottom - from.bottom };
}

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export function boundsOf(cells: readonly XY[]): Bounds {
  const [xs, ys] = [cells.map((cell) => cell[0]), cells.map((cell) => cell[1])];
  return { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
}
