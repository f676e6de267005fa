import { expect, test } from 'vitest';
import { spanOn } from '../../../engine/core/span';
import { PRINTED_INPUT, PRINTS } from '../../support/cli';
import { fileOf, panelWith } from './host';

async function panelWithPrints() {
  const panel = panelWith();
  const file = fileOf('a.mino', PRINTED_INPUT);
  panel.goTo(file, 1);
  await panel.send('prints', { text: PRINTS });
  expect(await panel.view()).toMatchObject({ kind: 'report', outcome: 'failed' });
  const hasTab = async () => (await panel.view(), panel.last('view').reportTab !== undefined);
  return { ...panel, file, hasTab };
}

test('the report on prints is shown only beside its own file, until it is closed', async () => {
  const { controller, file, goTo, send, view, hasTab } = await panelWithPrints();
  controller.follow(fileOf('b.mino', '1 0 0'), { line: 0, column: 0 });
  expect([(await view()).kind, await hasTab()]).toEqual(['game', false]);
  goTo(file, 1);
  expect(await hasTab()).toBe(true);
  await send('closeReport');
  expect(await hasTab()).toBe(false);
});

test('after an edit, the prints are compared with the edited game', async () => {
  const { file, type, send, view } = await panelWithPrints();
  // The prints have the third block in column 2.
  type(file, [{ span: spanOn(3, 4, 5), text: '2' }]);
  expect((await view()).kind).toBe('game');
  await send('tab', { isReport: true });
  expect(await view()).toMatchObject({ kind: 'report', outcome: 'passed' });
});
