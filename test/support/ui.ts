import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { Driver, removeWorkspace, VSIX } from './driver';
import { findHost, ROOT, whyNoEditor } from './host';
import { skipBecause } from './needs';
import { openWorkbench, type Launch, type Workbench } from './workbench';

/** One VS Code for a file's tests, with the packaged extension installed. A failure leaves a screenshot in .test-output. */
export function useWorkbench(launch: Launch) {
  let workbench: Workbench;
  let ui: Driver;
  beforeEach((context) => skipBecause(context, whyNoEditor()));
  beforeAll(async () => {
    if (whyNoEditor()) return;
    workbench = await openWorkbench(await findHost(), { vsix: VSIX, ...launch });
    ui = new Driver(workbench.page);
    await ui.ready();
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail')
      await ui?.page.screenshot({ path: join(ROOT, '.test-output', `${task.name.replace(/\W+/g, '-')}.png`) });
  });
  afterAll(async () => {
    await workbench?.close();
    removeWorkspace(launch.folder);
  });
  return () => ui;
}

/** Waits on an element's text, with its white space made plain. */
export function textOf(locator: { allInnerTexts(): Promise<string[]> }) {
  return expect.poll(async () => (await locator.allInnerTexts().catch(() => [])).join(' ').replace(/\s+/g, ' ').trim());
}
