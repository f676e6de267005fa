import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { beforeEach, expect, test } from 'vitest';
import { CLI, folderWith } from '../../support/cli';
import { needs } from '../../support/needs';
import { ARROWS, fixture, limits, lineOf, probed } from './support';

beforeEach((context) => needs(context, 'Chromium'));

const example = (...changes: [string, string][]) => ({
  'index.html': fixture('examples/own-game/index.html'),
  'tetris.js': fixture('examples/own-game/tetris.js', ...changes),
});

test('the example page gives the two faults that its adapter gives', () => {
  const { ids, json, keys, status } = probed(example(), 'index.html', 100_000);
  expect(ids.sort()).toEqual(['clear-scores-nothing', 'kick-into-stack']);
  expect(json.screen).toMatchObject({ width: 10, height: 20, periodMs: 500, board: 'field', score: 'score' });
  expect(keys).toEqual({ ...ARROWS, ccw: 'z', drop: ' ' });
  expect(status).toBe(1);
});

test('a start button, modules, walls, a ghost, a preview, a bag and flashing rows give no fault', () => {
  const files = Object.fromEntries(
    ['index.html', 'main.js', 'game.js'].map((name) => [
      name.endsWith('.js') ? `public/${name}` : name,
      fixture(`polished/${name}`),
    ]),
  );
  const { ids, json, keys } = probed(files, 'index.html');
  expect(ids).toEqual([]);
  expect(json.screen).toMatchObject({
    width: 10,
    height: 20,
    periodMs: 700,
    startKeys: ['StartButton'],
    board: 'game.rows',
  });
  expect(keys).toEqual({ left: 'a', right: 'd', down: 's', cw: 'w', drop: ' ' });
});

test('a game of elements with no board variable is played by keys, and its crash has its line in the page', () => {
  // The rotation looks at each cell's class before it checks that the cell is inside the field.
  const check = 'piece.every(([, y]) => !cellAt([centreX - (y - centreY), centreY]).classList.contains("taken"))';
  const crashing = fixture(
    'cells.html',
    ['keyCode === 38)', `keyCode === 38 && ${check})`],
    ['<main></main>', '<main></main><input autofocus>'],
    ['document.onkeydown', 'document.querySelector("input").onkeydown'],
  );
  const { failing, json } = probed({ 'game.html': crashing }, 'game.html');
  expect(json.screen).toMatchObject({ width: 8, height: 16, periodMs: 400 });
  expect(json.screen.board).toBeUndefined();
  expect(failing.find(({ id }) => id === 'crash')?.message).toContain(`(game.html:${lineOf(crashing, check)})`);
});

test('a page that greets with an alert, and reloads itself at Enter, is read', () => {
  const page = fixture('cells.html', [
    'document.onkeydown = ({ keyCode }) => {',
    "alert('Use the arrows.'); document.onkeydown = ({ keyCode }) => { if (keyCode === 13) location.reload();",
  ]);
  expect(probed({ 'game.html': page }, 'game.html', 600).json.screen).toMatchObject({ width: 8, height: 16 });
});

test('tiles that are only drawn are no fault', () => {
  const glitch = "if (score > 0) pen.fillRect(0, 10 * CELL, 3 * CELL, CELL);\n  document.getElementById('status')";
  const { ids, json } = probed(
    example(
      ["document.getElementById('status')", glitch],
      ['.find(isInside)', '.find(fits)'],
      ['3: 500', '3: 500, 4: 800'],
    ),
    'index.html',
    8000,
  );
  expect(ids).toEqual([]);
  expect(json.screen.unreadTrials).toBeGreaterThan(0);
});

test("the HTML report has the game's screenshot, and the browser's files are gone afterwards", () => {
  const { cwd } = folderWith(example(['if (fits(at(0)))', 'if (true)']));
  const temporary = folderWith().cwd;
  const env = { ...process.env, TMPDIR: temporary, TEMP: temporary };
  const args = [CLI, 'probe', ...limits().split(' '), '--reporter', 'html', 'index.html'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8', maxBuffer: 1 << 26 });
  const [, png = ''] = /"png":"([^"]+)"/.exec(stdout) ?? [];
  expect(Buffer.from(png, 'base64').toString('latin1', 1, 4)).toBe('PNG');
  expect(readdirSync(temporary)).toEqual([]);
});

test('a page gets no network, and one that cannot be read gets no verdict', async () => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const { cwd } = folderWith({
    'index.html': `<link rel="preconnect" href="http://${address}"><img src="http://${address}/a.png"><iframe src="http://${address}/"></iframe>
      <script src="http://${address}/engine.js"></script>
      <script>fetch('http://${address}/').catch(() => {}); navigator.sendBeacon('http://${address}/'); new WebSocket('ws://${address}/');</script>`,
  });
  const { code, stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [CLI, 'probe', '--json', '--commands', '1', 'index.html'],
    {
      cwd,
    },
  ).catch((error) => error);
  server.close();
  expect(connections).toBe(0);
  expect([code, JSON.parse(stdout).advice.id]).toEqual([2, 'game-not-read']);
  expect(stderr).toContain('Nothing moved on its screen');
  expect(stderr).toContain(`it ran without http://${address}/engine.js`);
  expect(stderr).toContain('mino probe --template js');
});
