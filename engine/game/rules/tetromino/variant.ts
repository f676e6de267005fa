import type { Facing, Piece, Pose, Rotation, XY } from './model';
import { centredCells, isTetromino, moved, poseCovering, type Shape } from './pieces';
import type { KeyName, Spec } from './spec';
import type { Field } from './stack';

/** The result of a rotation, and the offsets to try, in order. */
export interface RotationRule {
  readonly facing: Facing;
  readonly shape: Shape;
  readonly offsets: readonly XY[] | 'wall-push';
}

/** One state of a piece. */
export interface Form {
  readonly shape: Shape;
  /** Undefined for a piece that cannot rotate. */
  readonly rotations: Readonly<Record<Rotation, RotationRule>> | undefined;
}

export interface PieceRules {
  readonly letter: Piece;
  /** The facings that it can have, clockwise. */
  readonly facings: readonly Facing[];
  readonly forms: Readonly<Record<Facing, Form>>;
  readonly spawn: Pose;
  /** The centre of rotation, relative to the piece's position. Undefined if the box is not square. */
  readonly pivot: XY | undefined;
  /** True if it has the standard shape for its letter. `place` then uses fumen's coordinates. */
  readonly isUsual: boolean;
  readonly colour: string | undefined;
}

/** A compiled `Spec`. */
export interface Variant {
  readonly name: string;
  readonly spec: Spec;
  readonly field: Field;
  /** In alphabetical order. */
  readonly letters: string;
  readonly pieces: ReadonlyMap<Piece, PieceRules>;
  /** The same pieces by their letters' codes, which is quicker to look up. */
  readonly byCode: readonly (PieceRules | undefined)[];
  readonly has: Readonly<Record<KeyName | 'fall', boolean>>;
  /** Whether runs of clears are counted, for combos or back-to-backs. */
  readonly hasChains: boolean;
}

/** Never throws in practice, since the parser and the log's schema reject unknown letters. */
export function pieceOf({ byCode, name }: Variant, letter: Piece): PieceRules {
  const piece = byCode[letter.charCodeAt(0)];
  if (!piece) throw new RangeError(`The ${name} rules have no piece ${letter}.`);
  return piece;
}

export function formOf(variant: Variant, { piece, facing }: Pose): Form {
  const { north, east, south, west } = pieceOf(variant, piece).forms;
  // Faster than a computed property access.
  return facing === 'north' ? north : facing === 'east' ? east : facing === 'south' ? south : west;
}

export function cellsAt(variant: Variant, pose: Pose): XY[] {
  return moved(formOf(variant, pose).shape, pose.x, pose.y);
}

/** The cells that `place` means: a usual tetromino's by its centre as in fumen, and any other piece's by its position. */
export function placedCells(variant: Variant, pose: Pose): XY[] {
  const { piece } = pose;
  const isUsual = isTetromino(piece) && pieceOf(variant, piece).isUsual;
  return isUsual ? centredCells({ ...pose, piece }) : cellsAt(variant, pose);
}

/** The inverse of `placedCells`, for cells that the piece can cover. */
export function placingOn(variant: Variant, pose: Pick<Pose, 'piece' | 'facing'>, cells: Shape): Pose {
  return poseCovering(pose, cells, (facing) => placedCells(variant, { piece: pose.piece, facing, x: 0, y: 0 }));
}
