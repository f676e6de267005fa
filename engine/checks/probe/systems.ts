// The rotation systems that games copy, and the slips that are made in copying them.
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

/** Arika's games have SRS with I's kicks made alike on both sides. */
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

export type TableSlip = 'y-flipped' | 'x-flipped' | 'negated' | 'wrong-row' | 'wrong-turn' | 'shared-table';

type Lookup = (turn: Rotation, from: Facing) => Offsets;

export function lookupIn(kicks: PieceKicks | undefined): Lookup {
  return (turn, from) => (kicks && kicks !== 'wall-push' && listedOffsets(kicks, turn, from)) || [];
}

export function tableOf(lookup: Lookup): PieceKicks {
  const rows = (turn: Rotation): Record<string, Offsets> =>
    Object.fromEntries(FACINGS.map((from) => [from, lookup(turn, from)]));
  return { cw: rows('cw'), ccw: rows('ccw'), flip: rows('flip') };
}

/** What a table becomes by each slip. */
export function slipsOf(kicks: PieceKicks | undefined): [TableSlip, PieceKicks][] {
  const right = lookupIn(kicks);
  const scaled = (sx: number, sy: number): PieceKicks =>
    tableOf((turn, from) => right(turn, from).map(([x, y]): XY => [x * sx, y * sy]));
  const rowAfter = (cw: number, ccw: number): PieceKicks =>
    tableOf((turn, from) => right(turn, FACINGS[(FACINGS.indexOf(from) + (turn === 'cw' ? cw : ccw)) % 4] ?? from));
  return [
    ['y-flipped', scaled(1, -1)],
    ['x-flipped', scaled(-1, 1)],
    ['negated', scaled(-1, -1)],
    ['wrong-row', rowAfter(1, 3)],
    ['wrong-turn', tableOf((_, from) => right('cw', from))],
    ['shared-table', SRS],
  ];
}
