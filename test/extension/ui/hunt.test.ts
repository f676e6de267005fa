import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspaceWith } from '../../support/driver';
import { needs } from '../../support/needs';
import { textOf, useWorkbench } from '../../support/ui';

const RIGHT = readFileSync('test/fixtures/solutions/boj20061.c', 'utf8');
const WRONG = RIGHT.replace('while (rows[side][1])', 'if (rows[side][1])');
const folder = workspaceWith({ 'sol.c': WRONG, 'slow-19235.py': 'import time\ntime.sleep(60)\n' });
const driver = useWorkbench({ folder, settings: { 'files.autoSave': 'off', 'editor.quickSuggestions': false } });
const part = (selector: string) => driver().panel.locator(selector);
const button = (name: string) => part('#report-actions').getByRole('button', { name });
const press = (name: string) => button(name).click();
const toasts = () => driver().page.locator('.notification-toast');
const titled = (text: string) => part('#report h1').filter({ hasText: text }).waitFor({ timeout: 120_000 });
const saved = () => readdirSync(folder).filter((name) => name.startsWith('counterexample'));

test('a hunt offers the problem in the file’s name first, and says that it was cancelled', async () => {
  const ui = driver();
  await ui.open('slow-19235.py');
  await ui.command('Mino: Find a Failing Input');
  await textOf(ui.page.locator('.quick-input-list .monaco-list-row').first()).toContain('boj-19235');
  await ui.page.keyboard.press('Enter');
  await toasts().getByRole('button', { name: 'Cancel' }).click();
  await titled('cancelled');
  expect(saved()).toEqual([]);
});

test('it builds the source, shows yours beside right, and leaves the keyboard in the editor', async (context) => {
  needs(context, 'gcc and g++');
  const ui = driver();
  await ui.open('sol.c');
  await ui.editor('sol.c').click();
  for (const key of ['Control+Home', 'F1']) await ui.page.keyboard.press(key);
  await ui.pick('>Mino: Find a Failing Input', 'Find a Failing Input');
  await ui.pick('20061', 'boj-20061');
  await titled('wrong-answer on 3 drops');
  await button('Try Again').waitFor({ timeout: 120_000 });
  await textOf(part('#report')).toMatch(/first wrong after drop 3.*your rows\[\d\].*What the boards do: .*light/s);
  await ui.page.keyboard.type('@');
  await expect.poll(() => ui.text('sol.c')).toMatch(/^@\/\*/);

  await part('.report-scrubber').press('Home');
  await textOf(part('.report-page')).toContain('Drop 1');
  expect(saved()).toEqual(['counterexample.mino', 'counterexample.txt']);
});

test('trying again saves what was typed, and shows the compiler’s errors', async (context) => {
  needs(context, 'gcc and g++');
  await press('Try Again');
  await titled('does not compile');
  await textOf(part('#report pre')).toContain('sol.c:1:1: error');
});

test('a failure that is still there is not saved twice, and opens at its drop', async (context) => {
  needs(context, 'gcc and g++');
  writeFileSync(join(folder, 'sol.c'), WRONG);
  await press('Try Again');
  await titled('wrong-answer');
  expect(saved()).toHaveLength(2);
  await press('Open the Counterexample');
  await textOf(part('#title')).toMatch(/^\d \d \d$/);
  await textOf(part('#happened')).toContain('pushed out');
});

test('from the counterexample, a fix passes, and a stale binary is refused', async (context) => {
  needs(context, 'gcc and g++');
  const ui = driver();
  writeFileSync(join(folder, 'sol.c'), RIGHT);
  await ui.command('Mino: Find a Failing Input');
  await ui.pick('20061', 'boj-20061');
  await titled('ok: right on');
  await textOf(part('#report-target')).toBe('sol.c');
  await textOf(part('#report')).toContain('The slowest run of 10,000 drops');

  writeFileSync(join(folder, 'old.exe'), '\0');
  utimesSync(join(folder, 'old.exe'), 1, 1);
  await press('Use a Command');
  expect(await ui.answer('a command that runs', './old.exe')).toBe('sol.c');
  await titled('older than sol.c');
});
