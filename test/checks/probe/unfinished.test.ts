import { describe, expect, test } from 'vitest';
import { figuresOf } from '../../../engine/checks/probe/figures';
import { isReply, readReply } from '../../../engine/checks/probe/protocol';
import { inEnglish } from '../../../engine/core/messages/say';
import { guideline } from '../../../engine/game/rules/tetromino/presets';
import { small, support } from './bundled';
import { TUTORIAL } from './designs';
import { FAULTS_BY_PLAYING, KEYS_ONLY, SOUND_BY_PLAYING, STAGES } from './stages';

const { alarmsIn, idsIn, probed, tallyOf, wordsIn } = support;

describe.each(STAGES)('%s', (_, rules, quirks, notes) => {
  test('has no fault, and what it lacks is listed', async () => {
    expect(idsIn(await probed(rules, quirks))).toEqual(notes.map((id) => `note ${id}`));
  });

  test('gets its wall bug, and nothing else', async () => {
    expect(alarmsIn(await probed(rules, [...quirks, 'rotates-past-wall']))).toEqual(['fault through-wall']);
  });
});

test('a rotation through a wall is shown with both cures', async () => {
  const [, rules, quirks] = STAGES[0];
  const upright = { ...rules, pieces: { I: ['.X..', '.X..', '.X..', '.X..'] } };
  const result = await probed(upright, [...quirks, 'rotates-past-wall']);
  // The upright I is in the second column of its box, so at the left wall the box sticks out by one.
  expect(wordsIn(result)).toContain(
    '"cw" rotates I through the left wall by 1 cell. Either refuse the rotation, or push the piece 1 cell to the right.',
  );
  const figures = figuresOf(result.findings[0].example!).map(({ title, scene }) => [
    inEnglish(title),
    scene.tiles.map(({ column }) => column),
  ]);
  expect(figures).toEqual([
    ['before cw', [0, 0, 0, 0]],
    ['your game', [0, 1, 2]],
    ['right: refuse it', [0, 0, 0, 0]],
    ['or push it back by 1', [0, 1, 2, 3]],
  ]);
});

test('with given rules, a part that is missing is a fault', async () => {
  const against = async ([, rules, quirks]: (typeof STAGES)[number]) =>
    alarmsIn(await probed(rules, quirks, guideline.variant.spec));
  expect(await against(STAGES[0])).toEqual(
    expect.arrayContaining(['fault rules-pieces', 'fault rules-keys', 'fault rules-lock']),
  );
  expect(await against(STAGES[4])).toContain('fault rules-clear');
});

test('with keys alone, the bot reaches walls, holes and every kind of clear, and learns the rules', async () => {
  const result = await probed({ ...TUTORIAL, locksOnLanding: true }, KEYS_ONLY);
  expect(idsIn(result)).toEqual(['note stack-not-set', 'note pieces-not-set', 'note played-by-bot']);
  for (const count of Object.values(tallyOf(result.knowledge!))) expect(count).toBeGreaterThan(2);
  const { spec } = result.knowledge!.model;
  expect(spec).toMatchObject({ locksOnLanding: true, kicks: { IJLSTZ: expect.arrayContaining(TUTORIAL.kicks) } });
  expect(TUTORIAL.score.lines.join()).toContain(String(spec.score.lines));
});

test.each([['no-pieces'], ['same-next'], ['fixed-sequence']])(
  'a game whose adapter is %s is still checked',
  async (quirk) => {
    expect(alarmsIn(await probed(small(TUTORIAL, 'IJT'), [quirk, 'slides-through']))).toEqual([
      'fault move-into-stack',
    ]);
  },
);

test('with a stack that can be set and pieces that cannot, the bot reaches the top row', async () => {
  expect(alarmsIn(await probed(TUTORIAL, ['random-pieces', 'top-row-stays']))).toEqual(['fault top-row-stays']);
});

// `npm run probes playing` runs all of these.
const SAMPLE =
  /^(SKYLINE|landing above|late-spawn|random-column|no walls|lock-delay|kick-into-stack|one-shift|crash-on-four|hang-at-floor),?/;

test.each([...SOUND_BY_PLAYING, ...FAULTS_BY_PLAYING].filter(([name]) => SAMPLE.test(name)))(
  '%s',
  async (_, rules, quirks, findings) => {
    expect(alarmsIn(await probed(rules, quirks))).toEqual(findings);
  },
);

test.each(['tick', 'x = 3, y = 4 ', '1/2', '..', '낙하'])(
  'a print of "%s" with no newline does not spoil a reply',
  (print) => {
    const rows = ['.#..', '##..', '....', '....', '....', '###.'];
    const line = `${print}${rows.join('/')} 40 over`;
    expect([isReply(line), readReply(line)]).toEqual([true, { rows, score: 40, isOver: true }]);
  },
);
