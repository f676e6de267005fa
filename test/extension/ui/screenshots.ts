// Makes the pictures in docs/images from the installed .vsix, in a real VS Code. An argument names one scene.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import UPNG from 'upng-js';
import { Driver, middleOfCell, removeWorkspace, VSIX, workspaceWith } from '../../support/driver';
import { findHost, ROOT } from '../../support/host';
import { openWorkbench } from '../../support/workbench';

const settings = {
  'workbench.colorTheme': 'Dark Modern',
  'editor.minimap.enabled': false,
  'editor.fontSize': 13,
  'breadcrumbs.enabled': false,
  'workbench.editor.enablePreview': true,
  'window.commandCenter': false,
  'editor.stickyScroll.enabled': false,
  'editor.wordWrap': 'on',
  'workbench.activityBar.location': 'hidden',
  'editor.hover.above': false,
  'debug.toolBarLocation': 'docked',
};

const TRIPLE = `rules guideline
board
|XX........|
|X.........|
|X.XXXXXXXX|
|X..XXXXXXX|
|X.XXXXXXXX|

queue TSZLO
down max
left max
cw
drop
expect lines 3
`;

/** The README's animation: the cursor walks through a T-spin triple, and the pointer rests on its kick. */
async function opening(ui: Driver) {
  const { page } = ui;
  const size = { width: 1320, height: 580 };
  const frames: { pixels: ArrayBuffer; ms: number }[] = [];
  const film = async (ms: number) => {
    await page.waitForTimeout(700);
    // Without the title bar and the status bar.
    const png = await page.screenshot({ clip: { x: 0, y: 30, ...size } });
    frames.push({ pixels: UPNG.toRGBA8(UPNG.decode(png))[0], ms });
  };
  const moveTo = async (line: number, ms: number) => {
    await page.keyboard.press('ArrowDown');
    await ui.panel.locator('#where', { hasText: `Line ${line}` }).waitFor();
    await film(ms);
  };
  await page.setViewportSize({ width: size.width, height: size.height + 52 });
  await ui.open('triple.mino');
  await ui.command('Mino: Show Board');
  await ui.goTo(8);
  await moveTo(9, 1100);
  await moveTo(10, 900);
  await moveTo(11, 900);
  await moveTo(12, 1300);
  await ui.hover('triple.mino', 'cw');
  await film(3500);
  await page.mouse.move(0, 0);
  await page.keyboard.press('Escape');
  await moveTo(13, 2200);
  // A viewer that cannot animate shows only the first frame, so the loop starts at the hover.
  const loop = [...frames.slice(4), ...frames.slice(0, 4)];
  const [pixels, delays] = [loop.map((frame) => frame.pixels), loop.map(({ ms }) => ms)];
  writeFileSync(
    join(ROOT, 'docs/images/opening.png'),
    Buffer.from(UPNG.encode(pixels, size.width, size.height, 256, delays)),
  );
}

async function tour(ui: Driver, shoot, folder: string) {
  const { page } = ui;
  await ui.open('t-spin-triple.mino');
  await ui.command('Mino: Show Board');
  await ui.goTo(12);
  await ui.panel.locator('#where', { hasText: 'Line 12' }).waitFor();
  await ui.hover('t-spin-triple.mino', 'cw');
  await shoot('guideline-dark');

  await ui.theme('Light Modern', 'vs');
  await ui.open('baekjoon-20061.mino');
  await ui.goTo(6);
  await ui.panel.getByRole('button', { name: 'green cleared' }).click();
  await ui.hover('baekjoon-20061.mino', '3', 5);
  await shoot('baekjoon-light');

  await ui.open('reach.mino');
  await ui.goTo(9);
  await ui.panel.locator('#where', { hasText: 'Line 9' }).waitFor();
  await page.mouse.move(...(await middleOfCell(ui.panel.locator('#board'), 1, 0)));
  await shoot('reach-light');

  await ui.theme('Dark Modern', 'vs-dark');
  await ui.open('wall-push.mino');
  await ui.goTo(9);
  await page.keyboard.press('F9');
  await page.keyboard.press('F5');
  await page.locator('.debug-call-stack .monaco-list-row', { hasText: 'cw' }).waitFor();

  await shoot('debugger-dark');

  await ui.command('Debug: Stop');
  await ui.open('wrong-solution.js');
  await ui.goTo(26);
  await page.keyboard.press('F9');
  await ui.command('Mino: Watch My Program');
  await ui.command('Debug: Start Debugging');
  await ui.pick('Node.js', 'Node.js');
  await ui.panel.locator('#report figcaption').first().waitFor({ timeout: 120_000 });
  await ui.command('View: Close Primary Side Bar');
  await shoot('watch-dark');

  await ui.command('Debug: Stop');
  await ui.panel.locator('#tabs').getByRole('button', { name: 'Close' }).click();
  await ui.theme('Light Modern', 'vs');
  mkdirSync(join(folder, '.vscode'));
  writeFileSync(join(folder, '.vscode/settings.json'), '{"mino.language":"ko"}');
  await ui.open('baekjoon-20061.mino');
  await ui.goTo(6);
  await ui.panel.locator('#where', { hasText: '6번째 줄' }).waitFor();
  await ui.hover('baekjoon-20061.mino', '3', 5);
  await shoot('korean-light');

  await page.goto(pathToFileURL(join(ROOT, 'dist/mino.html')).href);
  await shoot('page-light');
}

async function stress(ui: Driver, shoot) {
  await ui.theme('Light Modern', 'vs');
  await ui.open('wrong-solution.py');
  await ui.command('Mino: Find a Failing Input');
  await ui.pick('20061', 'boj-20061');
  await ui.panel.getByRole('button', { name: 'Try Again' }).waitFor({ timeout: 300_000 });
  await ui.page.mouse.move(0, 0);
  await shoot('stress-light');
}

async function probe(ui: Driver, shoot) {
  const { page } = ui;
  await ui.open('tetris.js');
  await ui.goTo(58);
  await ui.command('Mino: Probe My Game');
  await ui.pick('adapter', 'adapter.cjs');
  await ui.panel.getByRole('button', { name: 'Show kick-into-stack' }).click({ timeout: 120_000 });
  await page.mouse.move(0, 0);
  await shoot('probe-dark');
}

async function inNewWindow(scene) {
  const folder = workspaceWith({ 'triple.mino': TRIPLE });
  const { page, close } = await openWorkbench(await findHost(), { folder, vsix: VSIX, settings });
  const ui = new Driver(page);
  const shoot = async (name: string) => {
    await page.waitForTimeout(800);
    const image = UPNG.decode(await page.screenshot());
    // A palette of 256 colours makes the file a third of the size.
    const png = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256);
    writeFileSync(join(ROOT, 'docs/images', `${name}.png`), Buffer.from(png));
  };
  try {
    await ui.ready();
    await ui.command('View: Close Primary Side Bar');
    await scene(ui, shoot, folder);
  } finally {
    await close();
    removeWorkspace(folder);
  }
}

async function main() {
  for (const scene of [opening, tour, stress, probe].filter(({ name }) => name === (process.argv[2] ?? name)))
    await inNewWindow(scene);
}

void main();
