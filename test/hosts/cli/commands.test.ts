import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { XMLValidator } from 'fast-xml-parser';
import { describe, expect, test } from 'vitest';
import manifest from '../../../package.json';
import { CLI, folderWith, SAMPLE, SAMPLE_ANSWER } from '../../support/cli';
import { needs } from '../../support/needs';

describe('run', () => {
  test('prints exactly what the judge wants, from a file, standard input or a log', () => {
    const { mino } = folderWith({ 'input.txt': SAMPLE });
    const log = mino('record', SAMPLE).stdout;
    for (const result of [mino('run input.txt'), mino('run', SAMPLE), mino('run -', log)]) {
      expect(result).toMatchObject({ status: 0, stdout: SAMPLE_ANSWER, stderr: '' });
    }
  });

  test('--json prints the state, and --rules sets the rules', () => {
    expect(JSON.parse(folderWith().mino('run --json --rules guideline', 'queue IO').stdout)).toEqual({
      rules: 'guideline',
      score: 0,
      tiles: 0,
      lines: 0,
      board: [],
      hold: null,
      next: ['O'],
      spins: { full: 0, mini: 0 },
      over: null,
      active: {
        piece: 'I',
        facing: 'north',
        cells: [
          [3, 20],
          [4, 20],
          [5, 20],
          [6, 20],
        ],
      },
    });
  });

  test('a failed expect exits 1, and bad input 2 with no answer', () => {
    const { mino } = folderWith({ 'a.mino': '1 1 1\n  2 3 3 # x\n' });
    expect(mino('run', '1 1 1 expect score 4')).toMatchObject({ status: 1, stdout: '0\n2\n' });
    expect(mino('run a.mino')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^a\.mino:2:3: error: .*\n 2 \| {3}2 3 3 # x\n {3}\| {3}\^{5}\n$/),
    });
  });

  test('the first failure says what its step did', () => {
    const { stderr } = folderWith().mino('run', 'rules guideline queue I cw left max\ncw, expect x 9\nccw, expect x 9');
    expect(stderr).toMatch(
      /"cw" on line 2: turned to face south, kicked by \(2, 0\)\n +offset \(0, 0\) hit the wall\n/,
    );
    expect(stderr).toMatch(/"ccw" on line 3\n$/);
  });

  test('an unsealed log gives its good steps and a diagnostic', () => {
    const { mino } = folderWith();
    const torn = mino('record', SAMPLE).stdout.slice(0, -20);
    expect(mino('run', torn)).toMatchObject({
      status: 1,
      stdout: SAMPLE_ANSWER,
      stderr: expect.stringContaining('<stdin>:10:1: error: The last line is cut short'),
    });
  });
});

describe('show', () => {
  test('draws the state at a line, with what happened there', () => {
    const { mino } = folderWith({ 'a.mino': SAMPLE });
    expect(mino('show a.mino:5').stdout).toMatch(
      /^Line 5: 3 2 3\n.*green row 4 cleared, \+1\n.*Score 1 {2}Tiles 10\n$/s,
    );
    expect([':1', ':2', ':999', ''].map((line) => JSON.parse(mino(`show a.mino${line} --json`).stdout).tiles)).toEqual([
      0, 2, 15, 15,
    ]);
    expect(XMLValidator.validate(mino('show a.mino:5 --svg').stdout)).toBe(true);
  });

  test('says nothing of a failure below the line', () => {
    const { mino } = folderWith({ 'a.mino': '1 1 1\nexpect score 9' });
    expect([mino('show a.mino:1').status, mino('show a.mino:2').status]).toEqual([0, 1]);
  });

  test('has colour on a terminal, and only there', (context) => {
    needs(context, 'a pty');
    const { mino, sh } = folderWith({ 'a.mino': SAMPLE });
    const onTerminal = (env: string) =>
      sh(
        `env -i TERM=xterm-256color PATH="$PATH" ${env} python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' node "${CLI}" show a.mino`,
      ).stdout;
    expect(
      [onTerminal(''), onTerminal('NO_COLOR=1'), mino('show a.mino').stdout].map((text) => [
        text.includes('Tiles 15'),
        text.includes('\u001b['),
      ]),
    ).toEqual([
      [true, true],
      [true, false],
      [true, false],
    ]);
  });
});

describe('record', () => {
  test('gives the same bytes however the game is written, and wherever they go', () => {
    const { mino, read } = folderWith({ 'a.mino': `# note\n${SAMPLE.replaceAll('\n', ', ')} expect score 2` });
    mino('record a.mino -o a.log');
    expect(read('a.log')).toBe(mino('record', SAMPLE).stdout);
  });

  test('neither an empty pipe nor a slip of the hand replaces a file', () => {
    const { mino, read } = folderWith({ 'a.mino': SAMPLE, 'a.log': 'old' });
    expect([
      mino('record -o a.log').status,
      mino('record -o a.mino', '1 1 1').status,
      read('a.log'),
      read('a.mino'),
    ]).toEqual([2, 2, 'old', SAMPLE]);
  });

  test('a source with errors writes nothing', () => {
    const { mino, read, list } = folderWith({ 'a.mino': `${'1 1 1\n'.repeat(2000)}oops`, 'a.log': 'old' });
    expect([mino('record a.mino -o a.log').status, mino('record a.mino').stdout, read('a.log'), list()]).toEqual([
      2,
      '',
      'old',
      ['a.log', 'a.mino'],
    ]);
  });

  test('never overwrites its input under another name', () => {
    const { mino, read } = folderWith({ 'a.mino': SAMPLE });
    expect([mino('record a.mino -o ./a.mino').status, read('a.mino')]).toEqual([2, SAMPLE]);
  });

  test.for([
    'ln -s a.mino b; mino record a.mino -o b',
    'mino record -o a.mino < a.mino',
    'mino record a.mino >> a.mino',
  ])('never overwrites its input: %s', (script, context) => {
    needs(context, 'a POSIX shell');
    const { sh, read } = folderWith({ 'a.mino': SAMPLE });
    expect([sh(script).status, read('a.mino')]).toEqual([2, SAMPLE]);
  });

  test('a write that fails part-way, as on a full disk, leaves the old log whole', (context) => {
    needs(context, 'ulimit');
    const { sh, read, list } = folderWith({ 'a.mino': '1 1 1\n'.repeat(5000), 'a.log': 'old' });
    expect(sh('ulimit -f 100; mino record a.mino -o a.log')).toMatchObject({
      status: 2,
      stderr: 'a.log: error: Cannot write it: file too large.\n',
    });
    expect([read('a.log'), list()]).toEqual(['old', ['a.log', 'a.mino']]);
  });

  test.for([
    ['SIGKILL', 2],
    ['SIGINT', 1],
  ])('%s part-way leaves the old log whole', async ([signal, files], context) => {
    if (signal !== 'SIGKILL') needs(context, 'POSIX signals');
    const { cwd, read, list } = folderWith({ 'a.log': 'old' });
    const mino = spawn(process.execPath, [CLI, 'record', '-o', 'a.log'], { cwd });
    mino.stdin.write('1 1 1\n'.repeat(5000));
    await expect.poll(() => list().length === 2 && read(list()[0]).length > 0, { timeout: 30_000 }).toBe(true);
    mino.kill(signal);
    await once(mino, 'exit');
    expect([read('a.log'), list().length]).toEqual(['old', files]);
  });
});

test('fmt rewrites files, and --check only reports', () => {
  const { mino, read } = folderWith({
    'a.mino': '1  1 1',
    'bad.txt': '1  1',
    'legacy.txt': Buffer.from('1  1 1 # \xc7\xd1', 'latin1'),
  });
  expect([mino('fmt --check .').status, read('a.mino')]).toEqual([1, '1  1 1']);
  expect([mino('fmt .').status, read('a.mino'), mino('fmt --check .').status]).toEqual([0, '1 1 1\n', 0]);
  expect([mino('fmt', 'EXPECT score 0').stdout, mino('fmt bad.txt').status, mino('fmt legacy.txt').stderr]).toEqual([
    'expect score 0\n',
    2,
    expect.stringContaining('not UTF-8'),
  ]);
});

test('import and export go through standard output, with warnings apart', () => {
  const { mino } = folderWith();
  expect(mino('export', mino('import v115@vhAVQJ').stdout)).toMatchObject({
    status: 0,
    stdout: 'v115@vhAVQJ\n',
    stderr: '',
  });
  expect(mino('export', 'rules pivot queue T drop').stderr).toMatch(/^<stdin>: warning: .*the queue/);
  expect(mino('import setup.txt').stderr).toMatch(/^setup\.txt: error: There is no such file/);
  expect(mino('import', 'v115@vhAVQ')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('broken'),
  });
});

test('--help and --version', () => {
  const { mino } = folderWith();
  expect(mino('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(mino('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/run.*show.*record.*replay.*stress/s),
  });
});

test.each([
  'rnu',
  'run --jsno',
  'run --rules tetris',
  'run a b',
  'show --json --svg',
  'show a.mino:0',
  'replay --shard 3/2 .',
  'record a b -o c',
  'stress',
  'probe',
])('"mino %s" is a usage error', (args) => {
  expect(folderWith().mino(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('error:') });
});
