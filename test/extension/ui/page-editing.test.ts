// The web page: editing and playing.
import { statSync } from 'node:fs';
import { encoder } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { PRINTED_INPUT, PRINTS } from '../../support/cli';
import { middleOfCell } from '../../support/driver';
import { played } from '../../support/games';
import { HOSTILE, lines, PAGE, paste, useBrowser } from '../../support/page';
import { textOf } from '../../support/ui';

const { open } = useBrowser();

test('it is one small file, with highlighting, hover, diagnostics and their fixes', async () => {
  expect(statSync(PAGE).size).toBeLessThan(1_000_000);
  const page = await open();
  await textOf(page.locator('#facts')).toBe('Score 1 Tiles 10 Final answer: score 2 tiles 15');
  await page.locator('.cm-line:nth-child(6) .token-block').hover();
  await textOf(page.locator('.hover')).toContain('green row 4 cleared, +1');
  await paste(page, '2\n1 1 1\n2 0 3');
  await textOf(page.locator('#warning')).toContain('Line 3 is skipped');
  await page.locator('.cm-lintRange-error').hover();
  await page.getByRole('button', { name: 'Change to "2 0 2"' }).click();
  await textOf(page.locator('#answer')).toBe('Final answer: score 0 tiles 6');
});

test('a pasted fumen opens at its first page, and is leafed through by buttons and keys', async () => {
  const page = await open();
  const fumen = encoder.encode([{ comment: HOSTILE }, { comment: 'two\nlines' }, { comment: '' }]);
  const boardTop = async () => (await page.locator('#board').boundingBox())!.y;
  await paste(page, fumen.replace(/.{30}/g, '$&\n'));
  await textOf(page.locator('#position, #comment')).toBe(`page 1 of 3 ${HOSTILE}`);
  const top = await boardTop();
  await page.getByRole('button', { name: 'Next page' }).click();
  await textOf(page.locator('#position, #comment')).toBe('page 2 of 3 two lines');
  await page.locator('#board').press('ArrowRight');
  await textOf(page.locator('#position, #comment')).toBe('page 3 of 3');
  await page.keyboard.press('PageUp');
  await textOf(page.locator('.cm-activeLine')).toBe('// page 2');
  expect(await boardTop()).toBe(top);
});

test('the panel plays into the text, and undo works from it', async () => {
  const page = await open();
  await page.locator('#start').selectOption('pivot');
  await paste(page, 'v115@vhAVQJ');
  await textOf(page.locator('#source')).toBe('game.mino · guideline');
  await page.keyboard.type('queue I');
  await textOf(page.locator('#title')).toBe('queue I');
  await page.locator('#board .stack').first().click();
  await page.getByRole('button', { name: /ccw/ }).click();
  for (const key of ['Space', 'ControlOrMeta+z', 'ArrowLeft']) await page.keyboard.press(key);
  await expect.poll(() => lines(page)).toMatch(/place T north 4 0\nqueue I\nccw\nleft$/);
});

test('a dropped log is opened, in any encoding', async () => {
  const page = await open();
  const bytes = [...Buffer.from(`\ufeff${writeLog(played('rules pivot queue T drop'))}`, 'utf16le')];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], 'a.mino.jsonl'));
    return transfer;
  }, bytes);
  await page.locator('.cm-content').dispatchEvent('drop', { dataTransfer });
  await textOf(page.locator('#source')).toBe('a.mino.jsonl · pivot');
  await textOf(page.locator('#facts')).toContain('Tiles 4');
});

const SLOT = 'rules guideline\nboard |XXXX......| |XXX...XXXX| |XXXX.XXXXX|\nqueue TIO';

test('a place is picked by pointer or by keys, and its hover writes out its moves', async () => {
  const page = await open();
  await paste(page, SLOT);
  await textOf(page.locator('#title')).toBe('queue TIO');
  await page.mouse.click(...(await middleOfCell(page.locator('#board'), 4, 7)));
  await textOf(page.locator('#rest-tip')).toBe('The T piece would have nothing to rest on here.');
  expect(await page.locator('#rests .spin.full').count()).toBe(1);
  await page.mouse.move(...(await middleOfCell(page.locator('#board'), 4, 0)));
  await textOf(page.locator('#rest-tip')).toBe('reach T south 4 1 T-spin cw, down max, cw, drop');
  await page.mouse.down();
  await page.mouse.up();
  await textOf(page.locator('#title')).toBe('reach T south 4 1');
  await page.mouse.move(0, 0);
  for (const key of ['r', 'ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await textOf(page.locator('#rest-tip')).toContain('reach O');
  for (const key of ['Escape', 'ArrowLeft']) await page.keyboard.press(key);
  await expect.poll(() => lines(page)).toBe(`${SLOT}\nreach T south 4 1\nreach I east 5 2\nleft`);
  await page.locator('.cm-line:nth-child(4) .token-statement').hover();
  await page.getByRole('button', { name: 'Turn "reach" into its moves' }).click();
  await expect.poll(() => lines(page)).toContain('TIO\ncw, down max, cw, drop\n');
});

test('a finger shows a place with one tap, and writes it with the next', async () => {
  const page = await open(PAGE, { hasTouch: true });
  await paste(page, SLOT);
  await textOf(page.locator('#title')).toBe('queue TIO');
  const stem = await middleOfCell(page.locator('#board'), 4, 0);
  await page.touchscreen.tap(...stem);
  await textOf(page.locator('#rest-tip code')).toBe('reach T south 4 1');
  expect(await lines(page)).toBe(SLOT);
  await page.touchscreen.tap(...stem);
  await textOf(page.locator('#title')).toBe('reach T south 4 1');
});

test('pasted prints are stepped through beside the right boards', async () => {
  const page = await open();
  await paste(page, PRINTED_INPUT);
  await page.locator('#paste-prints').click();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), PRINTS);
  await page.locator('#prints-text').press('ControlOrMeta+v');
  await textOf(page.locator('#report h1')).toMatch(/drop 3/);
  await expect.poll(() => page.locator('#report .differs').count()).toBe(4);
  await page.locator('#report nav button').first().click();
  await expect.poll(() => page.locator('#report .differs').count()).toBe(0);
});
