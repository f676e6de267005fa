// Sound games, as the interpreter in fixtures/games takes them. `shown` is how many rows it draws, and `order` its numbering.
const pairs = (text: string) => text.split(' ').map((pair) => pair.split(',').map(Number));
const byFacing = (...lists: string[]) =>
  Object.fromEntries(['north', 'east', 'south', 'west'].map((facing, index) => [facing, pairs(lists[index])]));

export const BOXES = {
  I: ['....', 'XXXX', '....', '....'],
  J: ['X..', 'XXX', '...'],
  L: ['..X', 'XXX', '...'],
  O: ['XX', 'XX'],
  S: ['.XX', 'XX.', '...'],
  T: ['.X.', 'XXX', '...'],
  Z: ['XX.', '.XX', '...'],
};

/** From the Tetris wiki's page on SRS. */
export const SRS_KICKS = {
  JLSTZ: {
    cw: byFacing('-1,0 -1,1 0,-2 -1,-2', '1,0 1,-1 0,2 1,2', '1,0 1,1 0,-2 1,-2', '-1,0 -1,-1 0,2 -1,2'),
    ccw: byFacing('1,0 1,1 0,-2 1,-2', '1,0 1,-1 0,2 1,2', '-1,0 -1,1 0,-2 -1,-2', '-1,0 -1,-1 0,2 -1,2'),
  },
  I: {
    cw: byFacing('-2,0 1,0 -2,-1 1,2', '-1,0 2,0 -1,2 2,-1', '2,0 -1,0 2,1 -1,-2', '1,0 -2,0 1,-2 -2,1'),
    ccw: byFacing('-1,0 2,0 -1,2 2,-1', '2,0 -1,0 2,1 -1,-2', '1,0 -2,0 1,-2 -2,1', '-2,0 1,0 -2,-1 1,2'),
  },
};

export const TUTORIAL = {
  pieces: BOXES,
  order: 'TJLOSZI',
  kicks: pairs('1,0 -1,0'),
  score: { lines: [0, 100, 300, 500, 800] },
};

export const MODERN = {
  field: { width: 10, height: 40, visible: 20 },
  pieces: BOXES,
  spawn: { row: -2 },
  kicks: SRS_KICKS,
  locks: ['fall'],
  hold: 'once',
  spins: 't-spin',
  ends: { lockOut: 'whole' },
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
  },
};

export const CLASSIC = {
  field: { ceiling: 'open' },
  pieces: {
    ...BOXES,
    I: {
      states: [
        ['....', '....', 'XXXX', '....'],
        ['..X.', '..X.', '..X.', '..X.'],
      ],
      spawn: { row: -2 },
    },
    O: { rows: ['..', 'XX', 'XX'], states: 1 },
    S: {
      states: [
        ['...', '.XX', 'XX.'],
        ['.X.', '.XX', '..X'],
      ],
    },
    Z: {
      states: [
        ['...', 'XX.', '.XX'],
        ['..X', '.XX', '.X.'],
      ],
    },
  },
  spawn: { column: 'centre-right', row: -1, facing: 'south' },
  keys: ['left', 'right', 'down', 'cw', 'ccw'],
  score: { lines: [0, 40, 100, 300, 1200], softDrop: 1, linesPerLevel: 10, level: 'after' },
};

/** It spawns above what it draws, and turns one way. */
export const SKYLINE = {
  field: { ceiling: 'open' },
  pieces: BOXES,
  spawn: { row: -3 },
  keys: ['left', 'right', 'down', 'cw'],
  locks: ['fall'],
  ends: { lockOut: 'part', topRows: 1 },
  score: null,
};

export const PENTOMINOES = {
  field: { width: 13, height: 24 },
  pieces: {
    F: ['.XX', 'XX.', '.X.'],
    P: ['XX', 'XX', 'X.'],
    U: ['X.X', 'XXX', '...'],
    V: ['X.', 'XX'],
    D: { rows: ['XX', '..'], states: 2 },
    Y: { rows: ['.X.', 'XXX', '.X.'], states: 1 },
  },
  kicks: 'wall-push',
  hold: 'unlimited',
  ends: { topRows: 4 },
};
