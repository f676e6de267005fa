import { describe, expect, test } from 'vitest';
import { verbatim } from '../../../engine/core';
import { inEnglish } from '../../../engine/core/messages/say';
import { exampleText } from '../../../engine/checks/probe/example';
import { figuresOf } from '../../../engine/checks/probe/figures';
import { rulesFileOf } from '../../../engine/checks/probe/tidy';
import { guideline } from '../../../engine/game/rules/tetromino/presets';
import { play } from '../../../engine/index';
import { small, support } from './bundled';
import { FAULTS, ODD_DESIGNS, srsWith } from './cases';
import { CLASSIC, MODERN, PENTOMINOES, SRS_KICKS, TUTORIAL } from './designs';

const { alarmsIn, firstParting, idsIn, probed, randomRules, wordsIn } = support;

describe('what is learnt behaves as the game does, and raises no alarm', () => {
  test.each([
    ['the NES', small(CLASSIC, 'ISJ')],
    [
      'locking on landing',
      small({ ...TUTORIAL, kicks: SRS_KICKS, locksOnLanding: true }, 'IT', { width: 10, height: 16 }),
    ],
    ['one piece', small(TUTORIAL, 'L')],
    ['pieces of other sizes', small(PENTOMINOES, 'FD', { width: 9, height: 18 })],
    ['a mini that only the hunt comes upon', randomRules(19)],
    ['a lock-out that looks like a spawn before the clear', randomRules(29)],
    ...[1, 2].map((seed) => [`random rules ${seed}`, small(randomRules(seed), 'ITS')]),
  ])('%s', async (_, rules) => {
    const result = await probed(rules);
    expect(idsIn(result).filter((id) => id !== 'note one-piece')).toEqual([]);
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
  const marked = model.has(key) ? `^${key}  # your game differs` : `# your game differs.*\n# ${key}\n`;
  expect(text.split('\n').slice(line).join('\n')).toMatch(new RegExp(marked));
  expect(play(text, { rules: rulesFileOf(model.spec) }).problems).toEqual([]);
});

test('an example whose piece spawned elsewhere than the rules say expects nothing, and has both pictures', async () => {
  const { model } = (await probed(small(TUTORIAL, 'IO'))).knowledge!;
  const trial = { pieces: model.digits[0], stack: [], keys: ['left'] };
  const pictures = [['##'], ['.##']].map((rows) => ({
    board: model.frame.boardOf(rows.map((row) => row.padEnd(model.frame.width, '.'))),
    isOver: false,
  }));
  const finding = { id: 'piece-changes', grade: 'fault', message: verbatim('Wrong.') };
  const { text } = exampleText(finding, { model, step: 1, playback: { trial, pictures } }, '', inEnglish);
  expect(text).not.toContain('expect');
  expect(text).toMatch(/Before the last one, it showed this:\n# \|XX\.+\|\n\n# Your game showed this:\n# \|\.XX/);
});

test('a piece is drawn on a tile only where it cannot be above the picture', async () => {
  const { model } = (await probed(small({ ...TUTORIAL, field: { ceiling: 'open' } }, 'IO'))).knowledge!;
  const pieces = model.digits.find((digit) => model.letters.get(digit) === 'I')!;
  const marksAfter = (falls: number) => {
    const stack = Array(10 - falls).fill('...#...');
    const trial = { pieces, stack, keys: [...Array(falls).fill('fall'), 'cw'] };
    const upright = [0, 1, 2].map((rise) => [3, 10 - falls + rise] as const);
    const picture = { board: model.frame.with(model.frame.boardOf(stack), upright), score: 0, isOver: false };
    const earlier = model
      .run(trial)
      .slice(0, -1)
      .map(({ state }) => ({ ...picture, board: model.boardOf(state) }));
    const pictures = [...earlier, picture];
    const example = { model, step: falls + 1, playback: { trial, pictures } };
    return figuresOf(example)[1].scene.marks.map(({ kind }) => kind);
  };
  expect(marksAfter(3)).toEqual(['obstacle']);
  expect(marksAfter(0)).not.toContain('obstacle');
});

test('a wrong offset is named with its rotation', async () => {
  const result = await probed(small(srsWith('JLSTZ', 'cw', 'north', 3, [1, -2]), 'IT', { width: 10, height: 20 }));
  expect(wordsIn(result)).toMatch(
    /^The kicks are SRS except in 1 rotation .*T cw from north takes .*\(1, -2\), instead of .*\(-1, -2\)\.$/,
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

test('a faulty clear does not hide that the rotations are beyond a rules file', async () => {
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
  expect(result.findings[0].transcript).toEqual([expect.stringMatching(/^> new [135]$/)]);
  expect(wordsIn(result)).toContain('there is no T');
});

test.each([
  ['ragged', 'ragged-rows'],
  ['stack-upside-down', 'stack-ignored'],
  ['no-piece', 'piece-not-drawn'],
  ['turns-swapped', 'anticlockwise'],
  ['mirrored', 'sideways'],
  ['keeps-score', 'not-repeatable'],
])('an adapter that is %s gets the advice %s', async (quirk, id) => {
  await expect(probed(small(TUTORIAL), [quirk])).rejects.toMatchObject({ id });
});

test('advice on differing replies shows both, and does not clear the game', async () => {
  const { output, failure } = await probed(small(TUTORIAL), ['keeps-score']).catch((advice) => advice);
  expect(output).toEqual([expect.stringMatching(/^> new/), ...Array(2).fill(expect.stringMatching(/^< [./#]+ \d+$/))]);
  expect(output[1]).not.toBe(output[2]);
  expect(inEnglish(failure.message)).toContain('the game may be the cause');
});

test('a game that lets new pieces fall before they can be steered still has its bugs found', async () => {
  expect(idsIn(await probed(small(TUTORIAL), ['steers-late', 'kick-into-stack']))).toEqual([
    'fault kick-into-stack',
    'note beyond-move',
  ]);
});

test('a refused move hides no later bug', async () => {
  expect(alarmsIn(await probed(small(TUTORIAL), ['last-column', 'turn-into-stack']))).toEqual([
    'fault move-refused',
    'fault turn-into-stack',
  ]);
});

test('a rotation that changes the shared table is a fault, and the hunt goes on', async () => {
  const result = await probed(small(TUTORIAL, 'JLT', { width: 8, height: 16 }), ['shared-shape', 'slides-through']);
  expect(alarmsIn(result)).toEqual(['fault shape-table-changed', 'fault move-into-stack']);
});

test('a row that should have cleared is drawn as part of the stack, and the rows above it are cropped', async () => {
  const { findings } = await probed(small(TUTORIAL), ['skips-a-row']);
  const [before, yours, right] = figuresOf(findings[0].example!);
  expect([before, yours, right].map(({ title }) => inEnglish(title))).toEqual([
    expect.stringMatching(/^before|lands$/),
    'your game',
    'right',
  ]);
  const { grids, tiles } = yours.scene;
  const fullRow = tiles.filter(({ row }) => tiles.filter((other) => other.row === row).length === 7);
  expect(fullRow.map(({ paint, role }) => paint + role)).toEqual(Array(7).fill('Xstack'));
  expect(grids[0].rows).toBeLessThan(9);
});

test('a probe that runs out of its budget says what it left out, and finds no fault in a sound game', async () => {
  const result = await probed(small(MODERN), [], undefined, 1, 100);
  expect(idsIn(result)).toEqual(['note out-of-budget']);
  expect(wordsIn(result)).toMatch(/learning the kicks.*trying difficult stacks/);
  expect(result.commands).toBeLessThan(5000);
});
