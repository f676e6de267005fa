#!/usr/bin/env -S node --import tsx
// Stands in for VS Code's executable, so that @vscode/test-electron can run a suite in code-server.
import { parseArgs } from 'node:util';
import { findHost } from '../../support/host';
import { openWorkbench } from '../../support/workbench';

async function main() {
  const { values, positionals } = parseArgs({ strict: false, allowPositionals: true });
  let exit: (code: number) => void;
  const exited = new Promise<number>((resolve) => (exit = resolve));
  const { close } = await openWorkbench(await findHost(), {
    folder: positionals[0],
    payload: {
      extensionDevelopmentPath: String(values.extensionDevelopmentPath),
      extensionTestsPath: String(values.extensionTestsPath),
    },
    prepare: async (page) => {
      await page.exposeFunction('codeAutomationLog', (_type: string, args: unknown[]) => console.log(...args));
      await page.exposeFunction('codeAutomationExit', (code: number) => exit(code));
    },
  });
  const code = await exited;
  await close();
  process.exit(code);
}

void main();
