import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { workspaceWith } from '../../support/driver';
import { played } from '../../support/games';
import { textOf, useWorkbench } from '../../support/ui';

const JUDGE = 'baekjoon-20061.mino';
const KEPT = writeLog(played('2 1 1'));
const folder = workspaceWith({
  'wrong.mino': '1 1 1\nexpect tiles 3\n',
  'stack.mino': '1 1 1\nexpect green |X...|\n',
  'plain.mino': '1 1 1\n',
  'old.mino': '1 1 1\n',
  'old.mino.jsonl': writeLog(played('1 2 2')),
  'paste.mino': '',
  'kept.mino': '1 1 1\nexpect tiles 4\n',
  'kept.mino.jsonl': KEPT,
  'torn.mino.jsonl': writeLog(played('rules pivot queue T drop')).slice(0, -9),
  'huge.mino': '\n'.repeat(2_000_001),
});
const driver = useWorkbench({
  folder,
  settings: { 'editor.inlayHints.enabled': 'off', 'files.simpleDialog.enable': true, 'window.dialogStyle': 'custom' },
});
const part = (selector: string) => driver().panel.locator(selector);
const toasts = () => driver().page.locator('.notification-toast');

test('F5 debugs with no launch.json, both ways, through an edit, with the panel following', async () => {
  const ui = driver();
  const { page } = ui;
  const stack = page.locator('.debug-call-stack .monaco-list-row');
  const variables = page.locator('.debug-variables');
  await ui.open(JUDGE);
  await ui.goTo(6);
  await page.keyboard.press('F9');
  await page.keyboard.press('F5');
  await textOf(stack).toContain('3 2 3 (step 4 of 8)');
  await textOf(variables).toMatch(/score = 1 tiles = 10/);
  await textOf(part('#where')).toBe('Line 6');

  await page.locator('.debug-toolbar .codicon-debug-step-back').click();
  await textOf(part('#facts')).toContain('Score 0 Tiles 10');
  await page.locator('.debug-toolbar .codicon-debug-step-into').click();
  await textOf(stack).toContain('landed (event 1 of 3)');
  await textOf(part('#facts')).toContain('Score 0 Tiles 12');
  await page.keyboard.press('F10');
  await textOf(variables).toMatch(/score = 1 tiles = 10/);
  await textOf(await ui.hover(JUDGE, 'score')).toContain('as expected');
  await page.mouse.move(0, 0);

  await ui.goTo(2);
  await page.keyboard.type('#');
  await page.keyboard.press('End');
  await page.keyboard.type('\n1 0 0');
  // The new block fills the one gap in green's last row, so the paused drop now clears two.
  await textOf(variables).toMatch(/score = 2 tiles = 8/);
  await textOf(ui.cursor).toContain('Ln 3,');
  await page.locator('.debug-toolbar .codicon-debug-reverse-continue').click();
  await textOf(stack).toContain('1 0 0 (step 1 of 9)');
  await page.locator('.debug-toolbar .codicon-debug-stop').click();
  await ui.command('File: Revert File');
});

test('logs and files with an expect are tests, and a failure has a diff', async () => {
  const ui = driver();
  const rows = ui.page.locator('.test-explorer .monaco-list-row');
  await ui.command('Testing: Focus on Test Explorer View');
  await textOf(rows).toContain('wrong.mino');
  expect((await rows.allInnerTexts()).join()).not.toContain('plain.mino');
  await ui.command('Test: Run All Tests');
  await expect.poll(() => rows.filter({ hasText: 'wrong.mino' }).getAttribute('aria-label')).toContain('Failed');
  await expect.poll(() => rows.filter({ hasText: 'opener.mino' }).getAttribute('aria-label')).toContain('Passed');
  await expect.poll(() => rows.filter({ hasText: 'tutorial.mino' }).getAttribute('aria-label')).toContain('Passed');
  await expect.poll(() => rows.filter({ hasText: 'old.mino.jsonl' }).getAttribute('aria-label')).toContain('Failed');
  await rows.filter({ hasText: 'wrong.mino' }).hover();
  await rows.filter({ hasText: 'wrong.mino' }).getByRole('button', { name: 'Run Test' }).click();
  await ui.command('Test: Show Output');
  await textOf(ui.page.locator('.part.panel .xterm-rows')).toContain(
    'wrong.mino: failed Line 2: The file expects tiles 3',
  );
  await ui.command('View: Toggle Panel Visibility');
  await ui.open('wrong.mino');
  await ui.command('Test: Peek Output');
  await textOf(ui.page.locator('.monaco-diff-editor .view-line')).toMatch(/tiles 3.*tiles 2/);
  await ui.page.keyboard.press('Escape');
});

test('a failed board is one sentence in the editor, and two boards when it is opened', async () => {
  const ui = driver();
  await ui.open('stack.mino');
  await ui.command('Testing: Focus on Test Explorer View');
  const row = ui.page.locator('.test-explorer .monaco-list-row', { hasText: 'stack.mino' });
  await row.hover();
  await row.getByRole('button', { name: 'Run Test' }).click();
  await ui.command('View: Focus First Editor Group');
  await textOf(ui.editor('stack.mino').locator('.test-error-content-widget')).toMatch(/^Expected another green[^|]*$/);
  await ui.command('Test: Peek Output');
  await textOf(ui.page.locator('.test-output-peek .view-line')).toMatch(/\|X\.{3}\| \|\.X\.\.\|/);
  await ui.page.keyboard.press('Escape');
});

test('the tests of a folder go where it goes', async () => {
  const rows = driver().page.locator('.test-explorer .monaco-list-row', { hasText: 'inner.mino' });
  mkdirSync(join(folder, 'before'));
  writeFileSync(join(folder, 'before/inner.mino'), 'expect tiles 0');
  await textOf(rows).toMatch(/^inner.mino ?before$/);
  renameSync(join(folder, 'before'), join(folder, 'after'));
  await textOf(rows).toMatch(/^inner.mino ?after$/);
  rmSync(join(folder, 'after'), { recursive: true });
  await textOf(rows).toBe('');
});

test('Record Event Log asks when an expect fails, and leaves the log’s tab open', async () => {
  const ui = driver();
  const dialog = ui.page.locator('.monaco-dialog-box');
  const log = () => readFileSync(join(folder, 'kept.mino.jsonl'), 'utf8');
  await ui.open('kept.mino');
  await ui.open('kept.mino.jsonl');
  await ui.page.locator('.tab[data-resource-name="kept.mino"]').click();
  await ui.command('Mino: Record Event Log');
  await textOf(dialog).toContain('Line 2: The file expects tiles 4, but the rules give 2.');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await ui.command('Mino: Record Event Log');
  await dialog.waitFor();
  expect(log()).toBe(KEPT);
  await dialog.getByRole('button', { name: 'Record Anyway' }).click();
  await textOf(toasts()).toContain('Recorded kept.mino.jsonl');
  expect(log()).toBe(writeLog(played('1 1 1')));
  await ui.command('Notifications: Clear All Notifications');
  await textOf(ui.page.locator('.tab:not(.dirty)')).toContain('kept.mino.jsonl');
});

test('Copy as Fumen says that a log is torn', async () => {
  await driver().open('torn.mino.jsonl');
  await driver().command('Mino: Copy as Fumen');
  await textOf(toasts()).toContain('Copied, but the log has a fault. Line 4: The last line is cut short');
  await driver().command('Notifications: Clear All Notifications');
});

test('a fumen is imported, or pasted, as statements', async () => {
  const ui = driver();
  await ui.open('paste.mino');
  // Run alone, this would paste before the extension is active.
  await ui.command('Mino: Show Board');
  await textOf(part('#source')).toContain('paste.mino');
  await ui.command('View: Focus First Editor Group');
  await ui.page.evaluate(() => navigator.clipboard.writeText('v115@vhAVQJ'));
  await ui.page.keyboard.press('ControlOrMeta+v');
  await expect.poll(() => ui.text('paste.mino')).toBe('rules guideline\n\n// page 1\nplace T north 4 0\n');
  await ui.page.keyboard.type('queue I ');
  await ui.page.keyboard.press('ControlOrMeta+v');
  await textOf(toasts()).toContain('Nothing was pasted');
  await ui.page.keyboard.type('# end');
  await expect.poll(() => ui.text('paste.mino')).toMatch(/0\nqueue I # end$/);
  await ui.command('Mino: Import Fumen');
  await ui.answer('A fumen string', 'https://fumen.zui.jp/?v115@vhAVQJ');
  await textOf(part('#source')).toMatch(/^Untitled-\d · guideline$/);
  await textOf(part('#title')).toBe('place T north 4 0');
  await textOf(part('#position')).toBe('page 1 of 1');
});

test('past the size limit it points to the command line', async () => {
  await driver().open('huge.mino');
  await textOf(toasts()).toContain("huge.mino is past the editor's limit");
});

test('the walkthrough opens', async () => {
  await driver().command('Welcome: Open Walkthrough');
  await driver().pick('Mino', 'Get Started with Mino');
  await textOf(driver().page.locator('.getting-started-step')).toMatch(/Start a game.*See the board/);
});
