import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { removeWorkspace, workspaceWith } from '../../support/driver';
import { findHost, ROOT, whyNoEditor } from '../../support/host';
import { skipBecause } from '../../support/needs';

test('the adapters work inside a real VS Code', { timeout: 900_000 }, async (context) => {
  skipBecause(context, whyNoEditor());
  const host = await findHost();
  const folder = workspaceWith({ 'input.txt': '1\n1 1 1\n' });
  onTestFinished(() => removeWorkspace(folder));
  const extensionTestsPath = join(ROOT, '.test-output/suite.js');
  await build({
    entryPoints: ['test/extension/host/suite.ts'],
    outfile: extensionTestsPath,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
  const code = await runTests({
    vscodeExecutablePath: host.kind === 'desktop' ? host.executable : join(ROOT, 'test/extension/host/launcher.ts'),
    extensionDevelopmentPath: ROOT,
    extensionTestsPath,
    launchArgs: [folder],
  }).catch((error) => error);
  // The report proves that the suite ran to its end, which an exit status of 0 alone does not.
  const report = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  expect([report.failed, code]).toEqual([[], 0]);
  expect(report.passed).toBeGreaterThan(0);
});
