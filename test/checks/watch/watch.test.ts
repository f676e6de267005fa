import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { debuggerFor, debugLaunch } from '../../../engine/hosts/node/debug-launch';
import { sourceLanguageOf } from '../../../engine/hosts/node/languages';
import { Workspace } from '../../../engine/hosts/node/workspace';
import { folderWith, PYTHON, SAMPLE, SAMPLE_ANSWER } from '../../support/cli';
import { needs } from '../../support/needs';
import { debug, panelOf } from './debugger';

const WRONG = resolve('examples/wrong-solution.py');
const INPUT = readFileSync('examples/wrong-solution-input.txt', 'utf8');
const read = (name: string) => readFileSync(`test/fixtures/solutions/${name}`, 'utf8');

function fileWith(name: string, text: string) {
  return join(folderWith({ [`내 풀이/${name}`]: text }).cwd, '내 풀이', name);
}

test('debugpy: it runs to the first wrong board, and says when the program has ended', async (context) => {
  needs(context, 'debugpy');
  const { first, seek, go, seen } = await debug({ source: WRONG, breakAt: ['put(blue'], input: INPUT, game: INPUT });
  expect(panelOf(first).title).toBe('Green matches drop 1 of 4, done.');
  expect(panelOf(await go('continue')).title).toBe('Both match. Green is at drop 2, done.');
  const wrong = panelOf(await seek());
  expect(wrong.title).toBe('Green differs at drop 4.');
  // Four upright dominoes fill two rows, and the program clears one.
  expect(wrong.figures.map(({ title, tiles }) => [title, tiles])).toEqual(
    [
      ['green', '..../..../..../..../..../####'],
      ['right · drop 4, done', '..../..../..../..../..../....'],
      ['blue', '..../..../..../.##./.##./##..'],
      ['right · drop 3, done', '..../..../..../.##./.##./##..'],
    ].map(([title, tiles], at) => [title, at < 2 ? tiles : expect.any(String)]),
  );
  expect(wrong.figures[0].differs).toBe('..../..../..../..../..../????');
  expect(seen.requests.filter((command) => command === 'continue')).toHaveLength(2);
  expect(panelOf(await go('continue'))).toMatchObject({ title: 'The program has ended.', actions: [] });
});

test('debugpy: with no game it marks what a step changed, and quick steps leave the newest picture', async (context) => {
  needs(context, 'debugpy');
  const source = fileWith(
    'fill.py',
    `pass\nboard = [[0] * 4 for _ in range(6)]\n${[0, 1, 2, 3].map((x) => `board[5][${x}] = 1\n`).join('')}pass\npass\n`,
  );
  const { first, go, send, client, after, seen } = await debug({ source, breakAt: [1] });
  expect(panelOf(first)).toMatchObject({ title: 'No board was found here.', figures: [] });
  await go('next');
  await go('next');
  const blank = '..../..../..../..../..../';
  expect(panelOf(await go('next')).figures).toMatchObject([
    { title: 'board', tiles: `${blank}#...`, changed: `${blank}*...` },
  ]);

  const shownBefore = seen.views.length;
  const quickStep = () => Promise.all([client.waitForEvent('stopped', 60_000), send('next')]);
  await quickStep();
  await quickStep();
  expect(panelOf(await go('next')).figures).toMatchObject([{ tiles: `${blank}####`, changed: `${blank}.***` }]);
  expect(seen.views.slice(shownBefore).filter(({ status }) => status === 'paused')).toHaveLength(1);

  const [{ id: frameId }] = (await send('stackTrace')).stackFrames;
  const set = await after(() => send('setExpression', { expression: 'board[5][3]', value: '0', frameId }));
  expect(panelOf(set).figures).toMatchObject([{ tiles: `${blank}###.`, changed: `${blank}.**.` }]);
});

test('gdb: a right program runs to its end, stopping in a function that is given each board in turn', async (context) => {
  needs(context, 'gdb');
  const source = fileWith('right.cpp', read('boj20061.cpp'));
  const { seek, seen } = await debug({
    source,
    breakAt: ['int cleared = 0', 'std::cout'],
    input: SAMPLE,
    game: SAMPLE,
  });
  const { title, words } = panelOf(await seek());
  expect(title).toBe('The program has ended.');
  expect(words).toMatch(
    /right at the end of the game[^]*Green is in the variable boards\[0\].*Blue is in the variable boards\[1\]/,
  );
  expect(seen.views.map((view) => panelOf(view).title).filter((text) => /differ/.test(text))).toEqual([]);
});

test('gdb: rows that are bit masks, and an overflow that is left half done', async (context) => {
  needs(context, 'gdb');
  const source = fileWith('masks.c', read('boj20061.c').replace('while (rows[side][1])', 'if (rows[side][1])'));
  const input = '4\n3 0 1\n3 2 1\n3 0 1\n1 3 3\n';
  const { seek } = await debug({ source, breakAt: ['scanf("%d %d %d"'], input, game: input });
  const { title, figures } = panelOf(await seek());
  expect(title).toBe('Green differs at drop 3.');
  expect(figures[0]).toMatchObject({ title: 'rows[0]', differs: '..../.?../..../..../..../....' });
});

test('gdb: while a slow debugger is read, the last picture stays, and is said to be past', async (context) => {
  needs(context, 'gdb');
  const source = fileWith('a.c', 'int a[6][4];\nint main(void) {\n  a[5][0] = 1;\n  return 0;\n}\n');
  let gate = Promise.resolve();
  let open = () => {};
  const amend = (_, body) => gate.then(() => body);
  const { first, go, watch } = await debug({ source, breakAt: ['= 1'], amend });
  gate = new Promise((resolve) => (open = resolve));
  const stepped = go('next');
  await expect.poll(() => panelOf(watch.view).title, { timeout: 30_000 }).toBe('Reading the variables…');
  expect(watch.view.sight).toBe(first.sight);
  open();
  expect(panelOf(await stepped).figures).toMatchObject([{ changed: '..../..../..../..../..../*...' }]);
});

test('gdb: constants that would pass for bit masks are neither believed nor drawn', async (context) => {
  needs(context, 'gdb');
  const source = fileWith('a.c', 'int dx[4] = {0, 0, 0, 1}, dy[4] = {0, 0, 1, 0};\nint main(void) {\n  return 0;\n}\n');
  const { first } = await debug({ source, breakAt: ['return'], game: '1\n1 0 0\n' });
  expect(panelOf(first)).toMatchObject({ title: 'No board was found here.', figures: [] });
  expect(panelOf(first).actions).toContain('Choose Variables');
});

test('gdb: a Tetris goes wrong at the wall', async (context) => {
  needs(context, 'gdb');
  const text = readFileSync('examples/printed-game.c', 'utf8');
  const game = 'rules pivot\nqueue TIL\nccw, right 5, ccw, drop\nccw, left 5, ccw, drop\nleft, drop\n';
  const verdictOn = async (code: string) => {
    const { seek } = await debug({ source: fileWith('tetris.c', code), breakAt: ['puts("drop'], game });
    return panelOf(await seek());
  };
  expect((await verdictOn(text)).words).toMatch(/right at the end[^]*stack, where blocks fall up. "\." is empty/);
  expect((await verdictOn(text.replace('most_push = 2', 'most_push = 1'))).title).toBe('The field differs at drop 2.');
});

test('gdb: a game with an error, or another game, blames no one', async (context) => {
  needs(context, 'gdb');
  const program = { source: fileWith('right.cpp', read('boj20061.cpp')), breakAt: ['cin >> t'], input: SAMPLE };
  const broken = await debug({ ...program, game: SAMPLE.replace('2 3 0', '2 3 x') });
  expect(panelOf(broken.first)).toMatchObject({
    words: expect.stringContaining('until game.mino is mended. Line 3'),
    actions: ['Choose Variables'],
  });
  const other = await debug({ ...program, game: 'rules guideline\nqueue T\ndrop\n' });
  expect(panelOf(await other.seek()).words).toContain('No board of the game was in it');
});

test.for([
  ['a.py', `import sys\nsys.stdin = open("C:/work/input.txt")\n${readFileSync(WRONG, 'utf8')}`],
  ['a.py', 'print(2, len(open(0).read().split()) - 10, sep="\\n")'],
  ['a.js', read('boj20061.js')],
  ['a.js', read('boj20061.js').replace("'/dev/stdin'", '0')],
  ['a.js', read('boj20061.js').replace("'/dev/stdin'", "__dirname + '/input.txt'")],
  [
    'a.js',
    'let n = 6; require("readline").createInterface(process.stdin).on("line", () => n++).on("close", () => console.log(`2\\n${n}`));',
  ],
  ['a.c', read('boj20061.c').replace('scanf("%d", &n);', 'freopen("../in/sample.txt", "r", stdin); scanf("%d", &n);')],
  ['풀이.java', read('boj20061.java')],
])('%s gets the input, however it reads it (%#)', async ([name, text], context) => {
  needs(context, 'gcc and g++', 'a JDK');
  const workspace = new Workspace({});
  onTestFinished(workspace.dispose);
  const [source, language] = [fileWith(name, text), sourceLanguageOf(name)];
  const request = { language, type: '', folder: '.', source, input: SAMPLE, stopOnEntry: false };
  const { program, runtimeArgs, mainClass, classPaths, cwd, env } = (await debugLaunch(
    workspace,
    request,
  )) as never as Record<string, never>;
  const [command, ...args] = {
    python: [PYTHON, program],
    javascript: [process.execPath, ...(runtimeArgs ?? []), program],
    c: [program],
    java: ['java', '-cp', String(classPaths), mainClass],
  }[language];
  const output = execFileSync(command, args, {
    cwd,
    env: { ...process.env, ...(env as object) },
    input: '',
    encoding: 'utf8',
  });
  expect(output.replaceAll('\r', '')).toBe(SAMPLE_ANSWER);
});

test('a language with no debugger installed has none', () => {
  expect(debuggerFor('python', ['node', 'mino'])).toBeUndefined();
  expect(debuggerFor('cpp', ['node', 'cppdbg'])).toBe('cppdbg');
});
