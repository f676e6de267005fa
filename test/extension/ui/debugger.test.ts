import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { workspaceWith } from '../../support/driver';
import { textOf, useWorkbench } from '../../support/ui';

const folder = workspaceWith({
  'stop.mino': '1 0 0\n1 3 1\n',
  'wrong.mino': '1 1 1\nexpect tiles 3\n',
  'log.mino': '1 0 0\n1 1 1\n',
});
const driver = useWorkbench({ folder, settings: { 'editor.inlayHints.enabled': 'off' } });
const find = (selector: string) => driver().page.locator(selector);
const stack = () => find('.debug-call-stack .monaco-list-row');
const press = (key: string) => driver().page.keyboard.press(key);
const tool = (name: string) => find(`.debug-toolbar .codicon-debug-${name}`).click();

afterEach(async () => {
  if (await find('.debug-toolbar').isVisible()) await tool('stop');
  await driver().command('Remove All Breakpoints');
});

test('a stop selects nothing, and the Call Stack follows an edit while the cursor stays', async () => {
  const ui = driver();
  await ui.open('stop.mino');
  await press('F5');
  await textOf(stack()).toContain('1 0 0 (step 1 of 2)');
  await press('F10');
  await textOf(stack()).toContain('1 3 1 (step 2 of 2)');
  await textOf(find('.debug-variables')).toContain('green = 5:|XX..|');
  await textOf(ui.cursor).toBe('Ln 2, Col 1');
  await press('Enter');
  await press('ArrowUp');
  await ui.page.keyboard.type('2 0 2 # typed', { delay: 120 });
  await textOf(stack()).toMatch(/1 3 1 \(step 3 of 3\) stop.mino 3:1/);
  await textOf(find('.debug-variables')).toMatch(/score = 1/);
  expect(await ui.text('stop.mino')).toBe('1 0 0\n2 0 2 # typed\n1 3 1\n');
});

test('Reverse Continue to a data breakpoint finds the paused step’s own change', async () => {
  await driver().open('log.mino');
  await press('F5');
  await textOf(stack()).toContain('step 1 of 2');
  await press('F10');
  await textOf(find('.debug-variables')).toContain('tiles = 4');
  await find('.debug-variables .monaco-list-row').filter({ hasText: 'tiles' }).first().click({ button: 'right' });
  await find('.monaco-menu .action-item').filter({ hasText: 'Break on Value Change' }).click({ delay: 200 });
  await textOf(find('.debug-breakpoints')).toContain('tiles');
  await tool('reverse-continue');
  await textOf(find('.call-stack-state-message')).toMatch(/tiles changed from 2 to 4/i);
  await textOf(stack()).toContain('step 2 of 2');
});

test('a breakpoint that cannot work does not count, and Restart forgets the last stop’s reason', async () => {
  const ui = driver();
  await ui.open('wrong.mino');
  await ui.goTo(3);
  await press('F9');
  await press('F5');
  await textOf(stack()).toContain('step 1 of 1');
  await press('F5');
  await textOf(find('.exception-widget')).toContain('The file expects tiles 3');
  await tool('restart');
  await textOf(stack()).toContain('step 1 of 1');
  await textOf(find('.call-stack-state-message')).toMatch(/entry/i);
  await textOf(find('.exception-widget')).toBe('');
});

test('a logpoint opens the console', async () => {
  const ui = driver();
  await ui.open('log.mino');
  await ui.goTo(2);
  await ui.command('Debug: Add Logpoint');
  await find('.breakpoint-widget .monaco-editor').click();
  await ui.page.keyboard.insertText('there are {tiles} tiles');
  await press('Enter');
  expect(await find('.repl').isVisible()).toBe(false);
  await press('F5');
  await textOf(find('.repl:visible')).toContain('there are 4 tiles');
  await ui.command('View: Toggle Panel Visibility');
});

test('a relative program starts at the folder, and Run Without Debugging prints the result and ends', async () => {
  const configuration = { type: 'mino', request: 'launch', name: 'The sample', program: 'baekjoon-20061.mino' };
  mkdirSync(join(folder, '.vscode'));
  writeFileSync(
    join(folder, '.vscode/launch.json'),
    JSON.stringify({ version: '0.2.0', configurations: [configuration] }),
  );
  await textOf(find('.start-debug-action-item')).toContain('The sample');
  await driver().command('Debug: Start Without Debugging');
  await textOf(find('.repl:visible')).toContain('After 8 steps: score 2, tiles 15.');
  await find('.debug-toolbar').waitFor({ state: 'hidden' });
});
