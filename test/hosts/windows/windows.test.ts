import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLValidator } from 'fast-xml-parser';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import manifest from '../../../package.json';
import { folderWith, SAMPLE, SAMPLE_ANSWER } from '../../support/cli';
import { played } from '../../support/games';
import { windowsFolderWith, windowsPath } from './folder';

if (process.platform !== 'win32' && !process.env.MINO_WINDOWS_NODE) {
  const reason = 'they need Windows, or Wine (.ci/with-wine npx vitest run test/hosts/windows)';
  beforeAll(() => console.log(`Skipped the Windows tests: ${reason}.`));
  beforeEach(({ skip }) => skip(reason));
}

const LOG = writeLog(played(SAMPLE));
const FUMEN = 'v115@vhAVQJ';
const crlf = (text: string) => text.replaceAll('\n', '\r\n');
const filesIn = (json: string) => JSON.parse(json).files.map(({ file }) => file.replaceAll('\\', '/'));

test('--help and --version, from cmd.exe', async () => {
  const { cmd } = windowsFolderWith();
  expect((await cmd('node -p process.platform')).stdout).toBe('win32\n');
  expect(await cmd('mino --version')).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  expect(await cmd('mino --help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/run.*show.*record.*replay.*stress/s),
  });
});

test('run reads a relative path, a full path and a pipe, and its status reaches the shell', async () => {
  const { mino, cmd, cwd } = windowsFolderWith({ '입력/예제 1.txt': crlf(SAMPLE) });
  const answer = { status: 0, stdout: SAMPLE_ANSWER, stderr: '' };
  expect(await cmd('mino run "입력\\예제 1.txt"')).toEqual(answer);
  expect(await mino(['run', windowsPath(join(cwd, '입력/예제 1.txt'))])).toEqual(answer);
  expect(await mino('run', { input: crlf(SAMPLE) })).toEqual(answer);
  expect(await cmd('mino run 없음.mino')).toMatchObject({
    status: 2,
    stderr: '없음.mino: error: Cannot read it: no such file or directory.\n',
  });
});

test('show tells a line number from a drive letter', async () => {
  const { mino, cwd } = windowsFolderWith({ 'a.mino': SAMPLE });
  const path = windowsPath(join(cwd, 'a.mino'));
  expect((await mino(['show', `${path}:5`])).stdout).toMatch(/^Line 5: 3 2 3\n.*Score 1 {2}Tiles 10\n$/s);
  expect(JSON.parse((await mino(['show', path, '--json'])).stdout).tiles).toBe(15);
  expect(XMLValidator.validate((await mino('show a.mino --svg')).stdout)).toBe(true);
});

test.each(['show a.mino', 'replay .', 'run a.mino'])('%s puts no colour into a pipe', async (args) => {
  const { mino } = windowsFolderWith({ 'a.mino': `${SAMPLE}expect score 9` });
  const { status, stdout, stderr } = await mino(args, { env: { CI: 'true' } });
  expect([status, stderr]).toEqual([1, expect.stringContaining('The file expects score 9')]);
  expect(stdout + stderr).not.toContain('\u001b');
});

describe('record', () => {
  test('gives the same bytes as on any system, and replaces an old log', async () => {
    const { mino, read } = windowsFolderWith({ 'g/내 게임.mino': crlf(SAMPLE), 'g/내 게임.mino.jsonl': 'old' });
    expect((await mino(['record', 'g\\내 게임.mino'])).stdout).toBe(LOG);
    expect([(await mino('record g')).status, read('g/내 게임.mino.jsonl')]).toEqual([0, LOG]);
    expect([(await mino('record -o g\\기록.log', { input: SAMPLE })).status, read('g/기록.log')]).toEqual([0, LOG]);
  });

  test('does not overwrite its input under other capitals', async () => {
    const { mino, read } = windowsFolderWith({ 'input.txt': SAMPLE });
    expect([(await mino('record input.txt -o .\\INPUT.TXT')).status, read('input.txt')]).toEqual([2, SAMPLE]);
  });
});

describe('replay', () => {
  const GAMES = { 'g/a.mino': SAMPLE, 'g/하위 폴더/b.mino': 'expect score 1', 'g/하위 폴더/c.mino.jsonl': LOG };

  test.each([
    ['g\\*.mino', ['g/a.mino'], 0],
    ['.\\g\\*.mino', ['g/a.mino'], 0],
    ['g\\**\\*.jsonl', ['g/하위 폴더/c.mino.jsonl'], 0],
    ['g\\*', Object.keys(GAMES), 1],
    ['g/*', Object.keys(GAMES), 1],
    ['g\\', Object.keys(GAMES), 1],
    ['.', Object.keys(GAMES), 1],
  ])('%s finds its files with no help from the shell', async (path, files, expected) => {
    const { status, stdout, stderr } = await windowsFolderWith(GAMES).mino(['replay', '--json', path]);
    expect([status, stderr]).toEqual([expected, '']);
    expect(filesIn(stdout)).toEqual(files);
  });

  test('a glob may start with a drive, and one that matches nothing is an error', async () => {
    const { mino, cwd } = windowsFolderWith(GAMES);
    expect((await mino(['replay', `${windowsPath(cwd)}\\g\\*.mino`])).stdout).toContain('1 passed, 0 failed');
    expect((await mino('replay g\\*.none')).status).toBe(2);
  });

  test('the examples and the frozen fixtures pass', async () => {
    const paths = ['examples/*.mino', 'test/fixtures/v1'].map((path) => windowsPath(join(process.cwd(), path)));
    expect(await windowsFolderWith().mino(['replay', ...paths])).toMatchObject({ status: 0, stderr: '' });
  });

  test('the advice for a stale log works in cmd.exe', async () => {
    const { mino, cmd } = windowsFolderWith({ 'my game.mino': '1 1 1', 'my game.mino.jsonl': LOG });
    const advice = /run: (mino .*)/.exec((await mino('replay .')).stderr)![1];
    expect(advice).toBe('mino record --update "my game.mino"');
    expect([(await cmd(advice)).status, (await mino('replay .')).status]).toEqual([0, 0]);
  });

  test('--watch replays after a change', async () => {
    const { start, write } = windowsFolderWith({ 'g/a.mino': SAMPLE });
    const { stdout } = start(['replay', '--watch', 'g\\*.mino']);
    await expect.poll(stdout, { timeout: 60_000 }).toContain('1 passed, 0 failed');
    write('g/새 게임.mino', 'expect score 1');
    await expect.poll(stdout, { timeout: 60_000 }).toContain('1 passed, 1 failed');
  });
});

test('fmt rewrites what a glob names, and --check only reports', async () => {
  const { mino, read } = windowsFolderWith({ 'g/내 게임.mino': '1  1 1 # 블록\n' });
  expect([(await mino('fmt --check g\\*.mino')).status, read('g/내 게임.mino')]).toEqual([1, '1  1 1 # 블록\n']);
  expect([(await mino('fmt g\\*.mino')).status, read('g/내 게임.mino')]).toEqual([0, '1 1 1  # 블록\n']);
});

test('import and export write files with -o', async () => {
  const { cmd, read } = windowsFolderWith();
  const quiet = { status: 0, stdout: '', stderr: '' };
  expect(await cmd(`mino import ${FUMEN} -o "첫 수.mino"`)).toEqual(quiet);
  expect(await cmd('mino export "첫 수.mino" -o "첫 수.txt"')).toEqual(quiet);
  expect(read('첫 수.txt')).toBe(`${FUMEN}\n`);
});

describe.each([
  ['LE', (text: string) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le')],
  ['BE', (text: string) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le').swap16()],
])('UTF-16 %s with a BOM gives the clean result', (_, encode) => {
  const FILES = {
    'a.mino': `# 블록\n${SAMPLE}`,
    'a.mino.jsonl': LOG,
    't.mino': 'rules guideline\nqueue T\ndrop\n',
    'fumen.txt': `${FUMEN}\n`,
  };

  test.each(['run a.mino', 'run -', 'show a.mino:5', 'record a.mino', 'replay .', 'export t.mino', 'import fumen.txt'])(
    'in %s',
    async (args) => {
      const encoded = Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, encode(text)]));
      const { stdout, stderr } = folderWith(FILES).mino(args, SAMPLE);
      const result = await windowsFolderWith(encoded).mino(args, { input: encode(SAMPLE) });
      expect(result).toEqual({ status: 0, stdout, stderr });
    },
  );

  test('in fmt', async () => {
    const { mino } = windowsFolderWith({ 'a.mino': encode('1  1 1 # 블록\n2 3 0\n') });
    expect([(await mino('fmt a.mino')).status, (await mino('fmt --check a.mino')).status]).toEqual([0, 0]);
    const { stdout } = await mino('fmt', { input: encode('1  1 1 # 블록\n') });
    expect(stdout.trimEnd()).toBe('1 1 1  # 블록');
  });

  test('in stress --input', async () => {
    const { mino } = windowsFolderWith({ 'in.txt': encode(SAMPLE), 'main.js': 'console.log(2, 15)' });
    expect(await mino('stress --input in.txt -- node main.js')).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('stress', () => {
  const WRONG = readFileSync('examples/wrong-solution.py', 'utf8');
  const RIGHT = WRONG.replace('range(5, 1, -1)', 'range(2, 6)');

  test('a hunt saves its input, and its next steps work in cmd.exe', async () => {
    // A real mistake is diagnosed in some 200 runs, and Wine is slow to start each.
    const { mino, cmd, read, write } = windowsFolderWith({ '내 풀이.py': 'print(9)\nprint(9)' });
    const { status, stdout } = await mino(['stress', '--', 'python', '내 풀이.py']);
    expect([status, stdout]).toEqual([1, expect.stringContaining('counterexample.mino')]);
    expect(stdout).not.toMatch(/grep|python3|\.\/|\p{Cc}\[/u);
    expect(read('counterexample.txt')).toMatch(/^\d+\n(\d \d \d\n)+$/);

    const [again, check] = [/type counterexample\.txt \| .*/, /mino stress --first .*/].map((advice) =>
      advice.exec(stdout)![0].replace('COMMAND', 'python "내 풀이.py"'),
    );
    const [, score, tiles] = /yours +score (\d+), tiles (\d+)/.exec(stdout)!;
    expect((await cmd(again)).stdout).toBe(`${score}\r\n${tiles}\r\n`);
    expect((await cmd(check)).status).toBe(1);
    write('내 풀이.py', RIGHT);
    // A whole hunt would take minutes under Wine, so the mended program gets only the saved input.
    const mended = await cmd(check.replace('--first', '--input'));
    expect([mended.status, (await mino('replay counterexample.mino')).status]).toEqual([0, 0]);
  });

  test('--json names both files, and a crash has its own verdict', async () => {
    const { mino, read } = windowsFolderWith({ 'in.txt': '1 1 1', 'main.py': 'raise IndexError' });
    const result = JSON.parse((await mino('stress --json --input in.txt -- python main.py')).stdout);
    expect(result).toMatchObject({ verdict: 'crash', file: 'counterexample.mino', inputFile: 'counterexample.txt' });
    expect(read(result.inputFile)).toBe('1\n1 1 1\n');
  });

  test('the command advised for a batch file works', async () => {
    const { mino, cmd } = windowsFolderWith({ 'in.txt': SAMPLE, 'main.py': RIGHT, 'run.bat': '@python main.py\r\n' });
    const { status, stderr } = await mino('stress run.bat');
    expect([status, stderr]).toEqual([2, expect.stringContaining('cmd /c run.bat')]);
    expect(await cmd('mino stress --input in.txt -- cmd /c run.bat')).toMatchObject({ status: 0, stderr: '' });
  });

  test.each(['"내 풀이.js"', '-- node "내 풀이.js"'])('%s may read /dev/stdin', async (words) => {
    const { cmd } = windowsFolderWith({
      'in.txt': SAMPLE,
      '내 풀이.js': readFileSync('test/fixtures/solutions/boj20061.js'),
    });
    expect(await cmd(`mino stress --input in.txt ${words}`)).toMatchObject({ status: 0, stderr: '' });
  });

  test('a source gets its input.txt, and its crash is read in UTF-8', async () => {
    const { mino, read, write } = windowsFolderWith({
      'in.txt': SAMPLE,
      'input.txt': 'mine',
      '내 풀이.py': crlf(`import sys\nsys.stdin = open('input.txt')\n${RIGHT}`),
    });
    const hunt = async () =>
      JSON.parse((await mino(['stress', '내 풀이.py', '--json', '--no-fix', '--input', 'in.txt'])).stdout);
    expect([await hunt(), read('input.txt')]).toMatchObject([{ verdict: 'ok', needsFile: true }, 'mine']);
    write('내 풀이.py', '\nraise IndexError("초록")');
    expect((await hunt()).error).toEqual({ text: 'IndexError: 초록', place: '내 풀이.py:2' });
  });

  test('a missing compiler and a missing script are usage errors', async () => {
    const { mino } = windowsFolderWith({ 'a.cpp': '' });
    expect(await mino('stress a.cpp', { env: { PATH: '' } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('winget install'),
    });
    expect((await mino('stress -- python nosuch.py')).status).toBe(2);
  });

  // Wine's taskkill has no /t, so there the first case is that of a taskkill that fails.
  test.each([
    ['with the system’s taskkill', {}],
    ['with no taskkill', { PATH: '' }],
  ])('a time-out ends the program %s', async (_, env) => {
    const { mino, cmd, read } = windowsFolderWith({
      'in.txt': '1 1 1',
      // It ends once the test is over, so that a failure leaves nothing running.
      'loop.js': `const fs = require('fs');
        fs.writeFileSync('pid', String(process.pid));
        setInterval(() => fs.existsSync('in.txt') || process.exit(), 100);`,
    });
    const node = (await cmd('node -p process.execPath')).stdout.trim();
    const args = ['stress', '--json', '--timeout', '3', '--input', 'in.txt', '--', node, 'loop.js'];
    const { status, stdout, stderr } = await mino(args, { env });
    expect([status, stderr]).toEqual([1, '']);
    expect(JSON.parse(stdout).verdict).toBe('timeout');
    expect((await cmd(`node -e "process.kill(${read('pid')}, 0)"`)).stderr).toContain('ESRCH');
  });
});
