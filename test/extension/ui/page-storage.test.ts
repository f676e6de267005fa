// The web page: what it stores and shares.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, PRINTED_INPUT, PRINTS } from '../../support/cli';
import { HOSTILE, lines, PAGE, paste, useBrowser } from '../../support/page';
import { textOf } from '../../support/ui';

const { open, newContext } = useBrowser();

test('the game survives a reload, is shared in the fragment, and is saved with its rules', async () => {
  const page = await open();
  const text = `# 한글 ${HOSTILE}\n1 1 1`;
  await paste(page, text);
  await page.locator('#rules').selectOption('boj-19235');
  await page.reload();
  await expect.poll(() => lines(page)).toBe(text);
  await page.locator('#share').click();
  await textOf(page.locator('#notice')).toContain('Copied a link');
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));

  const theirs = await open(PAGE, {}, hash);
  await textOf(theirs.locator('#source')).toBe('game.mino · boj-19235');
  const [download] = await Promise.all([theirs.waitForEvent('download'), theirs.locator('#download').click()]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual([
    'game.mino',
    `rules boj-19235\n${text}`,
  ]);
  await textOf((await open(PAGE, {}, hash.slice(0, -9))).locator('#notice')).toContain('cut short or damaged');
});

const files = (page: Page) => expect.poll(() => page.locator('#files option').allTextContents());

test('Open adds a file, so that the earlier text is there after a reload', async () => {
  const { cwd } = folderWith({ 'other.mino': '1 3 3' });
  const page = await open();
  await paste(page, '1 1 1\n1 2 2');
  await page.locator('#picker').setInputFiles(join(cwd, 'other.mino'));
  await files(page).toEqual(['game.mino', 'other.mino']);
  await page.reload();
  await page.locator('#files').selectOption('game.mino');
  await expect.poll(() => lines(page)).toBe('1 1 1\n1 2 2');
  page.once('dialog', (dialog) => dialog.accept());
  await page.locator('#close-file').click();
  await files(page).toEqual(['other.mino']);
});

test('an idle tab leaves newer text alone, and two tabs that both edit keep both texts', async () => {
  const context = await newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
  onTestFinished(() => context.close());
  const tab = async () => {
    const page = await context.newPage();
    await page.goto(pathToFileURL(PAGE).href);
    await page.locator('#game').waitFor();
    return page;
  };
  const [idle, first, second] = [await tab(), await tab(), await tab()];
  await paste(first, '1 1 1\n# first');
  await first.goto('about:blank');
  await idle.locator('.cm-line').first().click();
  await idle.goto('about:blank');
  await expect.poll(async () => lines(await tab())).toBe('1 1 1\n# first');
  await paste(second, '1 2 2\n# second');
  await second.goto('about:blank');
  await files(await tab()).toEqual(['game.mino', 'game-2.mino']);
});

test('after Share, the page keeps later edits, and the link the game as it was shared', async () => {
  const page = await open();
  await paste(page, '1 1 1\n1 2 2');
  await page.locator('#share').click();
  await textOf(page.locator('#notice')).toContain('Copied a link');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.locator('.cm-content').press('End');
  await page.keyboard.type(' # later');
  await page.goto(pathToFileURL(PAGE).href);
  await expect.poll(() => lines(page)).toBe('1 1 1\n1 2 2 # later');
  await page.goto(link);
  await files(page).toEqual(['game.mino', 'game-2.mino']);
  expect(await lines(page)).toBe('1 1 1\n1 2 2');
});

test('with no clipboard Share shows the link, and a game too long for a link is refused', async () => {
  const page = await open();
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.locator('#share').click();
  expect(await page.locator('#copy-by-hand textarea').inputValue()).toContain('mino.html#game=');
  await page.keyboard.press('Escape');
  const noise = Array.from({ length: 20_000 }, () => `# ${randomBytes(48).toString('base64')}`).join('\n');
  await page.locator('#picker').setInputFiles({ name: 'big.mino', mimeType: 'text/plain', buffer: Buffer.from(noise) });
  await textOf(page.locator('#source')).toContain('big.mino');
  await page.locator('#share').click();
  await textOf(page.locator('#notice')).toContain('too long for a link');
});

test('prints pasted on the panel are compared, stay with their game, and survive a reload as the lock does', async () => {
  const page = await open();
  await page.locator('#language').click();
  await paste(page, PRINTED_INPUT);
  await expect.poll(() => lines(page)).toBe(PRINTED_INPUT);
  await page.locator('#language').click();
  await page.locator('#lock').click();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), PRINTS);
  await page.locator('#panel').press('ControlOrMeta+v');
  await textOf(page.locator('#report h1')).toMatch(/drop 3/);
  await page.reload();
  await textOf(page.locator('#report h1:visible')).toMatch(/drop 3/);
  expect(await lines(page)).toBe(PRINTED_INPUT);
  await page.locator('#start').selectOption('pivot');
  await expect.poll(() => page.locator('#lock:visible').getAttribute('aria-pressed')).toBe('true');
  expect(await page.locator('#tabs').isVisible()).toBe(false);
});

test('text that the first release of the page stored, and a link that it made, still open', async () => {
  const { stored, fragment } = JSON.parse(readFileSync('test/fixtures/page/v1.json', 'utf8'));
  const page = await open();
  await page.addInitScript((entries) => {
    if (sessionStorage.length > 0) return;
    sessionStorage.setItem('seeded', 'yes');
    localStorage.clear();
    for (const [key, value] of entries) localStorage.setItem(key.replace('PATH', location.pathname), value);
  }, Object.entries(stored));
  await page.reload();
  await expect.poll(() => lines(page)).toBe('# 저장\n1 1 1');
  await page.locator('#files').selectOption('game-2.mino');
  await expect.poll(() => lines(page)).toBe('# 저장\n1 1 1 # after Share');
  const theirs = await open(PAGE, {}, fragment);
  await textOf(theirs.locator('#source')).toBe('game.mino · boj-19235');
  expect(await lines(theirs)).toBe('# 저장\n1 1 1');
});
