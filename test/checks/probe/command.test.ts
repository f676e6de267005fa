import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLI, folderWith, PYTHON } from '../../support/cli';
import { needs } from '../../support/needs';
import { BOXES } from './designs';

const GAMES = resolve('test/fixtures/games');
const SMALL = {
  field: { width: 7, height: 12 },
  pieces: { I: BOXES.I, T: BOXES.T },
  kicks: [[1, 0]],
  score: { lines: 10 },
};
const js = (design: string, ...quirks: string[]) => ['--', process.execPath, `${GAMES}/game.cjs`, design, ...quirks];
const python = (...quirks: string[]) => ['--', PYTHON, '-X', 'utf8', `${GAMES}/game.py`, ...quirks];
const withSmall = () => folderWith({ '내 게임.json': JSON.stringify(SMALL) });

function filled(language: string, ...blanks: string[]) {
  const template = folderWith().mino(`probe --template ${language}`).stdout;
  expect(template.match(/BLANK/g)).toHaveLength(3);
  return template.replace(/.*BLANK (\d).*/g, (_, number) => blanks[number - 1]);
}

test('saved rules hold the game to them, in each reporter', () => {
  const { mino, write, list } = withSmall();
  const first = mino(['probe', '--save', '내 규칙.rules.json', ...js('내 게임.json')]);
  expect(first).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/^ok: no fault.*Field: 7×12.*Kicks: \(1, 0\)/s),
  });
  expect(mino(['probe', '--save', '내 규칙.rules.json', ...js('내 게임.json')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('overwrites nothing'),
  });

  const against = (reporter: string) =>
    mino(['probe', '--rules', '내 규칙.rules.json', '--reporter', reporter, ...js('내 게임.json')]);
  expect(against('junit')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('name="mino probe" tests="1" failures="0"'),
  });
  write('내 게임.json', JSON.stringify({ ...SMALL, kicks: [[-1, 0]] }));
  write('probe-rules-turn.mino', '# mine');
  expect(against('github')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^::error file=probe-rules-turn-2\.mino,line=\d+,col=1,title=mino probe::Fault: .*your game +right/,
    ),
  });
  expect(against('html').stdout).toMatch(/"name":"probe-rules-turn-2\.mino".*"rulesFile"/);
  expect(list().filter((name) => name.startsWith('probe'))).toEqual([
    'probe-rules-turn-2.mino',
    'probe-rules-turn.mino',
    'probe.rules.json',
  ]);
  expect(mino('replay probe-rules-turn-2.mino').status).toBe(0);
});

test('the description claims no ending that was not seen, and doubts itself only beside a fault', () => {
  const described = (...quirks: string[]) => withSmall().mino(['probe', ...js('내 게임.json', ...quirks)]).stdout;
  expect(described()).toMatch(/Game over: a spawn that overlaps\.\n +Score: .*\n\n/);
  expect(described('endless')).not.toContain('Game over:');
  expect(described('crash-at-end')).not.toContain('Game over:');
  expect(described('spawn-first')).toContain('A fault can distort these rules');
});

test('a Python game is learnt among its prints, and its crash is placed', () => {
  const { mino, read } = folderWith();
  const { status, stdout } = mino(['probe', '--json', '--lang', 'ko', ...python('kicks', 'short-table')]);
  const { verdict, rules, findings } = JSON.parse(stdout);
  expect([status, verdict]).toEqual([1, 'faults']);
  expect(rules).toMatchObject({
    field: { width: 7, height: 12 },
    keys: ['left', 'right', 'cw'],
    kicks: [
      [-1, 0],
      [1, 0],
    ],
  });
  expect(findings[0]).toMatchObject({
    grade: 'fault',
    id: 'crash',
    message: expect.stringMatching(/"fall": IndexError.*game\.py:\d+/),
  });
  expect(read(findings[0].file).split('\n')[findings[0].line - 1]).toMatch(/^fall {2}# 여기서/);
});

test('a row that grows past the wall, and survives a new game, is a piece through the wall', () => {
  const { stdout } = withSmall().mino(['probe', '--json', ...js('내 게임.json', 'right-wall-off', 'rows-grow')]);
  expect(JSON.parse(stdout).findings.filter(({ grade }) => grade !== 'note')).toMatchObject([{ id: 'through-wall' }]);
});

test('an unfinished game gets its fault first, with an example that plays, and then what was not checked', () => {
  const { mino } = folderWith({
    'day3.json': JSON.stringify({ pieces: { T: BOXES.T }, keys: ['left', 'right', 'cw'], score: null }),
  });
  const { status, stdout } = mino(['probe', ...js('day3.json', 'no-gravity', 'no-stack', 'rotates-past-wall')]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^1 fault.*\nFault: "cw" rotates T through.*Not checked:\n +Gravity.*Field: 10×20/s),
  ]);
  expect(stdout).not.toMatch(/\[through-wall]|Locking:|Game over:|Score:|Ceiling:/);
  expect(mino('replay probe-through-wall.mino').status).toBe(0);
});

test('a negative index is a piece through the wall', () => {
  const { stdout } = folderWith().mino(['probe', '--json', ...python('negative-index')]);
  expect(JSON.parse(stdout).findings.filter(({ grade }) => grade !== 'note')).toMatchObject([{ id: 'through-wall' }]);
});

test('the C template is built, and a hold that hangs is a fault', (context) => {
  needs(context, 'gcc and g++');
  const adapter = filled(
    'c',
    `for (int y = 0; y < ROWS; y++) for (int x = well[y] = 0; x < COLUMNS; x++) well[y] |= stack[y][x] << x;
     next_kind = deal, held = -1, points_won = 0; bring(deal());`,
    `if (!strstr("left right cw hold fall", key)) return 0;
     if (has_ended) return 1;
     if (*key == 'f') tick(); else if (*key == 'h') hold(); else if (*key == 'c') attempt(&state, (state + 1) % 4);
     else attempt(&left, left + (*key == 'l' ? -1 : 1));
     return 1;`,
    `int rows[ROWS]; memcpy(rows, well, sizeof rows); stamp(rows); *points = points_won;
     for (int at = 0; at < ROWS * COLUMNS; at++) cells[at / COLUMNS][at % COLUMNS] = rows[at / COLUMNS] >> at % COLUMNS & 1;
     return has_ended;`,
  );
  const { mino } = folderWith({
    'adapter.c': `#include "game.c"\n${adapter}`,
    'game.c': readFileSync(`${GAMES}/game.c`),
  });
  expect(JSON.parse(mino('probe adapter.c --json').stdout)).toMatchObject({
    verdict: 'ok',
    findings: [],
    rules: { hold: 'unlimited' },
  });
  vi.stubEnv('QUIRK', 'hold-hangs');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(mino('probe adapter.c --timeout 1')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Fault: The game hangs on "hold"'),
  });
});

test.for([
  ['python', 'adapter.py', '    pass', '    pass', '    return [[0] * 10] * 20, None, False'],
  [
    'js',
    'adapter.mjs',
    '',
    '',
    'process.stdout.write("no newline"); return { rows: Array(20).fill(Array(10).fill(0)) };',
  ],
  ['cpp', 'adapter.cpp', '', 'return true;', 'return {std::vector<std::vector<bool>>(20, std::vector<bool>(10))};'],
  ['java', 'Adapter.java', '', 'return true;', 'return new Picture(new boolean[20][10], null, false);'],
])('the %s template speaks the protocol', ([language, file, ...blanks], context) => {
  if (language === 'java') needs(context, 'a JDK');
  if (language === 'cpp') needs(context, 'gcc and g++');
  const { status, stdout } = folderWith({ [file]: filled(language, ...blanks) }).mino(`probe --json ${file}`);
  expect([status, JSON.parse(stdout)]).toEqual([2, { advice: { id: 'piece-not-drawn', message: expect.any(String) } }]);
});

test.for([
  ['js', 'adapter.cjs'],
  ['python', 'adapter.py'],
  ['c', 'adapter.c'],
  ['cpp', 'adapter.cpp'],
  ['java', 'Adapter.java'],
])('the %s template runs with its words in Korean, up to its first blank', ([language, file], context) => {
  needs(context, 'a JDK', 'gcc and g++');
  const { mino, write } = folderWith();
  write(file, mino(`probe --lang ko --template ${language}`).stdout);
  expect(mino(`probe ${file}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('BLANK 1: 필드를 비우고') });
});

test('a broken adapter gets advice, and no verdict', () => {
  vi.stubEnv('PYTHONUNBUFFERED', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { mino, write } = folderWith();
  write('adapter.cjs', mino('probe --template js').stdout);
  write('twice.cjs', `process.stdin.on('data', () => console.log('..../..../..../..../..../.... 0\\n'.repeat(2)))`);
  for (const [words, advice] of [
    [python('no-flush'), /flush after each reply/],
    [['adapter.cjs'], /ended before its first reply.*BLANK 1/s],
    [['twice.cjs'], /more replies than/],
    [['--', 'no-such-game'], /^no-such-game: error/],
    [[], /Name the game or its adapter/],
  ] as const)
    expect(mino(['probe', ...words])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(advice) });
});

test('no child outlives an interrupted probe', async (context) => {
  needs(context, 'POSIX signals', 'a POSIX shell');
  const { cwd, list, read } = folderWith();
  const mino = spawn(
    process.execPath,
    [CLI, 'probe', '--', 'sh', '-c', 'sleep 60 & echo $! > pid.tmp; mv pid.tmp pid; wait'],
    { cwd },
  );
  await expect.poll(list, { timeout: 30_000 }).toContain('pid');
  mino.kill('SIGINT');
  await once(mino, 'exit');
  const isRunning = () => /^[^Z]/.test(folderWith().sh(`ps -o stat= -p ${read('pid').trim()}`).stdout);
  await expect.poll(isRunning).toBe(false);
});
