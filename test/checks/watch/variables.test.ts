import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_REQUESTS } from '../../../engine/checks/watch/variables/pause';
import { folderWith } from '../../support/cli';
import { needs } from '../../support/needs';
import { debug, panelOf } from './debugger';

const kinds = (extension: string) => ({
  source: resolve(`test/fixtures/watched/kinds.${extension}`),
  breakAt: [' stop'],
});

/** Each variable's size, its usual value, and the one other value, which must be in row 5 and column 1. */
function summary(grids) {
  const describe = ({ table }) => {
    const [empty, tile] = table[5].cells;
    expect(table.flatMap(({ cells }) => cells).filter((cell) => cell !== empty)).toEqual([tile]);
    return `${table.length}×${table[0].cells.length} ${empty} ${tile}`;
  };
  return Object.fromEntries(grids.map((one) => [one.name, describe(one)]));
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
  expect(panelOf(first)).toMatchObject({
    title: 'Several variables could be boards.',
    actions: ['Choose Variables', 'Look Inside Objects'],
  });
  expect(first.snapshot.unopenedClasses).toEqual(['Counted', 'Loud']);
  expect(seen.output).toBe('');

  const picked = await after(() => watch.choose({ names: ['pair[1]', 'game.field'] }));
  expect(panelOf(picked).figures.map(({ title }) => title)).toEqual(['game.field', 'pair[1]']);
  expect(panelOf(picked).figures[1].tiles).toBe('..../..../..../..../..../.#..');
  expect(seen.requests.length).toBeLessThan(20);

  const inside = await after(() => watch.choose({ names: ['counted.grid'], mayRunProperties: true }));
  expect(summary(inside.snapshot.shown)).toEqual({ 'counted.grid': '6×4 0 1' });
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

test.for(['gdb', 'lldb-dap'] as const)('%s: every kind of board is found', async (adapter, context) => {
  needs(context, adapter);
  const { watch, seen } = await debug({ ...kinds('cpp'), adapter });
  expect(new Set(seen.requests)).toEqual(new Set(['stackTrace', 'scopes', 'variables', 'evaluate']));
  expect(seen.expressions.filter((text) => !/^\*\(\w+ \*?\(\*\)(\[\d+])+\)0x[\da-f]+$/.test(text))).toEqual([]);
  expect(summary(await watch.candidates())).toEqual(IN_CPP);
});

test("gdb, imitating Microsoft's C/C++: no globals are listed, and an array's value is its length", async (context) => {
  needs(context, 'gdb');
  // As gdb/MI describes an array, which that debugger passes on. Arrays of char stay strings, since gdb's
  // own adapter gives them no children.
  const asMi = (variable, field: string) => {
    const length = variable.variablesReference > 0 && /^[\w ]+ \[(\d+)\]/.exec(variable.type)?.[1];
    return { ...variable, indexedVariables: undefined, ...(length && { [field]: `[${length}]` }) };
  };
  const proxy = async (command, args, send) => {
    const body = await send(command, args);
    if (command === 'scopes') return { scopes: body.scopes.filter(({ name }) => name !== 'Globals') };
    if (command === 'variables') return { variables: body.variables.map((variable) => asMi(variable, 'value')) };
    return command === 'evaluate' ? asMi(body, 'result') : body;
  };
  const { watch } = await debug({ ...kinds('cpp'), proxy });
  expect(summary(await watch.candidates())).toEqual(IN_CPP);
});

test('lldb-dap, imitating CodeLLDB: a cast needs /nat, and a pointer shows no address', async (context) => {
  needs(context, 'lldb-dap');
  const asCodeLldb = (variable) =>
    variable.type.endsWith('*')
      ? { ...variable, value: '{...}', memoryReference: variable.value.split(' ')[0] }
      : variable;
  const proxy = async (command, args, send) => {
    if (command === 'evaluate' && !args.expression.startsWith('/nat ')) throw new Error('Syntax error');
    const body = await send(command, { ...args, expression: args.expression?.slice('/nat '.length) });
    return command === 'variables' ? { variables: body.variables.map(asCodeLldb) } : body;
  };
  const { watch } = await debug({ ...kinds('cpp'), adapter: 'lldb-dap', proxy });
  expect(summary(await watch.candidates())).toEqual(IN_CPP);
});

test('gdb: the requests at a stop are bounded, and it says so', async (context) => {
  needs(context, 'gdb');
  const arrays = Array.from({ length: 12 }, (_, index) => `a${index}[60][60]`).join(', ');
  const { cwd } = folderWith({ 'many.c': `int ${arrays};\nint main(void) {\n  return 0;\n}\n` });
  const { first, seen } = await debug({ source: join(cwd, 'many.c'), breakAt: ['return'] });
  expect(seen.requests).toHaveLength(MAX_REQUESTS);
  expect(panelOf(first).words).toContain('too many variables');
  expect(panelOf(first).actions).toContain('Choose Variables');
  expect(first.snapshot.shown.length).toBeGreaterThan(0);
});
