import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../support/cli';
import { needs } from '../../support/needs';
import { debug, panelOf } from './debugger';

function fileWith(name: string, text: string) {
  return join(folderWith({ [`내 풀이/${name}`]: text }).cwd, '내 풀이', name);
}

test('debugpy: with no game it marks what a step changed, and quick steps leave the newest picture', async (context) => {
  needs(context, 'debugpy');
  const source = fileWith(
    'fill.py',
    `pass\nboard = [[0] * 4 for _ in range(6)]\n${[0, 1, 2, 3].map((x) => `board[5][${x}] = 1\n`).join('')}pass\npass\n`,
  );
  const { first, go, send, client, after, seen } = await debug({ source, breakAt: [1] });
  expect(panelOf(first)).toMatchObject({ title: 'No board was found here.', figures: [] });
  await go('next');
  await go('next');
  const blank = '..../..../..../..../..../';
  expect(panelOf(await go('next')).figures).toMatchObject([
    { title: 'board', tiles: `${blank}#...`, changed: `${blank}*...` },
  ]);

  const shownBefore = seen.views.length;
  const quickStep = () => Promise.all([client.waitForEvent('stopped', 60_000), send('next')]);
  await quickStep();
  await quickStep();
  expect(panelOf(await go('next')).figures).toMatchObject([{ tiles: `${blank}####`, changed: `${blank}.***` }]);
  expect(seen.views.slice(shownBefore).filter(({ status }) => status === 'paused')).toHaveLength(1);

  const [{ id: frameId }] = (await send('stackTrace')).stackFrames;
  const set = await after(() => send('setExpression', { expression: 'board[5][3]', value: '0', frameId }));
  expect(panelOf(set).figures).toMatchObject([{ tiles: `${blank}###.`, changed: `${blank}.**.` }]);
});

test('gdb: while a slow debugger is read, the last picture stays, and is said to be past', async (context) => {
  needs(context, 'gdb');
  const source = fileWith('a.c', 'int a[6][4];\nint main(void) {\n  a[5][0] = 1;\n  return 0;\n}\n');
  let gate = Promise.resolve();
  let open = () => {};
  const amend = (_, body) => gate.then(() => body);
  const { first, go, watch } = await debug({ source, breakAt: ['= 1'], amend });
  gate = new Promise((resolve) => (open = resolve));
  const stepped = go('next');
  await expect.poll(() => panelOf(watch.view).title, { timeout: 30_000 }).toBe('Reading the variables…');
  expect(watch.view.sight).toBe(first.sight);
  open();
  expect(panelOf(await stepped).figures).toMatchObject([{ changed: '..../..../..../..../..../*...' }]);
});

test('gdb: constants that would pass for bit masks are neither believed nor drawn', async (context) => {
  needs(context, 'gdb');
  const source = fileWith('a.c', 'int dx[4] = {0, 0, 0, 1}, dy[4] = {0, 0, 1, 0};\nint main(void) {\n  return 0;\n}\n');
  const { first } = await debug({ source, breakAt: ['return'], game: '1\n1 0 0\n' });
  expect(panelOf(first)).toMatchObject({ title: 'No board was found here.', figures: [] });
  expect(panelOf(first).actions).toContain('Choose Variables');
});
