// New documents, with a plain Ctrl+S, a reload, and auto-save off.
import { solve19235 } from '../../support/solutions';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SAMPLE } from '../../support/cli';
import { workspaceWith } from '../../support/driver';
import { textOf, useWorkbench } from '../../support/ui';

const folder = workspaceWith({ 'input.txt': SAMPLE });
const driver = useWorkbench({ folder, settings: { 'editor.inlayHints.enabled': 'off' } });
const part = (selector: string) => driver().panel.locator(selector);

async function newGame(rules: string) {
  await driver().command('Mino: New Game');
  await driver().pick(rules, rules);
  await textOf(part('#source')).toMatch(new RegExp(`^Untitled-\\d · ${rules}`));
}

async function reload() {
  // VS Code backs up unsaved text about a second after an edit. In a browser it stores its tabs every five seconds.
  await driver().page.waitForTimeout(7000);
  await driver().page.reload({ timeout: 90_000 });
  await driver().ready();
  await part('#game').waitFor({ timeout: 90_000 });
}

test('a new game survives a reload, and Ctrl+S in the panel asks where to save it and keeps its tab', async () => {
  const ui = driver();
  await newGame('boj-19235');
  const text = await ui.text('Untitled-1');
  await reload();
  await expect.poll(() => ui.text('Untitled-1')).toBe(text);
  await textOf(part('#source')).toBe('Untitled-1 · boj-19235');

  await part('#title').click();
  await ui.page.keyboard.press('ControlOrMeta+s');
  const name = ui.page.locator('.quick-input-widget input');
  await expect.poll(() => name.inputValue()).toMatch(/games.*\.mino$/);
  await name.fill(join(folder, 'saved.mino'));
  // The dialog ignores Enter while it lists the folder.
  await expect
    .poll(async () => (await name.isVisible()) && name.press('Enter', { timeout: 2000 }).catch(() => true), {
      interval: 2000,
    })
    .toBe(false);
  await ui.editor('saved.mino').waitFor();
  expect(readFileSync(join(folder, 'saved.mino'), 'utf8')).toBe(text);
  await textOf(part('#source')).toBe('saved.mino · boj-19235');
  await reload();
  await textOf(part('#source')).toBe('saved.mino · boj-19235');
  await ui.command('Mino: Copy as Judge Input');
  await textOf(ui.page.locator('.part.statusbar')).toContain('Copied as a judge');
  expect(solve19235(await ui.page.evaluate(() => navigator.clipboard.readText()))).toEqual([1, 10]);
});

test('a plain text that was shown as a game is one again after a reload', async () => {
  await driver().open('input.txt');
  await driver().command('Mino: Show Board');
  await textOf(part('#source')).toContain('input.txt');
  await reload();
  await textOf(part('#source')).toContain('input.txt');
});

test('with only the panel open, a new game gets a group of its own that is not locked', async () => {
  const ui = driver();
  await ui.command('View: Close All Editors');
  await ui.command('Mino: Show Board');
  await part('#new-game').waitFor();
  await newGame('guideline');
  const groups = ui.page.locator('.editor-group-container');
  await expect
    .poll(() => groups.evaluateAll((all) => all.map(({ classList }) => classList.contains('locked'))))
    .toEqual([false, true]);
});

test('Find a Failing Input in an untitled tab asks for it to be saved', async () => {
  const ui = driver();
  await ui.command('View: Focus First Editor Group');
  await ui.command('File: New Untitled Text File');
  await ui.page.keyboard.type('print(0)');
  await ui.command('Mino: Find a Failing Input');
  await textOf(ui.page.locator('.notification-toast')).toMatch(/Untitled-\d is not a file on the disk/);
});
