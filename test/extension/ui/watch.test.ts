import { expect, test } from 'vitest';
import { workspaceWith } from '../../support/driver';
import { textOf, useWorkbench } from '../../support/ui';

const FILL = `const make = () => Array.from({ length: 6 }, () => [0, 0, 0, 0]);
const game = { field: make(), get trap() { return (this.field[0][0] = 9); } };
const spare = make(), other = make();
debugger;
game.field[5][0] = 1;
game.field[5][1] = 1;
game.field[5][2] = 1;
game.field[5][3] = 1;
console.log(game, spare, other);
`;
const folder = workspaceWith({ 'fill.js': FILL });
const driver = useWorkbench({ folder, settings: { 'debug.internalConsoleOptions': 'neverOpen' } });
const part = (selector: string) => driver().panel.locator(selector);
const press = (name: string) => part('#report-actions').getByRole('button', { name }).click();
const title = () => textOf(part('#report h1'));
const captions = () => textOf(part('#report figcaption'));
const countOf = (selector: string) => expect.poll(() => part(`.report-figures ${selector}`).count());

test('asked for at a pause, it lets the user pick, draws each step, and remembers the pick', async () => {
  const ui = driver();
  await ui.open('fill.js');
  await ui.command('Debug: Start Debugging');
  await ui.pick('Node.js', 'Node.js');
  await ui.page.locator('.debug-top-stack-frame-line').waitFor();
  expect(await ui.page.locator('iframe.webview').count()).toBe(0);
  await ui.command('Mino: Watch My Program');
  await title().toBe('Several variables could be boards.');
  await captions().toBe('game.field other spare');

  await press('Choose Variables');
  await ui.pick('game', 'game.field');
  await ui.page.keyboard.press('Enter');
  await captions().toBe('game.field');
  for (const line of [5, 6]) {
    await ui.command('Debug: Step Over');
    await textOf(part('.report-page')).toBe(`Paused in fill.js, line ${line}`);
  }
  await countOf('.tile').toBe(1);
  await countOf('.changed').toBe(1);

  await ui.command('Debug: Continue');
  await title().toBe('The program has ended.');
  await ui.open('fill.js');
  await ui.command('Debug: Start Debugging');
  await textOf(part('.report-page')).toBe('Paused in fill.js, line 4');
  await captions().toBe('game.field');
  await countOf('.tile').toBe(0);

  await part('#tabs').getByRole('button', { name: 'Close' }).click();
  await ui.command('Debug: Stop');
  await ui.page.locator('.debug-toolbar').waitFor({ state: 'hidden' });
  expect(await part('#report').isVisible()).toBe(false);
});
