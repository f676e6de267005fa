import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspaceWith } from '../../support/driver';
import { needs } from '../../support/needs';
import { textOf, useWorkbench } from '../../support/ui';

const example = (name: string) => readFileSync(`examples/own-game/${name}`, 'utf8');
const folder = workspaceWith({
  // This copy never checks a rotation. That shows in the first trials, so a slow machine finds it too.
  'index.html': example('index.html').replace('tetris.js', 'careless.js'),
  'careless.js': example('tetris.js').replace('if (fits(at(0)))', 'if (true)'),
  'tetris.js': example('tetris.js'),
  'adapter.cjs': example('adapter.cjs'),
  'stuck.cjs': 'setInterval(() => {}, 1000);',
});
const driver = useWorkbench({ folder, settings: { 'files.autoSave': 'off' } });
const part = (selector: string) => driver().panel.locator(selector);
const titled = (text: string) => part('#report h1').filter({ hasText: text }).waitFor({ timeout: 120_000 });

test('a probe can be cancelled', async () => {
  const ui = driver();
  await ui.open('stuck.cjs');
  await ui.command('Mino: Probe My Game');
  await ui.pick('stuck', 'stuck.cjs');
  await ui.page.locator('.notification-toast').getByRole('button', { name: 'Cancel' }).click();
  await titled('cancelled');
});

test('from the game, its adapter is offered, and a finding opens in the panel and the debugger', async () => {
  const ui = driver();
  await ui.open('tetris.js');
  await ui.command('Mino: Probe My Game');
  await ui.pick('adapter', 'adapter.cjs');
  await textOf(ui.page.locator('.notification-toast')).toContain('commands so far');
  await titled('2 faults');
  await textOf(part('#report')).toMatch(/into the stack.*4 rows scores 0.*Field: 10×20/s);

  const finding = part('.finding').filter({ hasText: 'into the stack' });
  await textOf(finding.locator('.report-figures')).toMatch(/before.*your game.*right/s);
  await finding.getByRole('button', { name: 'Debug It' }).click();
  await textOf(ui.page.locator('.debug-call-stack')).toMatch(/^c?cw \(step (\d+) of \1\) probe-kick-into-stack\.mino/);
  await textOf(part('#title')).toMatch(/^c?cw$/);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(['probe-kick-into-stack.mino', 'probe.rules.json']));
});

test('the open page is played with no adapter, and a finding has its screenshot', async (context) => {
  needs(context, 'Chromium');
  const ui = driver();
  await ui.open('index.html');
  await ui.command('Mino: Probe My Game');
  await ui.pick('index', 'index.html');
  await part('#report').getByText('read the game from its screen').waitFor({ timeout: 280_000 });
  await textOf(part('#report')).toMatch(/Fault: .*a field of 10×20, with a fall about every 500 ms/s);
  const screenshot = part('.finding img').first();
  const size = () => screenshot.evaluate((image: HTMLImageElement) => [image.naturalWidth, image.naturalHeight]);
  await expect.poll(size).toEqual([200, 400]);
});
