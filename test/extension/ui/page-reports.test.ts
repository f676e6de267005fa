// The web page: the copies of it that the command writes.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { folderWith, SAMPLE } from '../../support/cli';
import { columnsOf } from '../../support/driver';
import { played } from '../../support/games';
import { HOSTILE, lines, useBrowser } from '../../support/page';
import { textOf } from '../../support/ui';

const { open } = useBrowser();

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
