import { randomBytes } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';
import { encoder } from 'tetris-fumen';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { folderWith, PRINTED_INPUT, PRINTS, SAMPLE } from '../../support/cli';
import { played } from '../../support/games';
import { findChromium } from '../../../.config/browser.mjs';
import { skipBecause } from '../../support/needs';
import { columnsOf, middleOfCell } from '../../support/driver';
import { textOf } from '../../support/ui';
import { OFFLINE_BROWSER } from '../../support/workbench';

const PAGE = resolve('dist/mino.html');
const HOSTILE = '</script><img src=x onerror="window.ran=1"><!--';
let browser: Browser;

const executablePath = findChromium();
beforeEach((context) =>
  skipBecause(context, executablePath ? undefined : 'it needs Chromium, and none could be installed'),
);
beforeAll(async () => {
  if (executablePath) browser = await chromium.launch({ executablePath, args: OFFLINE_BROWSER });
});
afterAll(() => browser?.close());

/** Any request but for the page itself, and any error, fails the test. */
async function open(path = PAGE, options = {}, fragment = '') {
  const page = await browser.newPage({
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const troubles: string[] = [];
  const url = pathToFileURL(path).href;
  page.on(
    'request',
    (request) => request.url().startsWith(url) || /^(data|blob):/.test(request.url()) || troubles.push(request.url()),
  );
  page.on('pageerror', ({ message }) => troubles.push(message));
  page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(url + fragment);
  await page.locator('#game:visible, #empty:visible').waitFor();
  return page;
}

const lines = async (page: Page) => (await page.locator('.cm-line').allTextContents()).join('\n');

async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator('.cm-content').press('ControlOrMeta+v');
}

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

test('show --html holds the game at its line', async () => {
  const { mino, write, cwd } = folderWith({ 'a.mino': `# ${HOSTILE} $& $1\n${SAMPLE}` });
  write('a.html', mino('show a.mino:4 --html').stdout);
  const page = await open(join(cwd, 'a.html'));
  await textOf(page.locator('h1:visible')).toBe('Line 4 2 3 0');
  expect(await lines(page)).toContain(`${HOSTILE} $& $1`);
});

test('replay --reporter html holds each failure, and only those', async () => {
  const stale = writeLog(played('1 1 1'));
  const { mino, write, cwd } = folderWith({
    'a.mino': `1 1 1\nexpect green |X...| # ${HOSTILE}\n1 2 2`,
    'b.mino': '1 0 0',
    'b.mino.jsonl': stale,
  });
  const { status, stdout } = mino('replay --reporter html .');
  write('report.html', stdout);
  const page = await open(join(cwd, 'report.html'));
  expect([status, await page.locator('#files option').allTextContents()]).toEqual([1, ['a.mino', 'b.mino.jsonl']]);
  await textOf(page.locator('#summary')).toMatch(/^1 passed, 2 failed/);
  await expect.poll(() => page.locator('#board .differs').count()).toBe(2);
  await textOf(page.locator('#findings')).toContain(HOSTILE);
  await page.locator('#files').selectOption('b.mino.jsonl');
  await textOf(page.locator('#findings')).toContain('no longer matches b.mino');
  expect(await page.evaluate('window.ran')).toBeUndefined();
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

test('a game’s rules file goes into its page, and another can be opened there', async () => {
  const wide = (width: number) => `{ "extends": "guideline", "field": { "width": ${width} } }`;
  const { cwd, mino, write } = folderWith({ 'r/a.rules.json': wide(12), 'a.mino': 'rules "r/a.rules.json"\nqueue T' });
  write('a.html', mino('show a.mino --html').stdout);
  const page = await open(join(cwd, 'a.html'));
  const columns = () => expect.poll(() => columnsOf(page.locator('#board')));
  await columns().toBe(12);
  write('r/a.rules.json', wide(6));
  await page.locator('#picker').setInputFiles(join(cwd, 'r/a.rules.json'));
  await textOf(page.locator('#report')).toContain('A field of 6×20');
  await page.locator('#tabs .tab').first().click();
  await columns().toBe(6);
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
  const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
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
