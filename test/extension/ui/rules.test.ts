import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { columnsOf, workspaceWith } from '../../support/driver';
import { textOf, useWorkbench } from '../../support/ui';

const wide = (width: number) => `{ "extends": "srs-plus", "field": { "width": ${width} } }\n`;
const folder = workspaceWith({ 'wide.rules.json': wide(12), 'wide.mino': 'rules "wide.rules.json"\nqueue TI\n' });
const driver = useWorkbench({ folder });

test('a game is drawn and played under its rules file, and follows that file on disk', async () => {
  const ui = driver();
  const columns = () => expect.poll(() => columnsOf(ui.panel.locator('#board')));
  await ui.open('wide.mino');
  await ui.goTo(2);
  await ui.command('Mino: Show Board');
  await columns().toBe(12);
  for (const name of [/flip/, /garbage/]) await ui.panel.getByRole('button', { name }).click();
  await expect.poll(() => ui.text('wide.mino')).toContain('queue TI\nflip\ngarbage 1 11');
  rmSync(join(folder, 'wide.rules.json'));
  await textOf(ui.panel.locator('body')).toContain('no such file');
  writeFileSync(join(folder, 'wide.rules.json'), wide(14));
  await columns().toBe(14);
});

test('a rules file is pictured, completed and checked, and an unsaved edit redraws its game', async () => {
  const ui = driver();
  const { keyboard } = ui.page;
  await ui.open('wide.rules.json');
  await textOf(ui.panel.locator('#report')).toContain('A field of 14×20');
  expect(await ui.panel.locator('.report-figures svg').count()).toBe(7);
  await ui.goTo(1, 47);
  await keyboard.press('Delete');
  await keyboard.type('6');
  await textOf(ui.panel.locator('#report')).toContain('A field of 16×20');
  await ui.panel.locator('#tabs .tab').first().click();
  await expect.poll(() => columnsOf(ui.panel.locator('#board'))).toBe(16);

  await ui.goTo(1, 2);
  await keyboard.press('Control+Space');
  await textOf(ui.page.locator('.suggest-widget')).toContain('randomizer');
  await keyboard.press('Escape');
  await keyboard.insertText('/* mine */ "spawn": { "column": 15, },');
  await ui.command('Problems: Focus on Problems View');
  const problems = ui.page.locator('.markers-panel');
  await textOf(problems).toMatch(/wide.rules.json:1:\d+: Piece I would spawn outside/);
  await textOf(problems).not.toMatch(/comma|comment/i);
});

test('going back to the game puts its board in front, and completion after "rules" offers the rules files', async () => {
  const ui = driver();
  await ui.open('wide.mino');
  await ui.open('wide.rules.json');
  await ui.panel.locator('#report:visible').waitFor();
  await ui.open('wall-push.mino');
  await textOf(ui.panel.locator('#source:visible')).toContain('wall-push.mino');
  await ui.goTo(3, 7);
  await ui.page.keyboard.press('Shift+End');
  await ui.page.keyboard.press('Delete');
  await ui.page.keyboard.type('"wi');
  await textOf(ui.page.locator('.suggest-widget')).toContain('"wide.rules.json"');
  await ui.page.keyboard.press('Enter');
  await expect.poll(() => ui.text('wall-push.mino')).toContain('\nrules "wide.rules.json"\n');
});
