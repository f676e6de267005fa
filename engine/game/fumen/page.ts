import type { Facing, Pose as AnyPose, Tetromino } from '../rules/tetromino/model';
import { centredCells } from '../rules/tetromino/pieces';
import { guideline } from '../rules/tetromino/presets';

export type FumenPose = AnyPose<Tetromino>;

/** The field that pages are read into. */
export const FIELD = guideline.variant.field;

export const FUMEN_HEIGHT = 23;

export const ROTATIONS = { north: 'spawn', east: 'right', south: 'reverse', west: 'left' } as const satisfies Record<
  Facing,
  string
>;

export const FLAGS = ['no lock', 'rise', 'mirror', 'classic colours'] as const;
export type Flag = (typeof FLAGS)[number];

/** The parts of a page that no statement can express. They are stored in the page's marker comment. */
export interface Extras {
  readonly flags: readonly Flag[];
  /** The row below the floor. */
  readonly garbage?: string;
}

/** A fumen page in Mino's terms. */
export interface FumenPage extends Extras {
  /** Top row first, without the piece. */
  readonly rows: readonly string[];
  readonly pose?: FumenPose;
  readonly comment: string;
}

/** Whether the piece lies within fumen's own field. */
export function isInFumen(pose: FumenPose): boolean {
  return centredCells(pose).every(([x, y]) => x >= 0 && x < FIELD.width && y >= 0 && y < FUMEN_HEIGHT);
}
