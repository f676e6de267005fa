import { msg } from '../../../../core';
import type { Definition } from '../definition';
import { PLAIN } from './plain';

export const PIVOT: Definition = {
  name: 'pivot',
  description: msg('vocabulary.pivot'),
  starter: ['queue ITO', 'cw, left max', ['cw', msg('vocabulary.wallRemark')], 'drop', 'expect board', '|IIII......|'],
  spec: {
    ...PLAIN,
    field: { width: 10, height: 40, visible: 20, ceiling: 'solid' },
    pieces: {
      ...PLAIN.pieces,
      I: {
        states: [
          ['....', 'XXXX', '....', '....'],
          ['..X.', '..X.', '..X.', '..X.'],
        ],
        origin: [2, 1],
      },
      O: { states: [['..', 'XX', 'XX']], origin: [1, 1] },
    },
    spawn: { column: 'centre-right', row: -1, facing: 'north' },
    kicks: { IJLOSTZ: 'wall-push' },
    locks: [],
    ends: { lockOut: 'whole', topRows: 0 },
  },
};
