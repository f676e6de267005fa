import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../support/cli';
import { needs } from '../../support/needs';
import { debug, panelOf } from './debugger';

function fileWith(name: string, text: string) {
  return join(folderWith({ [`내 풀이/${name}`]: text }).cwd, '내 풀이', name);
}

test('debugpy: it marks what a step changed, and quick steps leave the newest picture', async (context) => {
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
  const proxy = (command, args, send) => gate.then(() => send(command, args));
  const { first, go, watch } = await debug({ source, breakAt: ['= 1'], proxy });
  gate = new Promise((resolve) => (open = resolve));
  const stepped = go('next');
  await expect.poll(() => panelOf(watch.view).title, { timeout: 30_000 }).toBe('Reading the variables…');
  expect(watch.view.snapshot).toBe(first.snapshot);
  open();
  expect(panelOf(await stepped).figures).toMatchObject([{ changed: '..../..../..../..../..../*...' }]);
});

const NESTED = `int green[6][4];
void put(int row) {
  green[row][0] = 1;
  green[row][1] = 1;
}
int main(void) {
  char blue[6][4] = {{0}};
  blue[5][2] = 1;
  put(5);
  return 0;
}
`;

test.for(['gdb', 'lldb-dap'] as const)(
  '%s: it follows steps to the end, with the boards of outer frames',
  async (adapter, context) => {
    needs(context, adapter);
    const { go } = await debug({ source: fileWith('a.c', NESTED), breakAt: ['[row][0]'], adapter });
    const blank = '..../..../..../..../..../';
    expect(panelOf(await go('next'))).toMatchObject({
      title: "Your program's boards",
      figures: [
        { title: 'green', tiles: `${blank}#...`, changed: `${blank}*...` },
        { title: 'blue', tiles: `${blank}..#.`, changed: `${blank}....` },
      ],
    });
    expect(panelOf(await go('continue'))).toMatchObject({ title: 'The program has ended.', actions: [] });
  },
);

test("lldb-dap: the editor's Variables view still gets the frame that it shows", async (context) => {
  needs(context, 'lldb-dap');
  const source = fileWith('a.c', NESTED);
  const { send, seen, watch } = await debug({ source, breakAt: ['[row][0]'], adapter: 'lldb-dap' });
  const { stackFrames } = await send('stackTrace');
  for (const [depth, local] of ['row', 'blue'].entries()) {
    seen.selectedFrameId = stackFrames[depth].id;
    const [{ variablesReference }] = (await send('scopes', { frameId: seen.selectedFrameId })).scopes;
    await watch.candidates();
    expect((await send('variables', { variablesReference })).variables).toMatchObject([{ name: local }]);
  }
});
