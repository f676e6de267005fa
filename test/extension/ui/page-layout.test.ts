// The web page: its layout, from a phone to a wide window.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Locator, type Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { folderWith } from '../../support/cli';
import { PAGE, useBrowser } from '../../support/page';
import { textOf } from '../../support/ui';

const { open } = useBrowser();

test('it follows the browser into Korean, switches, and fits a phone', async () => {
  const page = await open(PAGE, {
    locale: 'ko-KR',
    colorScheme: 'dark',
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  await textOf(page.locator('#facts')).toBe('점수 1 타일 10 최종 정답: 점수 2 타일 15');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole('button', { name: '0행 0열에 놓기' }).tap();
  await textOf(page.locator('#title')).toBe('1 0 0');
  await page.locator('#open-menu').tap();
  await page.locator('#language').tap();
  await textOf(page.locator('#where')).toBe('Line 7');
});

test('on a phone the toolbar is one row, every button suits a finger, and the shapes and phases are in view', async () => {
  const page = await open(PAGE, { viewport: { width: 360, height: 660 }, hasTouch: true, isMobile: true });
  expect((await page.locator('#toolbar').boundingBox())!.height).toBeLessThan(2 * 44);
  const sizes = await page
    .locator(':is(#toolbar, #panel) :is(button, select, input):visible')
    .evaluateAll((controls) =>
      controls.map(({ offsetWidth, offsetHeight }: HTMLElement) => Math.min(offsetWidth, offsetHeight)),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
  for (const name of ['1×2 wide', 'green cleared']) await expectInPanel(page, page.getByRole('button', { name }));
});

/** Passes if the whole element can be seen without scrolling the panel. */
async function expectInPanel(page: Page, element: Locator) {
  const [inner, outer] = [(await element.boundingBox())!, (await page.locator('#panel').boundingBox())!];
  expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + outer.height);
}

test.each([280, 500, 1000])(
  'in a panel of %d pixels the board stays still, and a kick’s reasons are in view',
  async (width) => {
    const { mino, write, cwd } = folderWith({ 'a.mino': readFileSync('examples/t-spin-triple.mino') });
    write('a.html', mino('show a.mino:4 --html').stdout);
    // Up to 700 pixels the panel is above the text. Beyond that it has three fifths of the width.
    const viewport = width < 700 ? { width, height: 900 } : { width: Math.round(width / 0.6), height: 730 };
    const page = await open(join(cwd, 'a.html'), { viewport });
    const corner = () => page.locator('#board .cell').first().boundingBox();
    const first = await corner();
    expect(first!.width).toBeGreaterThan(14);
    for (const title of ['queue TSZ', 'down max', 'left max', 'cw', 'drop']) {
      await page.locator('#next').click();
      await textOf(page.locator('#title')).toBe(title);
      expect(await corner()).toEqual(first);
      await expectInPanel(page, page.locator('#headline span:visible, #happened .main:visible').first());
      if (title === 'cw') await expectInPanel(page, page.getByText(/fitted/).first());
    }
  },
);

test('a rules file’s kicks are drawn large enough to read in a narrow panel, under the right legend', async () => {
  const page = await open(PAGE, { viewport: { width: 280, height: 900 } });
  const buffer = Buffer.from('{ "extends": "guideline" }');
  await page.locator('#picker').setInputFiles({ name: 'a.rules.json', mimeType: 'application/json', buffer });
  await page.locator('.report-scrubber').fill('2');
  await textOf(page.locator('#report .legend')).toBe('before the rotation');
  expect((await page.locator('#report .tile').first().boundingBox())!.width).toBeGreaterThan(11);
  const rights = await page
    .locator('#report .board')
    .evaluateAll((sheets) => sheets.map((sheet) => sheet.getBoundingClientRect().right));
  expect(Math.max(...rights)).toBeLessThanOrEqual(280);
});

test.each(['t-spin-triple', 'baekjoon-20061'])(
  'at any width, what happened in %s has room to be read',
  async (name) => {
    const { mino, write, cwd } = folderWith({ 'a.mino': readFileSync(`examples/${name}.mino`) });
    write('a.html', mino('show a.mino:11 --html').stdout);
    const page = await open(join(cwd, 'a.html'));
    for (let width = 300; width <= 2000; width += 100) {
      await page.setViewportSize({ width, height: 800 });
      const words = page.locator('#happened');
      await expect
        .poll(async () => (await words.boundingBox())!.width, { message: `at ${width}` })
        .toBeGreaterThan(150);
    }
  },
);
