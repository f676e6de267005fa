import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { middleOfCell, workspaceWith } from '../../support/driver';
import { textOf, useWorkbench } from '../../support/ui';

const JUDGE = 'baekjoon-20061.mino';
const folder = workspaceWith({
  'count.mino': '1\n1 1 1\n',
  'keys.mino': 'rules guideline\nqueue TIO\n',
  'slot.mino': 'rules guideline\nboard |XXXX......| |XXX...XXXX| |XXXX.XXXXX|\nqueue TI\n',
  'wrong.mino': '1 1 1\nexpect green\n|X...|\n',
});
const driver = useWorkbench({ folder, settings: { 'editor.inlayHints.enabled': 'off' } });
const part = (selector: string) => driver().panel.locator(selector);
const button = (name: string) => driver().panel.getByRole('button', { name, exact: true });

test('with no file open, the panel offers to start a game', async () => {
  const ui = driver();
  await ui.command('Mino: Show Board');
  await button('New Game').click();
  await ui.pick('pivot', 'pivot');
  await textOf(part('#source')).toBe('Untitled-1 · pivot');
  await ui.command('View: Focus First Editor Group');
  await ui.command('View: Revert and Close Editor');
  await textOf(part('#empty')).toContain('No game is open');
  await ui.command('View: Close All Editors');
});

test('a file is highlighted, and a hover shows its board', async () => {
  const ui = driver();
  await ui.open('t-spin-double.mino');
  const tokens = ui.editor('t-spin-double.mino').locator('.view-line span span');
  const uncoloured = () =>
    tokens.evaluateAll(
      (nodes) => nodes.filter((node) => node.classList.contains('mtk1') && /[^\s,]/.test(node.textContent!)).length,
    );
  await expect.poll(uncoloured).toBe(0);
  const hover = await ui.hover('t-spin-double.mino', 'drop');
  await textOf(hover).toMatch(/T-spin rows 0 and 1 cleared \+1200 for the spin/);
  // The empty rows are folded, so the field is wider than it is high.
  const { width, height } = (await hover.locator('img').boundingBox())!;
  expect([width > 200, height < width]).toEqual([true, true]);
  await ui.page.mouse.move(0, 0);
});

test('the panel follows the editor, the cursor and edits, and never takes the focus', async () => {
  const ui = driver();
  await ui.page.getByRole('button', { name: /^Show Board/ }).click();
  await textOf(part('#source')).toContain('t-spin-double.mino');
  await ui.open(JUDGE);
  await ui.goTo(5);
  await textOf(part('#facts')).toBe('Score 0 Tiles 10 Final answer: score 2 tiles 15');
  await ui.page.keyboard.press('ArrowDown');
  await textOf(part('#facts')).toBe('Score 1 Tiles 10 Final answer: score 2 tiles 15');
  await ui.page.keyboard.press('Delete');
  await ui.page.keyboard.type('1');
  await textOf(part('#title')).toBe('1 2 3');
  await ui.command('File: Revert File');
  await ui.goTo(12, 20);
  await textOf(part('#title')).toBe('expect tiles 15');
});

test('only the cells that changed are repainted', async () => {
  await driver().goTo(3);
  await textOf(part('#where')).toBe('Line 3');
  await part('#board').evaluate((board) =>
    board.querySelectorAll('*').forEach((node) => Object.assign(node, { isOld: true })),
  );
  await driver().page.keyboard.press('ArrowDown');
  await textOf(part('#where')).toBe('Line 4');
  expect(
    await part('#board :is(.cell, .stack)').evaluateAll((nodes) => nodes.filter((node) => !('isOld' in node)).length),
  ).toBe(4);
});

test('phases show the board between events, in pictures and in words', async () => {
  await driver().goTo(6);
  await textOf(part('#phases button')).toBe('before landed green cleared after');
  await button('green cleared').click();
  await textOf(part('#facts')).toBe('Score 0 Tiles 14 Final answer: score 2 tiles 15');
  expect(await part('#board-text').textContent()).toContain('green row 4: columns 0, 1, 2 and 3.');
  await button('Play the phases').click();
  await textOf(part('#facts')).toBe('Score 1 Tiles 10 Final answer: score 2 tiles 15');
  await driver().page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => part('#animate').isVisible()).toBe(false);
  await driver().page.emulateMedia({ reducedMotion: null });
});

test('the scrubber, its keys and its buttons move the cursor', async () => {
  const ui = driver();
  const where = async (line: number) => {
    await textOf(part('#where')).toBe(`Line ${line}`);
    await ui.command('View: Focus First Editor Group');
    await textOf(ui.cursor).toContain(`Ln ${line},`);
  };
  await part('#scrubber').fill('0');
  await where(3);
  await part('#scrubber').press('ArrowRight');
  await where(4);
  await button('Next clear').click();
  await where(6);
  await button('Previous statement').click();
  await where(5);
  expect(await part('#landmarks .cleared').count()).toBe(2);
  await button('Play').click();
  await textOf(part('#position')).toBe('step 8 of 8');
  await textOf(part('#where')).toBe('Line 12');
  await expect.poll(() => button('Play').getAttribute('aria-pressed')).toBe('false');
});

test('a tile names the line that placed it, and a click on that goes there', async () => {
  await driver().goTo(6);
  const tile = driver().panel.getByRole('link', { name: 'green row 5, column 1' });
  await textOf(part('#where')).toBe('Line 6');
  await tile.hover();
  await textOf(part('#tip')).toBe('Line 3: 1 1 1');
  for (const [key, reached] of [
    ['[', part('#board .stack').last()],
    [']', part('#board .stack').first()],
  ] as const) {
    await part('#board').press(key);
    expect(await reached.evaluate((node) => node === document.activeElement)).toBe(true);
  }
  await tile.click();
  await part('#tip.pinned').waitFor();
  await textOf(part('#where')).toBe('Line 6');
  await part('#tip').click();
  await textOf(part('#where')).toBe('Line 3');
});

test('a locked board is compared with the cursor’s', async () => {
  await part('#lock').click();
  await driver().goTo(4);
  await textOf(part('figcaption')).toMatch(
    /^Locked · Line 3: 1 1 1 · baekjoon-20061.mino .* At the cursor · Line 4: 2 3 0 · baekjoon-20061.mino/,
  );
  await textOf(part('#headline')).toContain('The boards differ in 4 cells.');
  await part('#lock').click();
});

test('the board is copied as text, and saved as SVG', async () => {
  const { page } = driver();
  await button('Copy as text').click();
  await textOf(part('#notice')).toBe('Copied as text.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('Score 0  Tiles 6');
  await button('Save as SVG').click();
  await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
  const saved = join(folder, 'baekjoon-20061.svg');
  await expect.poll(() => existsSync(saved) && readFileSync(saved, 'utf8')).toMatch(/^<svg.*Tiles 6/);
});

test('a click on the red board writes a drop and the count, and one undo takes both back', async () => {
  const ui = driver();
  await ui.open('count.mino');
  await ui.goTo(2);
  await textOf(part('#source')).toContain('count.mino');
  await button('1×2 wide').click();
  await button('Drop at row 3, column 3').click();
  await expect.poll(() => ui.text('count.mino')).toBe('2\n1 1 1\n2 3 2\n');
  await textOf(part('#title')).toBe('2 3 2');
  await ui.page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => ui.text('count.mino')).toBe('1\n1 1 1\n');
});

test('keys on the board write moves, in order', async () => {
  const ui = driver();
  await ui.open('keys.mino');
  await ui.goTo(2);
  await textOf(part('#title')).toBe('queue TIO');
  await part('#board').click();
  for (const key of ['ArrowLeft', 'x', 'Space', 'c']) await ui.page.keyboard.press(key);
  await expect.poll(() => ui.text('keys.mino')).toBe('rules guideline\nqueue TIO\nleft\ncw\ndrop\nhold\n');
  await ui.command('File: Save All');
});

test('a click on a place writes its reach, and so do the keys', async () => {
  const ui = driver();
  await ui.open('slot.mino');
  await ui.command('Mino: Show Board');
  await ui.goTo(3);
  await textOf(part('#title')).toBe('queue TI');
  await ui.page.mouse.click(...(await middleOfCell(part('#board'), 4, 0)));
  await textOf(part('#title')).toBe('reach T south 4 1');
  await ui.page.mouse.move(0, 0);
  await textOf(part('#rest-tip')).toBe('');
  for (const key of ['r', 'ArrowRight', 'Enter']) await ui.page.keyboard.press(key);
  await expect.poll(() => ui.text('slot.mino')).toMatch(/^reach T south 4 1.*\nreach I north 5 0$/m);
  await ui.command('File: Save All');
});

test('a failed expect is underlined, and its cells are marked', async () => {
  const ui = driver();
  await ui.open('wrong.mino');
  await ui.goTo(3);
  await ui.editor('wrong.mino').locator('.squiggly-error').first().waitFor({ state: 'attached' });
  await expect.poll(() => part('#board .differs').count()).toBe(2);
});

test('the page may load nothing, and the extension ignores messages that it does not know', async () => {
  expect(await part('meta[http-equiv]').getAttribute('content')).toMatch(/^default-src 'none';(?!.*unsafe)/);
  await part('#scrubber').evaluate((slider: HTMLInputElement) => {
    Object.defineProperty(slider, 'valueAsNumber', { get: () => '-1', set() {}, configurable: true });
    slider.dispatchEvent(new Event('input'));
    delete slider.valueAsNumber;
  });
  await button('Previous statement').click();
  await textOf(part('#where')).toBe('Line 1');
});

test('the panel comes back after a reload', async () => {
  const ui = driver();
  await ui.reloadWithPanel();
  await textOf(part('#source')).toBe('wrong.mino · boj-20061');
});
