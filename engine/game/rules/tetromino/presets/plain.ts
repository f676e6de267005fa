import type { Spec } from '../spec';

/** The defaults for a rules file that extends nothing: the game of most tutorials. It is not a selectable rule set. */
export const PLAIN: Spec = {
  field: { width: 10, height: 20, visible: 20, ceiling: 'solid' },
  pieces: {
    I: { rows: ['....', 'XXXX', '....', '....'], states: 4 },
    J: { rows: ['X..', 'XXX', '...'], states: 4 },
    L: { rows: ['..X', 'XXX', '...'], states: 4 },
    O: { rows: ['XX', 'XX'], states: 4 },
    S: { rows: ['.XX', 'XX.', '...'], states: 4 },
    T: { rows: ['.X.', 'XXX', '...'], states: 4 },
    Z: { rows: ['XX.', '.XX', '...'], states: 4 },
  },
  spawn: { column: 'centre-left', row: 0, facing: 'north' },
  kicks: {},
  keys: ['left', 'right', 'down', 'cw', 'ccw', 'drop'],
  locks: ['down', 'fall'],
  hold: 'none',
  randomizer: 'uniform',
  spins: 'none',
  ends: { lockOut: 'never', topRows: 0 },
  score: {
    lines: 1,
    spin: 0,
    mini: 0,
    perfect: 0,
    backToBack: 0,
    backToBackPerfect: 0,
    combo: 0,
    softDrop: 0,
    hardDrop: 0,
    linesPerLevel: 0,
    firstLevel: 1,
    level: 'before',
  },
};
