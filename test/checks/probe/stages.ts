// A tutorial's game at each stage, and games that `new` cannot set up: sound, and with planted bugs.
import { FAULTS, ODD_DESIGNS, type Case } from './cases';
import { BOXES, CLASSIC, MODERN, PENTOMINOES, SKYLINE, TUTORIAL } from './designs';

const ONE_PIECE = { pieces: { T: BOXES.T }, keys: ['left', 'right', 'cw'], score: null };
const FALLING = { ...ONE_PIECE, keys: ['left', 'right', 'down', 'cw'] };
const SEVEN = { ...FALLING, pieces: BOXES };
const LANDING = { ...TUTORIAL, locksOnLanding: true };
export const KEYS_ONLY = ['no-stack', 'random-pieces'];

/** Each stage is sound. The last item is the notes on what is not written yet. */
export const STAGES: Case[] = [
  [
    'a piece between two walls',
    ONE_PIECE,
    ['no-gravity', 'no-stack'],
    ['no-gravity', 'no-locking', 'one-piece', 'score-unchecked'],
  ],
  [
    'a piece that can be lowered',
    FALLING,
    ['no-gravity', 'no-locking', 'no-stack'],
    ['no-gravity', 'no-locking', 'one-piece', 'score-unchecked'],
  ],
  [
    'gravity and no floor',
    FALLING,
    ['no-floor', 'no-locking', 'no-stack'],
    ['no-locking', 'one-piece', 'score-unchecked'],
  ],
  ['random pieces and a floor', SEVEN, ['no-locking', ...KEYS_ONLY], ['no-locking', 'score-unchecked']],
  [
    'a stack and no clears',
    SEVEN,
    ['no-clears', ...KEYS_ONLY],
    ['no-clears', 'score-unchecked', 'stack-not-set', 'pieces-not-set', 'played-by-bot'],
  ],
  ['clears and one piece', FALLING, [], ['one-piece', 'score-unchecked']],
];

const renamed =
  (suffix: string, more: string[]) =>
  ([name, rules, quirks, findings]: Case): Case => [`${name}, ${suffix}`, rules, [...quirks, ...more], findings];

/** No fault may be found in any of these. */
export const SOUND_BY_PLAYING: Case[] = [
  ...Object.entries({ TUTORIAL, LANDING, MODERN, CLASSIC, SKYLINE, PENTOMINOES }).map(([name, rules]): Case => [
    name,
    rules,
    [],
    [],
  ]),
  ['landing above the picture', { ...SKYLINE, locks: ['down', 'fall'], locksOnLanding: true }, [], []] as Case,
  ...['late-spawn', 'random-column', 'shared-shape', 'endless', 'no-gravity', 'fixed-sequence'].map((quirk): Case => [
    quirk,
    TUTORIAL,
    [quirk],
    [],
  ]),
  ['no walls', FALLING, ['no-walls', 'no-locking'], []] as Case,
  ...ODD_DESIGNS.map(([name, rules, quirks]): Case => [name, rules, quirks, []]),
].map(renamed('by keys', KEYS_ONLY));

/** The bugs that need the top rows, hold, or a comparison of kick tables. */
const OUT_OF_REACH = /spawn|top-row|hold|wall-above/;

export const FAULTS_BY_PLAYING: Case[] = FAULTS.filter(
  ([name, , , [finding]]) => finding.startsWith('fault') && !OUT_OF_REACH.test(name),
).map(renamed('by keys', KEYS_ONLY));
