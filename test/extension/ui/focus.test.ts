// Where the keys go, and where the user is left. Auto-save is off.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PRINTED_INPUT, PRINTS, SAMPLE } from '../../support/cli';
import { workspaceWith } from '../../support/driver';
import { textOf, useWorkbench } from '../../support/ui';

const KEYS = 'rules guideline\nqueue TIOS\ndrop\ndrop\n';
const folder = workspaceWith({
  'long.mino': '1 0 0\n'.repeat(25),
  'keys.mino': KEYS,
  'input.txt': SAMPLE,
  'printed.mino': PRINTED_INPUT,
  'skipped.mino': '1 1 1\noops\n2 3 0\n',
});
const driver = useWorkbench({ folder, settings: { 'editor.inlayHints.enabled': 'off' } });
const part = (selector: string) => driver().panel.locator(selector);

test('Show Board shows the file in front, though it is input.txt', async () => {
  const ui = driver();
  await ui.open('long.mino');
  await ui.open('input.txt');
  await ui.command('Mino: Show Board');
  await textOf(part('#source')).toBe('input.txt · boj-20061');
  await textOf(part('#answer')).toBe('Final answer: score 2 tiles 15');
});

test('typing stops Play, and lands where the cursor was', async () => {
  const ui = driver();
  await ui.open('long.mino');
  await ui.goTo(1, 6);
  await textOf(part('#source')).toContain('long.mino');
  await part('#play').click();
  await textOf(part('#position')).toMatch(/step [3-9] of/);
  await ui.page.keyboard.press('ControlOrMeta+1');
  await expect.poll(() => part('#play').getAttribute('aria-pressed')).toBe('false');
  await ui.page.keyboard.type(' # here', { delay: 200 });
  await expect.poll(() => ui.text('long.mino')).toBe(`1 0 0 # here\n${'1 0 0\n'.repeat(24)}`);
  await ui.command('File: Revert File');
});

test('a click on a tile or a chip leaves the keys playing at the end, and Ctrl+Z and Ctrl+S reach the file', async () => {
  const ui = driver();
  await ui.open('keys.mino');
  await ui.goTo(4);
  await textOf(part('#source')).toContain('keys.mino');
  await part('#board .stack').first().click();
  await ui.page.keyboard.press('ArrowLeft');
  await part('#controls .chip:has-text("right")').click();
  await ui.page.keyboard.press('Space');
  await expect.poll(() => ui.text('keys.mino')).toBe(`${KEYS}left\nright\ndrop\n`);
  await ui.page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => ui.text('keys.mino')).toBe(`${KEYS}left\nright\n`);
  await expect
    .poll(() => part('#board').evaluate((board) => document.hasFocus() && document.activeElement === board))
    .toBe(true);
  await ui.page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => readFileSync(join(folder, 'keys.mino'), 'utf8')).toBe(`${KEYS}left\nright\n`);
});

test('with the panel focused, the palette has Mino’s commands, and the board has the keys again after it', async () => {
  const ui = driver();
  await part('#board').click();
  await ui.page.keyboard.press('F1');
  await ui.page.locator('.quick-input-widget input').fill('>Mino: ');
  await textOf(ui.page.locator('.quick-input-list')).toMatch(/Record Event Log/);
  await ui.page.keyboard.press('Escape');
  await expect
    .poll(() => part('#board').evaluate((board) => document.hasFocus() && document.activeElement === board))
    .toBe(true);
  await ui.page.keyboard.press('F1');
  await ui.pick('>Mino: Copy as Fumen', 'Copy as Fumen');
  await expect.poll(() => ui.page.evaluate(() => navigator.clipboard.readText())).toMatch(/^v115@/);
  await ui.command('Notifications: Clear All Notifications');
});

test('F5 in the panel debugs its game, and the panel says when it has left the paused step', async () => {
  const ui = driver();
  await part('#board').press('F5');
  await textOf(part('#paused')).toBe('The debugger is paused here.');
  await part('#next').click();
  await part('#paused button').click();
  await textOf(part('#position')).toBe('step 1 of 5');
  await textOf(ui.page.locator('.debug-call-stack .monaco-list-row')).toContain('step 1 of 5');
  await ui.command('Debug: Stop');
  await expect.poll(() => part('#paused').count()).toBe(0);
  await ui.command('View: Show Explorer');
});

test('a file opened after a click in the panel does not cover it, and a hidden file takes no keys', async () => {
  const ui = driver();
  const before = await ui.text('keys.mino');
  await part('#board').click();
  await ui.page.locator('.explorer-folders-view .monaco-list-row', { hasText: 'wrong-solution.py' }).click();
  await ui.editor('wrong-solution.py').waitFor();
  await textOf(part('#hidden')).toContain('keys.mino is hidden');
  await part('#board').press('ArrowLeft');
  await part('#hidden button').click();
  await expect.poll(() => ui.text('keys.mino')).toBe(before);
});

test('pasted prints are stepped through beside the right boards', async () => {
  await driver().open('printed.mino');
  await textOf(part('#source')).toContain('printed.mino');
  await part('#paste-prints').click();
  await driver().page.evaluate((copied) => navigator.clipboard.writeText(copied), PRINTS);
  await part('#prints-text').press('ControlOrMeta+v');
  await textOf(part('#report h1')).toMatch(/drop 3/);
  await expect.poll(() => part('#report .differs').count()).toBe(4);
  await part('#report nav button').first().click();
  await expect.poll(() => part('#report .differs').count()).toBe(0);
  await part('#tabs .icon').click();
});

test('a skipped line is warned of', async () => {
  await driver().open('skipped.mino');
  await textOf(part('#warning')).toContain('Line 2 is skipped');
});

test('the lock outlives its tab and the window', async () => {
  const ui = driver();
  await part('#lock').click();
  await ui.command('View: Focus First Editor Group');
  await ui.command('View: Close Editor');
  await ui.open('long.mino');
  await textOf(part('figcaption')).toMatch(/Locked · Line 1[^·]* · skipped.mino/);
  await ui.reloadWithPanel();
  await textOf(part('figcaption')).toMatch(/Locked · Line 1[^·]* · skipped.mino/);
});
