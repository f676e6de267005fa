import { msg } from '../../../../core';
import type { Definition } from '../definition';
import type { RotationKicks } from '../spec';
import { PLAIN } from './plain';

/** The Super Rotation System's kicks for J, L, S, T and Z, by the facing that the turn starts from. */
// prettier-ignore
export const SRS: Readonly<Record<'cw' | 'ccw', RotationKicks>> = {
  cw: {
    north: [[-1, 0], [-1,  1], [0, -2], [-1, -2]],
    east:  [[ 1, 0], [ 1, -1], [0,  2], [ 1,  2]],
    south: [[ 1, 0], [ 1,  1], [0, -2], [ 1, -2]],
    west:  [[-1, 0], [-1, -1], [0,  2], [-1,  2]],
  },
  ccw: {
    north: [[ 1, 0], [ 1,  1], [0, -2], [ 1, -2]],
    east:  [[ 1, 0], [ 1, -1], [0,  2], [ 1,  2]],
    south: [[-1, 0], [-1,  1], [0, -2], [-1, -2]],
    west:  [[-1, 0], [-1, -1], [0,  2], [-1,  2]],
  },
};

export const GUIDELINE: Definition = {
  name: 'guideline',
  description: msg('vocabulary.guideline'),
  starter: [
    'board',
    '|XXXX......|',
    '|XXX...XXXX|',
    '|XXXX.XXXXX|',
    'queue TIO',
    ['cw, down max, cw, drop', msg('vocabulary.spinRemark')],
    'expect lines 2',
  ],
  spec: {
    ...PLAIN,
    field: { width: 10, height: 40, visible: 20, ceiling: 'solid' },
    pieces: { ...PLAIN.pieces, O: { rows: ['XX', 'XX'], states: 4, origin: [0, 1] } },
    spawn: { column: 'centre-left', row: -2, facing: 'north' },
    // prettier-ignore
    kicks: {
      I: {
        cw: {
          north: [[-2, 0], [ 1, 0], [-2, -1], [ 1,  2]],
          east:  [[-1, 0], [ 2, 0], [-1,  2], [ 2, -1]],
          south: [[ 2, 0], [-1, 0], [ 2,  1], [-1, -2]],
          west:  [[ 1, 0], [-2, 0], [ 1, -2], [-2,  1]],
        },
        ccw: {
          north: [[-1, 0], [ 2, 0], [-1,  2], [ 2, -1]],
          east:  [[ 2, 0], [-1, 0], [ 2,  1], [-1, -2]],
          south: [[ 1, 0], [-2, 0], [ 1, -2], [-2,  1]],
          west:  [[-2, 0], [ 1, 0], [-2, -1], [ 1,  2]],
        },
      },
      JLSTZ: SRS,
    },
    locks: [],
    hold: 'once',
    randomizer: 'bag',
    spins: 't-spin',
    ends: { lockOut: 'whole', topRows: 0 },
    score: {
      lines: [0, 100, 300, 500, 800],
      spin: [400, 800, 1200, 1600],
      mini: [100, 200, 400],
      perfect: [0, 800, 1200, 1800, 2000],
      backToBack: 50,
      backToBackPerfect: 3200,
      combo: 50,
      softDrop: 1,
      hardDrop: 2,
      linesPerLevel: 10,
      firstLevel: 1,
      level: 'before',
    },
  },
};
