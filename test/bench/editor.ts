import { gameView } from '../../engine/editor/panel/game-view';
import { DEFAULT_RULES, GameDocument, linesOf } from '../../engine/game';
import { Driver, removeWorkspace, VSIX, workspaceWith } from '../support/driver';
import { findHost } from '../support/host';
import { openWorkbench } from '../support/workbench';
import { judgeInput } from './games';
import { compared, percentile, time, under, type Row } from './measure';

const PRESSES = 40;

const FRAME_MS = 16.7;

/**
 * Runs in the panel, and resolves once the next board is painted. `own` is the time that the panel's thread spent on it:
 * handling the message, and then the style, layout and paint of the frame.
 */
const NEXT_PAINT = `void (window.painted = new Promise((resolve) => {
  let received;
  addEventListener('message', () => (received = performance.now()), { capture: true, once: true });
  addEventListener('message', () => {
    const handling = performance.now() - received;
    requestAnimationFrame(() => {
      const [frameStart, { port1, port2 }] = [performance.now(), new MessageChannel()];
      port1.onmessage = () => resolve({ at: performance.timeOrigin + performance.now(), own: handling + performance.now() - frameStart });
      port2.postMessage(0);
    });
  }, { once: true });
}))`;

/** From a key press in the editor to the end of the frame that shows the new board. Both pages read the same clock. */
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
  const times = { whole: [] as number[], own: [] as number[] };
  for (let press = 0; press < PRESSES; press++) {
    await frame.evaluate(NEXT_PAINT);
    await ui.page.keyboard.press('ArrowUp');
    await ui.page.waitForTimeout(400);
    await where.filter({ hasText: `Line ${lines - press - 1}` }).waitFor();
    const { at, own } = await frame.evaluate<{ at: number; own: number }>('painted');
    times.whole.push(at - (await ui.page.evaluate<number>('pressed')));
    times.own.push(own);
  }
  return times;
}

/** What the extension does for a key press: it makes the view of a statement, and serializes it. */
function viewTime(text: string) {
  const document = new GameDocument(linesOf(text), 'source', DEFAULT_RULES).read();
  const last = document.entries.length - 1;
  const times = Array.from({ length: PRESSES }, (_, press) =>
    time(() => JSON.stringify(gameView({ document, index: last - press }, { file: 'game.mino' }))),
  );
  return percentile(times, 0.5);
}

/** One statement a line. Five O pieces clear two rows, so the game never ends. */
function tetrominoGame(rounds: number) {
  const round = ['queue OOOOO', 'left 4', 'drop', 'left 2', 'drop', 'drop', 'right 2', 'drop', 'right 4', 'drop'];
  return ['rules guideline', ...Array.from({ length: rounds }, () => round).flat()].join('\n');
}

export async function* editor(): AsyncGenerator<Row> {
  const files = { 'short.mino': judgeInput(99), 'long.mino': judgeInput(99_999), 'field.mino': tetrominoGame(100) };
  const folder = workspaceWith(files);
  const { page, close } = await openWorkbench(await findHost(), { folder, vsix: VSIX });
  try {
    const ui = new Driver(page);
    await ui.ready();
    const [short, long] = [await latencies(ui, 'short.mino', 100), await latencies(ui, 'long.mino', 100_000)];
    for (const at of [50, 95]) {
      const [ours, theirs] = [long, short].map(({ whole }) => percentile(whole, at / 100));
      const row = compared(`Cursor to painted board at 100,000 lines, p${at}`, ours, 'at 100 lines', theirs);
      yield { ...row, target: 'alike' };
    }
    const field = await latencies(ui, 'field.mino', 1000);
    for (const [name, { own, whole }, text] of [
      ['a judge’s input', long, files['long.mino']],
      ['a tetromino game', field, files['field.mino']],
    ] as const) {
      const share = viewTime(text) + percentile(own, 0.5);
      yield under(FRAME_MS, `Mino’s share of that, in ${name}, p50`, share, 'the whole', percentile(whole, 0.5));
    }
  } finally {
    await close();
    removeWorkspace(folder);
  }
}
