// What the probe must say of each game. The tests try them with few pieces, and `npm run probes` with all seven.
import { BOXES, MODERN, SKYLINE, SRS_KICKS, TUTORIAL } from './designs';

export type Case = [name: string, rules: Record<string, unknown>, quirks: string[], findings: string[]];

const quirk = (rules: Case[1], name: string, ...findings: string[]): Case => [name, rules, [name], findings];

/** SRS with one offset of one turn replaced. */
export function srsWith(table: 'I' | 'JLSTZ', turn: 'cw' | 'ccw', from: string, index: number, offset: number[]) {
  const kicks = structuredClone(SRS_KICKS);
  kicks[table][turn][from][index] = offset;
  return { pieces: BOXES, kicks };
}

export const FAULTS: Case[] = [
  quirk(TUTORIAL, 'right-wall-off', 'fault through-wall'),
  quirk(TUTORIAL, 'slides-through', 'fault move-into-stack'),
  quirk(TUTORIAL, 'last-column', 'fault move-refused'),
  quirk(TUTORIAL, 'turn-into-stack', 'fault turn-into-stack'),
  quirk(TUTORIAL, 'kick-into-stack', 'fault kick-into-stack'),
  quirk(TUTORIAL, 't-becomes-s', 'fault turn-changes-shape'),
  quirk(TUTORIAL, 'drop-tunnels', 'fault falls-through'),
  quirk(TUTORIAL, 'spawn-erases', 'fault spawn-erases-tiles'),
  quirk(TUTORIAL, 'spawn-first', 'fault spawn-before-clear'),
  quirk(TUTORIAL, 'top-row-stays', 'fault top-row-stays'),
  quirk(
    { ...TUTORIAL, pieces: { ...BOXES, I: ['XXXX', '....', '....', '....'] } },
    'top-row-skipped',
    'fault top-row-not-cleared',
  ),
  ['a spawn that erases before the clear', TUTORIAL, ['spawn-first', 'spawn-erases'], ['fault spawn-erases-tiles']],
  quirk(TUTORIAL, 'one-shift', 'fault split-clear'),
  quirk(TUTORIAL, 'skips-a-row', 'fault row-not-cleared'),
  quirk(TUTORIAL, 'no-shift', 'fault clear-misplaces-tiles'),
  quirk(TUTORIAL, 'crash-at-floor', 'fault crash'),
  quirk(TUTORIAL, 'crash-on-four', 'fault crash'),
  quirk(SKYLINE, 'no-wall-above', 'fault through-wall-above'),
  quirk(MODERN, 'y-down', 'deviation kicks-y-flipped'),
  quirk(MODERN, 'drop-loses-spin', 'deviation spin-lost-by-drop'),
  ['four rows score 0', { ...TUTORIAL, score: { lines: [0, 100, 300, 500, 0] } }, [], ['fault clear-scores-nothing']],
  ['a last offset with the wrong sign', srsWith('I', 'ccw', 'south', 3, [-2, -1]), [], ['deviation kicks-differ']],
  [
    'a turn that climbs',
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
];

/** Sound, and beyond a rules file. Each must get its note. */
export const ODD_DESIGNS: Case[] = [
  quirk(TUTORIAL, 'cascade', 'note beyond-clear'),
  quirk(TUTORIAL, 'cylinder', 'note beyond-walls'),
  quirk(TUTORIAL, 'centre-column', 'note beyond-turn'),
  quirk(TUTORIAL, 'sonic-drop', 'note beyond-keys'),
  quirk(TUTORIAL, 'locks-on-landing', 'note beyond-lock'),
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
