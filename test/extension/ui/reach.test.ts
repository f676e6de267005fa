import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { afterAll, beforeAll, describe, test } from 'vitest';
import manifest from '../../../package.json';
import { workspaceWith, type Driver } from '../../support/driver';
import { textOf, useWorkbench } from '../../support/ui';

async function expectBoards(ui: Driver) {
  await ui.open('wall-push.mino');
  await ui.goTo(9);
  await ui.command('Mino: Show Board');
  await textOf(ui.panel.locator('#stage')).toContain('pushed 2 right by the wall');
  await textOf(await ui.hover('wall-push.mino', 'drop')).toContain('the I piece locked');
}

describe('in Restricted Mode', () => {
  const driver = useWorkbench({ folder: workspaceWith(), restricted: true });
  test('there are boards', async () => {
    await textOf(driver().page.locator('.part.statusbar')).toContain('Restricted Mode');
    await expectBoards(driver());
  });

  test('Find a Failing Input is there, and says that it needs trust', async () => {
    await driver().command('Mino: Find a Failing Input');
    await textOf(driver().page.locator('.notifications-toasts')).toContain('trusted workspace');
  });

  test('the debugger asks for trust, as the manifest says', async () => {
    await driver().page.keyboard.press('F5');
    await textOf(driver().page.locator('.monaco-dialog-box')).toMatch(/trust/i);
    await driver().page.keyboard.press('Escape');
  });
});

describe('as a web extension', () => {
  const copy = mkdtempSync(join(tmpdir(), 'mino-web-'));
  const vsix = join(copy, 'web.vsix');
  // With no `main`, the workbench can run it only in its web worker, where there is no Node.
  beforeAll(async () => {
    for (const path of ['dist', 'extension', 'syntaxes', 'LICENSE', '.vscodeignore', 'package.nls.json'])
      cpSync(path, join(copy, path), { recursive: true });
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, main: undefined }));
    await createVSIX({ cwd: copy, packagePath: vsix, dependencies: false, allowMissingRepository: true });
  });
  afterAll(() => rmSync(copy, { recursive: true }));
  const driver = useWorkbench({ folder: workspaceWith(), vsix });

  test('there are boards, and a debugger', async () => {
    const ui = driver();
    await expectBoards(ui);
    await ui.goTo(9);
    await ui.page.keyboard.press('F9');
    await ui.page.keyboard.press('F5');
    await textOf(ui.page.locator('.debug-call-stack .monaco-list-row')).toContain('cw (step 4 of 10)');
  });
});
