// The findings that the probe must report for each test game. The tests use two pieces, and `npm run probes` all seven.
import { BOXES, MODERN, SKYLINE, SRS_KICKS, TUTORIAL } from './designs';

type Rules = Record<string, unknown>;

export type Case = [name: string, rules: Rules, quirks: string[], findings: string[]];

const quirk = (rules: Rules, name: string, ...findings: string[]): Case => [name, rules, [name], findings];

/** SRS with one offset of one turn replaced. */
export function srsWith(table: 'I' | 'JLSTZ', turn: 'cw' | 'ccw', from: string, index: number, offset: number[]) {
  const kicks = structuredClone(SRS_KICKS);
  kicks[table][turn][from][index] = offset;
  return { pieces: BOXES, kicks };
}

/** SRS with the same error in every row of its tables. `offsetsOf` returns the wrong row. */
function miscopiedSrs(error: string, offsetsOf: (table: string, key: string, from: string) => number[][]): Case {
  const rows = (table: string, key: string) =>
    Object.fromEntries(FACINGS.map((from) => [from, offsetsOf(table, key, from)]));
  const tableOf = (table: string) => ({ cw: rows(table, 'cw'), ccw: rows(table, 'ccw') });
  const kicks = { I: tableOf('I'), JLSTZ: tableOf('JLSTZ') };
  return [`SRS that is ${error}`, { pieces: BOXES, kicks }, [], [`deviation kicks-${error}`]];
}

const FACINGS = ['north', 'east', 'south', 'west'];
const facingAfter = (key: string, from: string) => FACINGS[(FACINGS.indexOf(from) + (key === 'cw' ? 1 : 3)) % 4];

export const FAULTS: Case[] = [
  quirk(TUTORIAL, 'right-wall-off', 'fault through-wall'),
  quirk(TUTORIAL, 'slides-through', 'fault move-into-stack'),
  quirk(TUTORIAL, 'last-column', 'fault move-refused'),
  quirk(TUTORIAL, 'turn-into-stack', 'fault turn-into-stack'),
  quirk(TUTORIAL, 'kick-into-stack', 'fault kick-into-stack'),
  quirk(TUTORIAL, 't-becomes-s', 'fault turn-changes-shape'),
  quirk(TUTORIAL, 'drop-tunnels', 'fault falls-through'),
  quirk(TUTORIAL, 'drop-stops-short', 'fault locks-in-air'),
  quirk({ ...TUTORIAL, hold: 'unlimited' }, 'hold-overlaps', 'fault hold-into-stack'),
  quirk(TUTORIAL, 'lock-drops-a-tile', 'fault lock-changes-stack'),
  quirk(TUTORIAL, 'left-erases', 'fault move-changes-stack'),
  quirk(TUTORIAL, 'floor-chips-piece', 'fault piece-changes'),
  quirk(TUTORIAL, 'clears-one-more', 'fault clear-loses-tiles'),
  quirk(TUTORIAL, 'clear-drops-rows', 'fault field-resized'),
  quirk(TUTORIAL, 'hang-at-floor', 'fault hang'),
  quirk(TUTORIAL, 'spawn-erases', 'fault spawn-erases-tiles'),
  quirk(TUTORIAL, 'spawn-first', 'fault spawn-before-clear'),
  quirk(TUTORIAL, 'top-row-stays', 'fault top-row-stays'),
  quirk(
    { ...TUTORIAL, pieces: { ...BOXES, I: ['XXXX', '....', '....', '....'] } },
    'top-row-skipped',
    'fault top-row-not-cleared',
  ),
  ['a spawn that erases before the clear', TUTORIAL, ['spawn-first', 'spawn-erases'], ['fault spawn-erases-tiles']],
  quirk(TUTORIAL, 'draws-before-clear', 'fault clear-leaves-stray-tiles'),
  quirk(TUTORIAL, 'one-shift', 'fault split-clear'),
  quirk(TUTORIAL, 'skips-a-row', 'fault row-not-cleared'),
  quirk(TUTORIAL, 'no-shift', 'fault clear-misplaces-tiles'),
  quirk(TUTORIAL, 'crash-at-floor', 'fault crash'),
  quirk(TUTORIAL, 'crash-on-four', 'fault crash'),
  quirk(TUTORIAL, 'nan-on-four', 'fault score-not-a-number'),
  quirk(TUTORIAL, 'rotates-past-wall', 'fault through-wall'),
  quirk(SKYLINE, 'no-wall-above', 'fault through-wall-above'),
  quirk(MODERN, 'y-down', 'deviation kicks-y-flipped'),
  miscopiedSrs('x-flipped', (table, key, from) => SRS_KICKS[table][key][from].map(([x, y]) => [-x, y])),
  miscopiedSrs('negated', (table, key, from) => SRS_KICKS[table][key][from].map(([x, y]) => [-x, -y])),
  miscopiedSrs('wrong-row', (table, key, from) => SRS_KICKS[table][key][facingAfter(key, from)]),
  miscopiedSrs('wrong-turn', (table, _, from) => SRS_KICKS[table].cw[from]),
  miscopiedSrs('shared-table', (_, key, from) => SRS_KICKS.JLSTZ[key][from]),
  quirk(MODERN, 'drop-loses-spin', 'deviation spin-lost-by-drop'),
  ['four rows score 0', { ...TUTORIAL, score: { lines: [0, 100, 300, 500, 0] } }, [], ['fault clear-scores-nothing']],
  ['a last offset with the wrong sign', srsWith('I', 'ccw', 'south', 3, [-2, -1]), [], ['deviation kicks-differ']],
  [
    'a rotation that climbs',
    {
      ...TUTORIAL,
      kicks: {
        cw: {
          west: [
            [0, 1],
            [0, 0],
          ],
        },
      },
    },
    [],
    ['deviation turns-drift'],
  ],
  [
    'a ccw that shifts',
    {
      ...TUTORIAL,
      kicks: {
        ccw: [
          [1, 0],
          [0, 0],
        ],
      },
    },
    [],
    ['deviation ccw-does-not-undo'],
  ],
];

/** J rotates clockwise, and T the other way. This finding has no example. */
export const BACKWARDS_T: Case = [
  'a piece that rotates backwards',
  {
    ...TUTORIAL,
    pieces: { ...BOXES, T: { states: [BOXES.T, ['.X.', 'XX.', '.X.'], ['...', 'XXX', '.X.'], ['.X.', '.XX', '.X.']] } },
  },
  [],
  ['deviation turns-backwards'],
];

const { order: _, ...PLAIN } = { ...TUTORIAL, field: { width: 7, height: 13 }, pieces: { I: BOXES.I, T: BOXES.T } };
const ABOVE = { ...PLAIN, field: { ...PLAIN.field, ceiling: 'open' }, spawn: { row: -2 } };

/** A game, and the rules that are given with `--rules`. They differ in one way. */
export const AGAINST_RULES: [finding: string, rules: Rules, quirks: string[], given: Rules][] = [
  ['fault rules-field', PLAIN, [], { ...PLAIN, field: { width: 8, height: 13 } }],
  ['fault rules-pieces', PLAIN, [], { ...PLAIN, pieces: { ...PLAIN.pieces, O: BOXES.O } }],
  ['fault rules-keys', PLAIN, [], { ...PLAIN, keys: ['left', 'right', 'down', 'cw', 'drop'] }],
  ['fault rules-spawn', PLAIN, [], { ...PLAIN, spawn: { row: 1 } }],
  ['fault rules-move', PLAIN, ['cylinder'], PLAIN],
  ['fault rules-turn', PLAIN, [], { ...PLAIN, kicks: [] }],
  ['fault rules-lock', PLAIN, [], { ...PLAIN, locks: ['fall'] }],
  ['fault rules-clear', PLAIN, ['cascade'], PLAIN],
  ['fault rules-hold', { ...PLAIN, hold: 'unlimited' }, [], { ...PLAIN, hold: 'once' }],
  ['fault rules-ceiling', ABOVE, [], { ...ABOVE, field: { width: 7, height: 15, visible: 13 } }],
  ['fault rules-end', PLAIN, [], { ...PLAIN, ends: { topRows: 3 } }],
  ['fault rules-score', PLAIN, [], { ...PLAIN, score: { lines: 100 } }],
];

/** Correct games with unusual designs. Each must get the listed note, and no fault. */
export const ODD_DESIGNS: Case[] = [
  quirk(TUTORIAL, 'cascade', 'note beyond-clear'),
  quirk(TUTORIAL, 'cylinder', 'note beyond-walls'),
  quirk(TUTORIAL, 'centre-column', 'note beyond-turn'),
  quirk(TUTORIAL, 'sonic-drop', 'note beyond-keys'),
  quirk(TUTORIAL, 'lock-delay', 'note beyond-lock'),
  quirk(TUTORIAL, 'keeps-rotation', 'note beyond-spawn'),
  quirk(TUTORIAL, 'steers-late', 'note beyond-move'),
  quirk(TUTORIAL, 'no-clears', 'note no-clears'),
  ['a flat score', { ...TUTORIAL, score: { lines: [0, 1] } }, [], ['note flat-score']],
  quirk(TUTORIAL, 'spawn-lifts', 'note beyond-end'),
  quirk(MODERN, 'hold-in-place', 'note beyond-hold'),
  quirk(MODERN, 'unkicked-spins', 'note beyond-score'),
  quirk(TUTORIAL, 'restarts'),
  quirk(TUTORIAL, 'dies-after-end'),
  [
    '+1 -1 +2',
    {
      ...TUTORIAL,
      kicks: [
        [1, 0],
        [-1, 0],
        [2, 0],
      ],
    },
    [],
    ['note turns-at-one-wall'],
  ],
];
