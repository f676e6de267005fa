import { msg } from '../../../../core';
import type { Definition } from '../definition';
import { KEY_NAMES } from '../spec';
import { GUIDELINE, SRS } from './guideline';

export const SRS_PLUS: Definition = {
  name: 'srs-plus',
  description: msg('vocabulary.srsPlus'),
  starter: ['queue TIO', ['flip, drop', msg('vocabulary.flipRemark')], 'garbage 2 9', 'expect tiles 22'],
  spec: {
    ...GUIDELINE.spec,
    // prettier-ignore
    kicks: {
      I: {
        cw: {
          north: [[ 1, 0], [-2, 0], [-2, -1], [ 1,  2]],
          east:  [[-1, 0], [ 2, 0], [-1,  2], [ 2, -1]],
          south: [[ 2, 0], [-1, 0], [ 2,  1], [-1, -2]],
          west:  [[ 1, 0], [-2, 0], [ 1, -2], [-2,  1]],
        },
        ccw: {
          north: [[-1, 0], [ 2, 0], [ 2, -1], [-1,  2]],
          east:  [[-1, 0], [ 2, 0], [-1, -2], [ 2,  1]],
          south: [[-2, 0], [ 1, 0], [-2,  1], [ 1, -2]],
          west:  [[ 1, 0], [-2, 0], [ 1,  2], [-2, -1]],
        },
        flip: { north: [[0, 1]], east: [[1, 0]], south: [[0, -1]], west: [[-1, 0]] },
      },
      JLSTZ: {
        ...SRS,
        flip: {
          north: [[ 0,  1], [ 1,  1], [-1,  1], [ 1, 0], [-1, 0]],
          east:  [[ 1,  0], [ 1,  2], [ 1,  1], [ 0, 2], [ 0, 1]],
          south: [[ 0, -1], [-1, -1], [ 1, -1], [-1, 0], [ 1, 0]],
          west:  [[-1,  0], [-1,  2], [-1,  1], [ 0, 2], [ 0, 1]],
        },
      },
    },
    keys: KEY_NAMES,
  },
};
