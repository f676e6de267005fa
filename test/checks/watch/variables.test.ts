import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { MOST_REQUESTS } from '../../../engine/checks/watch/variables/pause';
import { folderWith } from '../../support/cli';
import { needs } from '../../support/needs';
import { debug, panelOf } from './debugger';

const kinds = (extension: string) => ({
  source: resolve(`test/fixtures/watched/kinds.${extension}`),
  breakAt: [' stop'],
});

/** Each variable's size, its usual value, and the one other value, which must be in row 5 and column 1. */
function summary(held) {
  const describe = ({ table }) => {
    const [empty, tile] = table[5].cells;
    expect(table.flatMap(({ cells }) => cells).filter((cell) => cell !== empty)).toEqual([tile]);
    return `${table.length}×${table[0].cells.length} ${empty} ${tile}`;
  };
  return Object.fromEntries(held.map((one) => [one.name, describe(one)]));
}

test('debugpy: every kind of board is found, and no property runs until the user allows it', async (context) => {
  needs(context, 'debugpy');
  const { first, watch, seen, after } = await debug(kinds('py'));
  expect(new Set(seen.requests)).toEqual(new Set(['stackTrace', 'scopes', 'variables']));
  expect(summary(await watch.candidates())).toEqual({
    lists: '6×4 0 1',
    whole: '10×10 0 1',
    'pair[0]': '6×4 False True',
    'pair[1]': '6×4 -1 7',
    queue: '6×4 0 1',
    texts: '6×4 . #',
    "by_name['green']": '6×4 0 1',
    colours: '20×10 (0, 0, 0) (255, 0, 0)',
    objects: '6×4 (0) (3)',
    flat: '20×10 0 1',
    'game.field': '20×10 None T',
    'match.well.rows': '6×4 0 4',
    'solo.rows': '6×4 0 5',
    local: '6×4 0 2',
  });
  expect(panelOf(first)).toMatchObject({ title: 'Several variables could be boards.', actions: ['Choose Variables'] });
  expect(first.sight.unopened).toEqual(['counted', 'match.loud']);
  expect(seen.output).toBe('');

  const picked = await after(() => watch.choose({ names: ['pair[1]', 'game.field'] }));
  expect(panelOf(picked).figures.map(({ title }) => title)).toEqual(['game.field', 'pair[1]']);
  expect(panelOf(picked).figures[1].tiles).toBe('..../..../..../..../..../.#..');
  expect(seen.requests.length).toBeLessThan(20);

  const inside = await after(() => watch.choose({ names: ['counted.grid'], mayRunProperties: true }));
  expect(summary(inside.sight.shown)).toEqual({ 'counted.grid': '6×4 0 1' });
  await expect.poll(() => seen.output).toContain('a property ran');
});

const IN_CPP = {
  plain: '6×4 0 1',
  whole: '10×10 0 1',
  'pair[0]': '6×4 0 1',
  'pair[1]': '6×4 0 1',
  flat: '20×10 0 1',
  bytes: '6×4 0 1',
  letters: '20×12 . #',
  cells: '6×4 (0, 0) (2, 0)',
  arrays: '6×4 false true',
  queue: '6×4 . #',
  texts: '6×4 . #',
  local: '6×4 0 2',
  'game.field': '20×10 0 2',
  'heap.board': '20×10 0 3',
  'heap.grid': '20×10 0 3',
};

test('gdb: every kind of board is found', async (context) => {
  needs(context, 'gdb');
  const { watch, seen } = await debug(kinds('cpp'));
  expect(new Set(seen.requests)).toEqual(new Set(['stackTrace', 'scopes', 'variables', 'evaluate']));
  expect(seen.expressions.filter((text) => !/^\*\(\w+ \*?\(\*\)(\[\d+])+\)0x[\da-f]+$/.test(text))).toEqual([]);
  expect(summary(await watch.candidates())).toEqual(IN_CPP);
});

test('gdb: where no globals are listed, those that the source indexes twice are asked for by name', async (context) => {
  needs(context, 'gdb');
  const amend = (command, body) =>
    command === 'scopes' ? { scopes: body.scopes.filter(({ name }) => name !== 'Globals') } : body;
  const { watch } = await debug({ ...kinds('cpp'), amend });
  expect(summary(await watch.candidates())).toEqual({ ...IN_CPP, flat: undefined });
});

test('gdb: the requests at a stop are bounded, and it says so', async (context) => {
  needs(context, 'gdb');
  const arrays = Array.from({ length: 12 }, (_, index) => `a${index}[60][60]`).join(', ');
  const { cwd } = folderWith({ 'many.c': `int ${arrays};\nint main(void) {\n  return 0;\n}\n` });
  const { first, seen } = await debug({ source: join(cwd, 'many.c'), breakAt: ['return'] });
  expect(seen.requests).toHaveLength(MOST_REQUESTS);
  expect(panelOf(first).words).toContain('too much here');
  expect(panelOf(first).actions).toContain('Choose Variables');
  expect(first.sight.shown.length).toBeGreaterThan(0);
});
