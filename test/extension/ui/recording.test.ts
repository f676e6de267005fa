import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspaceWith } from '../../support/driver';
import { textOf, useWorkbench } from '../../support/ui';

const RIGHT = readFileSync('test/fixtures/solutions/mutated/plain.js', 'utf8');
const folder = workspaceWith({ 'sol.js': RIGHT.replace('while (count(b, 1)', 'if (count(b, 1)') });
const driver = useWorkbench({ folder, settings: { 'files.autoSave': 'off' } });
const part = (selector: string) => driver().panel.locator(selector);
const button = (name: string) => part('#report-actions').getByRole('button', { name });
const lineOf = (code: string) => RIGHT.slice(0, RIGHT.indexOf(code)).split('\n').length;

test('a hunt shows the student’s own board, source and fix', async () => {
  const ui = driver();
  await ui.open('sol.js');
  await ui.command('Mino: Find a Failing Input');
  await ui.pick('20061', 'boj-20061');
  await button('Try Again').waitFor({ timeout: 240_000 });
  await textOf(part('#report')).toMatch(/first wrong after drop 3.*your (green|blue).*fills.*\+ while \(count/s);
  await textOf(part('.listing [aria-current]')).toContain('b[0][c] = 0');
  await ui.page.screenshot({ path: '.test-output/recording-hunt.png' });
});

test('one button stops in the source at the first change of the wrong drop, and steps both ways', async () => {
  const { page } = driver();
  const first = `after line ${lineOf('b[row][lane] = 1')}`;
  await button('Step Through My Code').click();
  await textOf(page.locator('.debug-call-stack')).toMatch(/put \(drop 3 of 3\)\s*sol\.js/);
  await textOf(part('.report-page')).toContain(first);
  await page.keyboard.press('F10');
  await textOf(part('.report-page')).toContain(`after line ${lineOf('[other] = 1')}`);
  await textOf(page.locator('.debug-variables')).toMatch(/row\s*=?\s*1/);
  await page.screenshot({ path: '.test-output/recording-debugger.png' });
  await page.locator('.debug-toolbar [aria-label^="Step Back"]').click();
  await textOf(part('.report-page')).toContain(first);
  await button('Previous Drop').click();
  await textOf(page.locator('.debug-call-stack')).toContain('drop 2 of 3');
  await part('.report-figures .stack').first().click();
  await textOf(part('.report-page')).toMatch(/^Drop 1 /);
});

test('the quick fix mends the line, and saving records again', async () => {
  const ui = driver();
  await ui.editor('sol.js').click();
  await ui.page.keyboard.press('Control+g');
  await ui.page.keyboard.type(`${lineOf('while (count(b, 1)')}:8\n`);
  await ui.command('Auto Fix');
  await expect.poll(() => ui.text('sol.js')).toContain('while (count(b, 1)');
  await ui.page.keyboard.press('Control+s');
  await textOf(part('#report h1')).toContain('Both boards and the answer are right');
  expect(readFileSync(join(folder, 'sol.js'), 'utf8')).toBe(RIGHT);
});
