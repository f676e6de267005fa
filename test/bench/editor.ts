import { rmSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { Driver, removeWorkspace, VSIX, workspaceWith } from '../support/driver';
import { findHost } from '../support/host';
import { openWorkbench } from '../support/workbench';
import { judgeInput } from './games';
import { compared, percentile, under, type Row } from './measure';

const PRESSES = 40;
const LOADS = 7;

/** From a key press in the editor to the frame after the panel changed. Both pages read the same clock. */
async function latencies(ui: Driver, file: string, lines: number) {
  await ui.open(file);
  await ui.command('Mino: Show Board');
  await ui.goTo(lines);
  const where = ui.panel.locator('#where');
  await where.filter({ hasText: `Line ${lines}` }).waitFor();
  await ui.page.waitForTimeout(5000);
  await ui.page.evaluate(
    `addEventListener('keydown', () => (window.pressed = performance.timeOrigin + performance.now()), true)`,
  );
  const frame = (await (await where.elementHandle())!.ownerFrame())!;
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    await frame.evaluate(`void (window.painted = new Promise((resolve) =>
      new MutationObserver((_, observer) => (observer.disconnect(), setTimeout(() => resolve(performance.timeOrigin + performance.now()))))
        .observe(document.getElementById('where'), { childList: true })))`);
    await ui.page.keyboard.press('ArrowUp');
    await ui.page.waitForTimeout(400);
    await where.filter({ hasText: `Line ${lines - press - 1}` }).waitFor();
    times.push((await frame.evaluate<number>('painted')) - (await ui.page.evaluate<number>('pressed')));
  }
  return times;
}

/** Mino's median activation time, as VS Code reports it, beside that of a small built-in extension. */
async function activation(ui: Driver, work: string, onceSettled?: () => Promise<void>) {
  // The list holds only the rows that are on the screen.
  await ui.page.setViewportSize({ width: 1280, height: 1400 });
  const times = { Mino: [] as number[], 'Merge Conflict': [] as number[] };
  for (let load = 0; load < LOADS; load++) {
    await ui.command('View: Close All Editor Groups');
    await ui.page.reload();
    await ui.ready();
    await ui.page.waitForTimeout(8000);
    await onceSettled?.();
    await ui.command('Developer: Show Running Extensions');
    for (const [hasText, list] of Object.entries(times)) {
      const row = ui.page.locator('.runtime-extensions-editor .extension', { hasText });
      list.push(Number(/(\d+)ms/.exec(await row.locator('.activation-time').innerText())![1]));
    }
  }
  const [mino, builtIn] = Object.values(times).map((list) => percentile(list, 0.5));
  return under(50, work, mino, "VS Code's own Merge Conflict", builtIn);
}

async function* inWindow(folder: string, measure: (ui: Driver) => AsyncGenerator<Row>) {
  const { page, close } = await openWorkbench(await findHost(), { folder, vsix: VSIX });
  try {
    const ui = new Driver(page);
    await ui.ready();
    yield* measure(ui);
  } finally {
    await close();
    removeWorkspace(folder);
  }
}

export async function* editor(): AsyncGenerator<Row> {
  yield* inWindow(
    workspaceWith({ 'short.mino': judgeInput(99), 'long.mino': judgeInput(99_999) }),
    async function* (ui) {
      const [short, long] = [await latencies(ui, 'short.mino', 100), await latencies(ui, 'long.mino', 100_000)];
      for (const at of [50, 95]) {
        const [ours, theirs] = [long, short].map((times) => percentile(times, at / 100));
        const row = compared(`Cursor to painted board at 100,000 lines, p${at}`, ours, 'at 100 lines', theirs);
        yield { ...row, target: 'alike' };
      }
      yield await activation(ui, 'Activation as a window opens');
    },
  );

  // With no game in its folder, Mino waits for a command.
  const bare = workspaceWith();
  for (const game of globSync('**/*.mino', { cwd: bare, absolute: true })) rmSync(game);
  yield* inWindow(bare, async function* (ui) {
    yield await activation(ui, 'Activation in a settled window', async () => {
      await ui.command('Mino: New Game');
      await ui.page.locator('.quick-input-list .monaco-list-row', { hasText: 'boj-20061' }).waitFor();
      await ui.page.keyboard.press('Escape');
    });
  });
}
