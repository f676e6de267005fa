// Makes the pictures in docs/images from the installed .vsix, in a real VS Code. Arguments name the scenes to make.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import UPNG from 'upng-js';
import { Driver, middleOfCell, removeWorkspace, VSIX, workspaceWith } from '../../support/driver';
import { findHost, ROOT } from '../../support/host';
import { openWorkbench } from '../../support/workbench';

const settings = {
  'editor.minimap.enabled': false,
  'editor.fontSize': 13,
  'breadcrumbs.enabled': false,
  'workbench.editor.enablePreview': true,
  'window.commandCenter': false,
  'editor.stickyScroll.enabled': false,
  'editor.wordWrap': 'on',
  'workbench.activityBar.location': 'hidden',
  'debug.internalConsoleOptions': 'neverOpen',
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

const BOARDS = `const green = Array.from({ length: 6 }, () => [0, 0, 0, 0]);

function drop(columns) {
  let row = 0;
  while (row < 5 && columns.every((c) => !green[row + 1][c])) row++;
  for (const c of columns) green[row][c] = 1;
}

drop([0, 1]);
drop([1]);
debugger;
drop([1, 2]);
debugger;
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

async function stress(ui: Driver, shoot) {
  await ui.open('wrong-solution.py');
  await ui.command('Mino: Find a Failing Input');
  await ui.pick('20061', 'boj-20061');
  await ui.panel.getByRole('button', { name: 'Try Again' }).waitFor({ timeout: 300_000 });
  await ui.page.mouse.move(0, 0);
  await shoot('stress-light');
}

async function reach(ui: Driver, shoot) {
  await showLine(ui, 'reach.mino', 9);
  await ui.page.mouse.move(...(await middleOfCell(ui.panel.locator('#board'), 1, 0)));
  await shoot('reach-light');
}

async function baekjoon(ui: Driver, shoot) {
  await showLine(ui, 'baekjoon-20061.mino', 6);
  await ui.panel.getByRole('button', { name: 'green cleared' }).click();
  await ui.hover('baekjoon-20061.mino', '3', 5);
  await shoot('baekjoon-light');
}

async function probe(ui: Driver, shoot) {
  await ui.open('tetris.js');
  await ui.goTo(58);
  await ui.command('Mino: Probe My Game');
  await ui.pick('adapter', 'adapter.cjs');
  await ui.panel.locator('.finding .report-figures').first().waitFor({ timeout: 300_000 });
  await ui.page.mouse.move(0, 0);
  await shoot('probe-dark');
}

async function debug(ui: Driver, shoot) {
  await showLine(ui, 'wall-push.mino', 9);
  await ui.page.keyboard.press('F9');
  await ui.page.keyboard.press('F5');
  await ui.page.locator('.debug-call-stack .monaco-list-row', { hasText: 'cw' }).waitFor();
  await shoot('debugger-dark');
  await ui.command('Debug: Stop');
}

async function watch(ui: Driver, shoot) {
  await ui.open('boards.js');
  await ui.command('Debug: Start Debugging');
  await ui.pick('Node.js', 'Node.js');
  await ui.page.locator('.debug-top-stack-frame-line').waitFor({ timeout: 90_000 });
  await ui.command('Mino: Watch My Program');
  await ui.panel.locator('.report-figures .tile').first().waitFor();
  await ui.command('Debug: Continue');
  await ui.panel.locator('.report-figures .changed').first().waitFor();
  await shoot('watch-dark');
  await ui.command('Debug: Stop');
}

async function korean(ui: Driver, shoot, folder: string) {
  await showLine(ui, 'baekjoon-20061.mino', 6);
  mkdirSync(join(folder, '.vscode'));
  writeFileSync(join(folder, '.vscode/settings.json'), '{"mino.language":"ko"}');
  await ui.panel.locator('#where', { hasText: '6번째 줄' }).waitFor();
  await ui.hover('baekjoon-20061.mino', '3', 5);
  await shoot('korean-light');
}

async function webPage(ui: Driver, shoot) {
  await ui.page.goto(pathToFileURL(join(ROOT, 'dist/mino.html')).href);
  await shoot('page-light');
}

async function showLine(ui: Driver, file: string, line: number) {
  await ui.open(file);
  await ui.command('Mino: Show Board');
  await ui.goTo(line);
  await ui.panel.locator('#where', { hasText: `Line ${line}` }).waitFor();
}

/** The scenes of one theme share a window, so those that change it come last. */
const SCENES = {
  'Dark Modern': [opening, probe, debug, watch],
  'Light Modern': [stress, reach, baekjoon, korean, webPage],
};

async function inNewWindow(theme: string, scenes) {
  const folder = workspaceWith({ 'triple.mino': TRIPLE, 'boards.js': BOARDS });
  const launch = { folder, vsix: VSIX, settings: { ...settings, 'workbench.colorTheme': theme } };
  const workbench = await openWorkbench(await findHost(), launch);
  const ui = new Driver(workbench.page);
  const shoot = async (name: string) => {
    await ui.page.waitForTimeout(800);
    const image = UPNG.decode(await ui.page.screenshot());
    // A palette of 256 colours makes the file much smaller.
    const png = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256);
    writeFileSync(join(ROOT, 'docs/images', `${name}.png`), Buffer.from(png));
  };
  try {
    await ui.ready();
    await ui.command('View: Close Primary Side Bar');
    for (const scene of scenes) {
      await ui.page.setViewportSize({ width: 1280, height: 800 });
      await ui.page.mouse.move(0, 0);
      await scene(ui, shoot, folder);
    }
  } finally {
    await workbench.close();
    removeWorkspace(folder);
  }
}

async function main() {
  const names = process.argv.slice(2);
  for (const [theme, all] of Object.entries(SCENES)) {
    const scenes = all.filter(({ name }) => names.length === 0 || names.includes(name));
    if (scenes.length > 0) await inNewWindow(theme, scenes);
  }
}

void main();
