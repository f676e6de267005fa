import { expect, test } from 'vitest';
import * as library from '../../../engine/index';
import { played } from '../../support/games';

test('the public API is these six functions', () => {
  expect(Object.keys(library).sort()).toEqual(['exportFumen', 'importFumen', 'parse', 'play', 'readLog', 'writeLog']);
});

test('an append that expects another length is refused, and changes nothing', () => {
  const game = played('1 1 1');
  expect(game.append({ type: 'block', t: 1, x: 0, y: 0 }, { expectedLength: 0 })).toMatchObject({
    ok: false,
    code: 'stale',
  });
  expect(game.append({ type: 'block', t: 1, x: 0, y: 0 }, { expectedLength: 1 }).ok).toBe(true);
  expect([game.length, game.stateAt().tiles]).toEqual([2, 4]);
});

test.each([
  [{ type: 'drop' }, 'bad-command'],
  [{ type: 'block', t: 1, x: 0.5, y: 0 }, 'bad-command'],
  [null, 'bad-command'],
  [{ type: 'block', t: 2, x: 0, y: 3 }, 'block-outside'],
])('appending %j is refused', (command, code) => {
  expect(played('').append(command)).toMatchObject({ ok: false, code });
});

test('appended commands give the same bytes as written ones, whatever the order of their keys', () => {
  const game = played('rules pivot');
  game.append({ y: 1, x: 4, facing: 'east', piece: 'T', type: 'place' });
  expect(library.writeLog(game)).toBe(library.writeLog(played('rules pivot place T east 4 1')));
});

test('nothing that is handed out can change the game', () => {
  const game = played('1 1 1');
  expect(() => (game.stepAt(0)!.events[0].cells[0][0] = 0)).toThrow(TypeError);
  expect(() => game.stateAt().green.pop()).toThrow(TypeError);
});

test('unknown rules are named', () => {
  expect(() => library.play('', { rules: 'tetris' })).toThrow(/no rules "tetris"/);
});

test('a piece that a damaged log left outside the field cannot lock', () => {
  const { game } = library.readLog(library.writeLog(played('rules pivot queue T left')).replace('"dx":-1', '"dx":-7'));
  expect([game.length, game.append({ type: 'drop' })]).toMatchObject([2, { ok: false, code: 'overlap' }]);
});

test('a caller without types is told what to pass', () => {
  expect(() => library.play(Buffer.from('1 1 1'))).toThrow(/must be a string/);
  expect(['drop', { type: 'spin' }].map((command) => played('rules pivot').append(command).message)).toEqual([
    expect.stringContaining('it is "drop", but must be an object'),
    expect.stringMatching(/must be "left" \| [^()]*"board"\.$/),
  ]);
});

test.each([[library.play('1 1 1')], ['1 1 1'], [undefined]])('writeLog refuses what is no game (%#)', (value) => {
  expect(() => library.writeLog(value)).toThrow(TypeError);
  expect(() => library.writeLog(value)).toThrow(/play\(text\)\.game/);
});

test('there is no step past the end', () => {
  expect([1, -1].map(played('1 1 1').stepAt)).toEqual([undefined, undefined]);
});

test('states share what did not change', () => {
  const game = played(`rules guideline board |XX........| queue TIO ${'left right '.repeat(200)} drop`);
  const [early, next, late] = [3, 4, 390].map((steps) => game.stateAt(steps));
  for (const state of [next, late])
    for (const part of ['board', 'next', 'spins']) expect(state[part]).toBe(early[part]);
  expect(next.active).not.toEqual(early.active);
  expect(game.stateAt(3)).toBe(early);
  expect(game.stateAt().board).toEqual(['....T.....', 'XX.TTT....']);
});

test('a fumen is imported, and exported from a text or from a game', () => {
  const imported = library.importFumen('https://fumen.zui.jp/?v115@vhAVQJ');
  expect(imported).toEqual({ ok: true, text: 'rules guideline\n\n// page 1\nplace T north 4 0\n', warnings: [] });
  for (const source of [imported.text, played(imported.text)])
    expect(library.exportFumen(source)).toEqual({ ok: true, text: 'v115@vhAVQJ', warnings: [] });
  expect(library.exportFumen('queue TI\ndrop', { rules: 'guideline' })).toEqual({
    ok: true,
    text: 'v115@vhAVQJ',
    warnings: ['A fumen has no place for the queue.'],
  });
});

test('what cannot be converted is refused, and only what is no text throws', () => {
  expect(library.importFumen('v115@vhAVQ')).toMatchObject({ ok: false, code: 'bad-fumen' });
  expect(library.exportFumen('1 1 1')).toMatchObject({ ok: false, code: 'other-rules' });
  expect(library.exportFumen('rules pivot\ndrop')).toMatchObject({
    ok: false,
    code: 'no-piece',
    message: expect.stringMatching(/^Line 2: /),
  });
  for (const convert of [library.importFumen, library.exportFumen])
    expect(() => convert(Buffer.from('v115@vhAVQJ'))).toThrow(TypeError);
});
