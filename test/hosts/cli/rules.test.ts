import { symlinkSync } from 'node:fs';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, folderWith, slashed } from '../../support/cli';
import { needs } from '../../support/needs';

const wide = (width: number) => `{ "extends": "guideline", "field": { "width": ${width} } }`;
const GAME = 'rules "../wide.rules.json"\nqueue T\nexpect x 5\ndrop\n';

test('`mino rules` lists the sets, and prints one as a file that plays', () => {
  const { mino, write } = folderWith({ 'bad.rules.json': '{\n"feild": 1 }' });
  expect(mino('rules').stdout.match(/^\S+/gm)).toEqual([
    'boj-20061',
    'boj-19235',
    'tetris-2d',
    'pivot',
    'guideline',
    'srs-plus',
    'nes',
  ]);
  write('mine.rules.json', mino('rules nes').stdout);
  expect(mino('run --rules mine.rules.json', 'queue T, down 99').stdout).toBe('18\n4\n');
  expect(mino('rules boj-20061').status).toBe(2);
  for (const command of ['rules bad.rules.json', 'run --rules bad.rules.json'])
    expect(mino(command)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^bad.rules.json:2:1: error: .*"field"/),
    });
});

test('a game finds its rules from its own folder, and its log is stale once they mean something else', () => {
  const { mino, write, read } = folderWith({ 'wide.rules.json': wide(12), 'games/a.mino': GAME });
  expect([mino('record games').status, mino('fmt --check games').status]).toEqual([0, 0]);
  const log = read('games/a.mino.jsonl');
  expect(JSON.parse(log.split('\n')[0])).toMatchObject({ version: 2, rules: { field: { width: 12 } } });
  expect(JSON.parse(folderWith().mino('run --json', log).stdout).board).toEqual(['.....T......', '....TTT.....']);
  write('wide.rules.json', `// A comment changes nothing.\n${wide(12)}`);
  expect(mino('replay games').status).toBe(0);
  write('wide.rules.json', wide(11));
  expect(mino('replay games')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no longer matches.*\n.*wide.rules.json have changed since it was recorded: field\n/),
  });
});

const T = ['.X.', 'XXX', '...'];
const T_RULES = { pieces: { T }, kicks: [[-1, 0]] };

test.each([
  ['# for X', { pieces: { T: ['.#.', '###', '...'] } }, 0],
  ['its letter for X', { pieces: { T: ['.T.', 'TTT', '...'] } }, 0],
  ['the default origin written out', { pieces: { T: { rows: T, origin: [1, 1] } } }, 0],
  [
    'the first kick written out',
    {
      kicks: [
        [0, 0],
        [-1, 0],
      ],
    },
    0,
  ],
  ['another shape', { pieces: { T: ['X..', 'XXX', '...'] } }, 1],
  ['another kick', { kicks: [[1, 0]] }, 1],
  ['another spawn', { spawn: { column: 0 } }, 1],
])('a log is stale only if its rules mean something else: %s', (_, change, status) => {
  for (const [recorded, current] of [
    [T_RULES, { ...T_RULES, ...change }],
    [{ ...T_RULES, ...change }, T_RULES],
  ]) {
    const { mino, write } = folderWith({
      't.rules.json': JSON.stringify(recorded),
      'g.mino': 'rules "t.rules.json"\nqueue T\ndrop',
    });
    expect(mino('record --update g.mino').status).toBe(0);
    write('t.rules.json', JSON.stringify(current));
    expect(mino('replay g.mino').status).toBe(status);
  }
});

test('a missing or wrong rules file is one error, at the line that names it', () => {
  const { mino, write } = folderWith({
    'games/a.mino': GAME,
    'games/b.mino': 'rules "b.rules.json"',
    'games/b.rules.json/x': '',
  });
  const errors = (file: string) => slashed(mino(`run games/${file}`).stderr).match(/.*error:.*/g);
  expect(errors('a.mino')).toEqual([
    expect.stringMatching(/^games\/a.mino:1:7: error: games\/..\/wide.rules.json: .*no such file/i),
  ]);
  expect(errors('b.mino')).toEqual([expect.stringMatching(/not an ordinary file/)]);
  write('wide.rules.json', `\n${wide(41)}`);
  expect(errors('a.mino')).toEqual([expect.stringMatching(/1:7: error: .*wide.rules.json:2:47: field.width is 41/)]);
});

test('replay sums up what follows a first failure, JSON keeps it all, and --bail stops there', () => {
  const wrong = `rules guideline\nqueue T\n${'expect y 17\n'.repeat(30)}wobble\n`;
  const { mino } = folderWith({ 'a.mino': wrong, 'b.mino': wrong });
  const { stderr, status } = mino('replay a.mino');
  expect([status, ...stderr.match(/^a.mino.*/gm)!]).toEqual([
    2,
    'a.mino:3:1: error: The file expects y 17, but the rules give 20.',
    expect.stringMatching(/^a.mino:33:1: error: "wobble"/),
    expect.stringMatching(/^a.mino: 29 later statements fail too, from line 4 to line 32/),
  ]);
  const problems = (flags: string) =>
    JSON.parse(mino(`replay ${flags} .`).stdout).files.map((file) => file.problems.length);
  expect([problems('--json'), problems('--json --bail')]).toEqual([[31, 31], [31]]);
  expect(mino('replay --bail .').stderr).toContain('left 1 file unchecked');
});

test.each([
  ['the game', GAME, []],
  ['--rules', 'queue T, expect x 5', ['--rules', 'wide.rules.json']],
])('--watch sees a rules file that %s names', async (_, game, flags) => {
  const { cwd, write } = folderWith({ 'wide.rules.json': wide(12), 'games/a.mino': game });
  const mino = spawn(process.execPath, [CLI, 'replay', '--watch', ...flags, 'games'], { cwd });
  const ended = once(mino, 'exit');
  onTestFinished(async () => {
    mino.kill();
    await ended;
  });
  let output = '';
  mino.stdout.on('data', (data) => (output += data));
  await expect.poll(() => output, { timeout: 30_000 }).toContain('1 passed');
  write('wide.rules.json', wide(10));
  await expect.poll(() => output.match(/\d passed/g), { timeout: 30_000 }).toEqual(['1 passed', '0 passed']);
});

test('a game that is reached through a linked folder loads the rules file that the system would', (context) => {
  needs(context, 'symbolic links');
  const { cwd, mino } = folderWith({
    'real/r.rules.json': '{ "extends": "nes", "locks": [] }',
    'other/r.rules.json': '{ "extends": "nes" }',
    'real/games/a.mino': 'rules "../r.rules.json"\nqueue T\nfall max, fall\nexpect tiles 4',
  });
  symlinkSync(`${cwd}/real/games`, `${cwd}/other/games`);
  expect([mino('replay real/games').status, mino('replay other/games').status]).toEqual([1, 1]);
});

test('a piece that is spelt with # in place of X leaves its log up to date', () => {
  const rules = '{ "pieces": { "T": [".X.", "XXX", "..."] } }';
  const { mino, write } = folderWith({ 't.rules.json': rules, 'g.mino': 'rules "t.rules.json"\nqueue T\ndrop' });
  mino('record --update g.mino');
  write('t.rules.json', rules.replaceAll('X', '#'));
  expect(mino('replay g.mino').stdout).toContain('2 passed');
});

test('diff reads a game that names a rules file', () => {
  const { mino } = folderWith({
    'r.rules.json': '{ "extends": "guideline", "field": { "width": 6, "height": 8, "visible": 6 } }',
    'g.mino': 'rules "r.rules.json"\nqueue OOO\nleft max, drop\nleft max, drop\nright max, drop',
    'prints.txt': [['##....', '##....'], Array(4).fill('##....'), ['##....', '##....', '##..##', '##..##']]
      .map((rows) => [...Array(6 - rows.length).fill('......'), ...rows, ''].join('\n'))
      .join('\n'),
  });
  expect(JSON.parse(mino('diff --json g.mino prints.txt').stdout)).toMatchObject({ verdict: 'same', boards: 3 });
});
