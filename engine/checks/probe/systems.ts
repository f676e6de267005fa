// The rotation systems that games copy, and common mistakes in copying them.
import {
  FACINGS,
  GUIDELINE,
  listedOffsets,
  SRS,
  SRS_PLUS,
  type Facing,
  type Offsets,
  type PieceKicks,
  type Rotation,
  type Spec,
  type XY,
} from '../../game';

export interface System {
  readonly name: string;
  readonly kicks: Spec['kicks'];
}

/** Arika's games use SRS with left-right symmetric kicks for I. */
// prettier-ignore
const ARIKA_I: PieceKicks = {
  cw: {
    north: [[-2, 0], [ 1, 0], [ 1,  2], [-2, -1]],
    east:  [[-1, 0], [ 2, 0], [-1,  2], [ 2, -1]],
    south: [[ 2, 0], [-1, 0], [ 2,  1], [-1, -1]],
    west:  [[-2, 0], [ 1, 0], [-2,  1], [ 1, -2]],
  },
  ccw: {
    north: [[ 2, 0], [-1, 0], [-1,  2], [ 2, -1]],
    east:  [[ 2, 0], [-1, 0], [ 2,  1], [-1, -2]],
    south: [[-2, 0], [ 1, 0], [-2,  1], [ 1, -1]],
    west:  [[ 1, 0], [-2, 0], [ 1,  2], [-2, -1]],
  },
};

export const SYSTEMS: readonly System[] = [
  { name: 'SRS', kicks: GUIDELINE.spec.kicks },
  { name: 'SRS+', kicks: SRS_PLUS.spec.kicks },
  { name: 'Arika SRS', kicks: { I: ARIKA_I, JLSTZ: SRS } },
];

export type TableMistake = 'y-flipped' | 'x-flipped' | 'negated' | 'wrong-row' | 'wrong-turn' | 'shared-table';

type Lookup = (rotation: Rotation, from: Facing) => Offsets;

export function lookupIn(kicks: PieceKicks | undefined): Lookup {
  return (rotation, from) => (kicks && kicks !== 'wall-push' && listedOffsets(kicks, rotation, from)) || [];
}

export function tableOf(lookup: Lookup): PieceKicks {
  const rows = (rotation: Rotation): Record<string, Offsets> =>
    Object.fromEntries(FACINGS.map((from) => [from, lookup(rotation, from)]));
  return { cw: rows('cw'), ccw: rows('ccw'), flip: rows('flip') };
}

/** The table that each copying mistake would produce. */
export function miscopiedTables(kicks: PieceKicks | undefined): [TableMistake, PieceKicks][] {
  const right = lookupIn(kicks);
  const scaled = (sx: number, sy: number): PieceKicks =>
    tableOf((rotation, from) => right(rotation, from).map(([x, y]): XY => [x * sx, y * sy]));
  const rowAfter = (cw: number, ccw: number): PieceKicks =>
    tableOf((rotation, from) =>
      right(rotation, FACINGS[(FACINGS.indexOf(from) + (rotation === 'cw' ? cw : ccw)) % 4] ?? from),
    );
  return [
    ['y-flipped', scaled(1, -1)],
    ['x-flipped', scaled(-1, 1)],
    ['negated', scaled(-1, -1)],
    ['wrong-row', rowAfter(1, 3)],
    ['wrong-turn', tableOf((_, from) => right('cw', from))],
    ['shared-table', SRS],
  ];
}
