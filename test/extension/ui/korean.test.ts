import { expect, test } from 'vitest';
import { workspaceWith } from '../../support/driver';
import { textOf, useWorkbench } from '../../support/ui';

const driver = useWorkbench({ folder: workspaceWith({ 'bad.mino': '2 0 3\n' }), settings: { 'mino.language': 'ko' } });

test('the hover, the panel, a diagnostic and the debugger speak Korean', async () => {
  const ui = driver();
  await ui.open('baekjoon-20061.mino');
  await ui.goTo(6);
  await ui.command('Mino: Show Board');
  await textOf(ui.panel.locator('#stage')).toContain('초록색 보드 4행이 사라짐, +1점');
  expect(await ui.panel.locator('#lock').getAttribute('aria-label')).toContain('고정');
  await textOf(await ui.hover('baekjoon-20061.mino', '1', 2)).toContain('에 놓임');
  await ui.page.keyboard.press('F5');
  await textOf(ui.page.locator('.debug-call-stack .monaco-list-row')).toContain('8단계 중 1단계');
  await ui.command('Debug: Stop');
  await ui.open('bad.mino');
  await ui.command('Problems: Focus on Problems View');
  await textOf(ui.page.locator('.markers-panel')).toContain('블록이 빨간색 보드를 벗어납니다');
});
