import type { Facing, Piece, Pose, Rotation, XY } from './model';
import { centredCells, isTetromino, moved, poseCovering, type Shape } from './pieces';
import type { KeyName, Spec } from './spec';
import type { Field } from './stack';

/** Where a turn leads, and the offsets to try, in order. */
export interface RotationRule {
  readonly facing: Facing;
  readonly shape: Shape;
  readonly offsets: readonly XY[] | 'wall-push';
}

/** One state of a piece. */
export interface Form {
  readonly shape: Shape;
  /** Undefined for a piece that never turns. */
  readonly rotations: Readonly<Record<Rotation, RotationRule>> | undefined;
}

export interface PieceRules {
  readonly letter: Piece;
  /** The facings that it can have, clockwise. */
  readonly facings: readonly Facing[];
  readonly forms: Readonly<Record<Facing, Form>>;
  readonly spawn: Pose;
  /** Where it seems to turn about, from its position. A box that is not square turns about no point. */
  readonly pivot: XY | undefined;
  /** Whether it is the tetromino that its letter usually names. `place` then takes it as fumen does. */
  readonly isUsual: boolean;
  readonly colour: string | undefined;
}

/** A spec, worked out for play. */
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

/** The parser and the log's schema let no other letter through. */
export function pieceOf({ byCode, name }: Variant, letter: Piece): PieceRules {
  const piece = byCode[letter.charCodeAt(0)];
  if (!piece) throw new RangeError(`The ${name} rules have no piece ${letter}.`);
  return piece;
}

export function formOf(variant: Variant, { piece, facing }: Pose): Form {
  const { north, east, south, west } = pieceOf(variant, piece).forms;
  // Quicker than a key that varies.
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
