import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../../engine/core/messages/say';
import { exampleText } from '../../../engine/checks/probe/example';
import { figuresOf } from '../../../engine/checks/probe/figures';
import { rulesFileOf } from '../../../engine/checks/probe/tidy';
import { guideline } from '../../../engine/game/rules/tetromino/presets';
import { play } from '../../../engine/index';
import { FAULTS, ODD_DESIGNS, srsWith } from './cases';
import { CLASSIC, MODERN, PENTOMINOES, TUTORIAL } from './designs';

// Bundled as the product is, since the test runner's loader slows every call between modules.
const outfile = resolve('.test-output/probe-support.cjs');
buildSync({
  entryPoints: ['test/checks/probe/support.ts'],
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  outfile,
});
const support: typeof import('./support') = createRequire(outfile)(outfile);
const { alarmsIn, firstParting, idsIn, probed, randomRules, wordsIn } = support;

/** A probe's time goes by the pieces and the field. */
function small(rules, letters = 'IT', field = { width: 7, height: 13 }) {
  const pieces = Object.fromEntries(Array.from(letters, (letter) => [letter, rules.pieces[letter]]));
  return { ...rules, pieces, order: letters, field: rules.field?.visible ? rules.field : { ...rules.field, ...field } };
}

describe('what is learnt behaves as the game does, and raises no alarm', () => {
  test.each([
    ['the NES', small(CLASSIC, 'ISJ')],
    ['pieces of other sizes', small(PENTOMINOES, 'FD', { width: 9, height: 18 })],
    ['a mini that only the hunt comes upon', randomRules(19)],
    ['a lock-out that looks like a spawn before the clear', randomRules(29)],
    ...[1, 2].map((seed) => [`random rules ${seed}`, small(randomRules(seed), 'ITS')]),
  ])('%s', async (_, rules) => {
    const result = await probed(rules);
    expect(idsIn(result)).toEqual([]);
    expect(firstParting(rules, result, 60)).toBeUndefined();
  });
});

test('a modern game is the guideline, and its kicks and scores are learnt exactly', async () => {
  const result = await probed(MODERN, [], guideline.variant.spec);
  expect(idsIn(result)).toEqual([]);
  const { kicks, score, spins, hold } = MODERN;
  expect(rulesFileOf(result.knowledge!.model.spec)).toMatchObject({ kicks, score, spins, hold, spawn: { row: -2 } });
});

test.each(FAULTS)('%s is found, named once, and shrunk', async (name, rules, quirks, findings) => {
  const result = await probed(small(rules, name === 't-becomes-s' ? 'TS' : 'IT'), quirks);
  expect(alarmsIn(result)).toEqual(findings);
  const [finding] = result.findings;
  const { playback, step, model } = finding.example!;
  expect(playback.trial.keys.slice(0, step).filter((key) => key !== 'fall' && key !== 'down').length).toBeLessThan(9);

  const { text, line } = exampleText(finding, finding.example!, '', inEnglish);
  const key = playback.trial.keys[step - 1];
  // A key that the learnt rules cannot play is written as a comment, below the last move that they can.
  const marked = model.has(key) ? `^${key}  # your game parts` : `# your game parts.*\n# ${key}\n`;
  expect(text.split('\n').slice(line).join('\n')).toMatch(new RegExp(marked));
  expect(play(text, { rules: rulesFileOf(model.spec) }).problems).toEqual([]);
});

test('a piece is drawn on a tile only where it cannot be above the picture', async () => {
  const { model } = (await probed(small({ ...TUTORIAL, field: { ceiling: 'open' } }, 'IO'))).knowledge!;
  const pieces = model.digits.find((digit) => model.letters.get(digit) === 'I')!;
  const marksAfter = (falls: number) => {
    const stack = Array(10 - falls).fill('...#...');
    const trial = { pieces, stack, keys: [...Array(falls).fill('fall'), 'cw'] };
    const upright = [0, 1, 2].map((rise) => [3, 10 - falls + rise] as const);
    const picture = { board: model.frame.with(model.frame.boardOf(stack), upright), score: 0, isOver: false };
    const pictures = Array(falls + 2).fill(picture);
    const example = { model, step: falls + 1, playback: { trial, pictures } };
    return figuresOf(example)[1].scene.marks.map(({ kind }) => kind);
  };
  expect(marksAfter(3)).toEqual(['obstacle']);
  expect(marksAfter(0)).not.toContain('obstacle');
});

test('a wrong offset is named with its turn', async () => {
  const result = await probed(small(srsWith('JLSTZ', 'cw', 'north', 3, [1, -2]), 'IT', { width: 10, height: 20 }));
  expect(wordsIn(result)).toMatch(
    /^The kicks are SRS but for 1 turn, .*T cw from north takes .*\(1, -2\), for .*\(-1, -2\)\.$/,
  );
});

test.each(ODD_DESIGNS)('%s is no fault', async (_, rules, quirks, notes) => {
  const result = await probed(small(rules, rules.spins ? 'OT' : 'IJ', { width: 8, height: 14 }), quirks);
  expect(alarmsIn(result)).toEqual([]);
  expect(idsIn(result)).toEqual(notes.length > 0 ? expect.arrayContaining(notes) : []);
});

test('a design beyond a rules file is still held to what any rules demand', async () => {
  expect(alarmsIn(await probed(small(TUTORIAL), ['sonic-drop', 'cascade', 'slides-through']))).toEqual([
    'fault move-into-stack',
  ]);
});

test('a faulty clear does not hide that the turns are beyond a rules file', async () => {
  const result = await probed(small(TUTORIAL, 'IJ', { width: 8, height: 14 }), ['centre-column', 'skips-a-row']);
  expect(idsIn(result)).toEqual(['fault row-not-cleared', 'note beyond-turn']);
});

test('a game that pauses after a clear is sound, and its score is learnt', async () => {
  const result = await probed(small(TUTORIAL), ['late-spawn']);
  expect(alarmsIn(result)).toEqual([]);
  expect(result.knowledge!.model.spec.score.lines).toEqual(TUTORIAL.score.lines);
});

test('a crash before the rules are learnt is a fault, with the lines that were sent', async () => {
  const result = await probed(small(TUTORIAL), ['crash-on-t']);
  expect([result.knowledge, idsIn(result)]).toEqual([undefined, ['fault crash']]);
  expect(wordsIn(result)).toMatch(/there is no T\. So its .*It was sent: new [135]$/);
});

test.each([
  ['ragged', 'ragged-rows'],
  ['no-stack', 'stack-ignored'],
  ['no-pieces', 'pieces-ignored'],
  ['same-next', 'pieces-ignored'],
  ['no-piece', 'piece-not-drawn'],
  ['turns-swapped', 'anticlockwise'],
  ['mirrored', 'sideways'],
  ['random-pieces', 'not-repeatable'],
  ['keeps-score', 'not-repeatable'],
])('an adapter that is %s gets the advice %s', async (quirk, id) => {
  await expect(probed(small(TUTORIAL), [quirk])).rejects.toMatchObject({ id });
});
