import { spawn, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { CLI, folderWith, SAMPLE } from '../../support/cli';
import { played } from '../../support/games';
import { needs } from '../../support/needs';

const LOG = writeLog(played(SAMPLE));
const FAILS = 'expect score 1';
const outcomes = (json: string) =>
  Object.fromEntries(JSON.parse(json).files.map(({ file, outcome }) => [file.replaceAll('\\', '/'), outcome]));

test.for(['g', 'g/*', 'g/*/*.mino', 'g/**/*.mino'])(
  'a folder that cannot be listed fails "replay %s"',
  (path, context) => {
    needs(context, 'POSIX permissions');
    const { cwd } = folderWith({ 'g/open/a.mino': SAMPLE, 'g/shut/b.mino': FAILS });
    // Root can list anything, so the command runs as nobody, from a copy that nobody can read.
    cpSync(dirname(CLI), join(cwd, 'dist'), { recursive: true });
    chmodSync(cwd, 0o755);
    chmodSync(join(cwd, 'g/shut'), 0);
    const uid = process.getuid!() === 0 ? 65534 : undefined;
    if (uid) cpSync(process.execPath, join(cwd, 'node'));
    const node = uid ? './node' : process.execPath;
    const { status, stdout } = spawnSync(node, ['dist/cli.js', 'replay', '--json', path], {
      cwd,
      uid,
      encoding: 'utf8',
    });
    chmodSync(join(cwd, 'g/shut'), 0o755);
    expect([status, outcomes(stdout)]).toEqual([2, { 'g/open/a.mino': 'passed', 'g/shut': 'error' }]);
    expect(stdout).toContain('Cannot list it: permission denied');
  },
);

test('a folder whose name is not UTF-8 is an error, for every command that searches', (context) => {
  needs(context, 'file names that are not UTF-8');
  const { cwd, mino } = folderWith({ 'g/a.mino': SAMPLE });
  const folder = Buffer.concat([Buffer.from(`${cwd}/g/`), Buffer.from('b0d4c0d3', 'hex')]);
  mkdirSync(folder);
  writeFileSync(Buffer.concat([folder, Buffer.from('/b.mino')]), FAILS);
  try {
    for (const args of ['replay g', 'replay g/**/*.mino', 'fmt --check g', 'record g'])
      expect(mino(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('its name is not UTF-8') });
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test.for(['g', 'g/*', 'g/**/*.mino'])('a folder with a newline in its name is searched by "%s"', (path, context) => {
  needs(context, 'control characters in file names');
  expect(folderWith({ 'g/a.mino': SAMPLE, 'g/x\ny/b.mino': FAILS }).mino(`replay ${path}`).status).toBe(1);
});

test.for([
  ['g/bad.mino', 'g'],
  ['g/bad.mino', 'g/*'],
  ['g/a.mino.jsonl', 'g/a.mino'],
  ['g/b.mino', 'g/b.mino.jsonl'],
])('a dangling link %s fails "replay %s"', ([link, path], context) => {
  needs(context, 'symbolic links');
  const { cwd, mino } = folderWith({ 'g/a.mino': SAMPLE, 'g/b.mino.jsonl': LOG });
  symlinkSync('nowhere', join(cwd, link));
  expect(mino(`replay ${path}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('no such file') });
});

test('links to folders are followed, once', (context) => {
  needs(context, 'symbolic links');
  const { cwd, mino } = folderWith({ 'g/a.mino': SAMPLE, 'other/b.mino': FAILS });
  symlinkSync('../other', join(cwd, 'g/link'));
  symlinkSync('.', join(cwd, 'g/loop'));
  expect(outcomes(mino('replay --json g').stdout)).toEqual({ 'g/a.mino': 'passed', 'g/link/b.mino': 'failed' });
});

test.each([
  ['g/*', { 'g/a.mino': 'passed', 'g/sub/deep/b.mino': 'failed' }],
  ['g/*/', { 'g/sub/deep/b.mino': 'failed' }],
  ['g/s*b', { 'g/sub/deep/b.mino': 'failed' }],
  ['g/*.mino', { 'g/a.mino': 'passed' }],
  ['g/{a.mino,sub/deep}', { 'g/a.mino': 'passed', 'g/sub/deep/b.mino': 'failed' }],
  ['*/sub/../A.MINO', { 'g/sub/../a.mino': 'passed' }],
])('the glob %s matches what a shell would', (glob, expected) => {
  const { mino } = folderWith({ 'g/a.mino': SAMPLE, 'g/sub/deep/b.mino': FAILS });
  expect(outcomes(mino(`replay --json ${glob}`).stdout)).toEqual(expected);
});

test.for(['lk/../x.mino', 'lk/..', 'lk/../*.mino'])('%s goes where the system takes it', (path, context) => {
  needs(context, 'symbolic links');
  const { cwd, mino, read } = folderWith({ 'x.mino': '1  1 1', 'far/x.mino': 'EXPECT score 1', 'far/in/.keep': '' });
  symlinkSync('far/in', join(cwd, 'lk'));
  expect(mino(`replay x.mino ${path}`).stdout).toContain('1 passed, 1 failed');
  mino(`fmt ${path}`);
  expect([read('x.mino'), read('far/x.mino')]).toEqual(['1  1 1', 'expect score 1\n']);
});

test.for([
  'mino replay <(true)',
  'true | mino replay /dev/stdin',
  ': > empty; mino replay /dev/stdin < empty',
  'mino replay /dev/null',
  'mkfifo p.mino; true > p.mino & mino replay p.mino',
  'mino record <(true) -o a.log',
  'mino export --rules pivot <(true) -o a.log',
])('an empty pipe is refused: %s', (script, context) => {
  needs(context, 'a POSIX shell');
  const { sh, read } = folderWith({ 'a.log': LOG });
  expect(sh(script)).toMatchObject({ status: 2, stderr: expect.stringContaining('There is no game') });
  expect(read('a.log')).toBe(LOG);
});

test('a pipe with a game is read, but one in a folder is not waited for', (context) => {
  needs(context, 'a POSIX shell');
  const { sh } = folderWith();
  expect(sh('mino replay <(echo 1 1 1) && mino fmt <(echo "1  1 1")')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/1 passed.*\n1 1 1\n$/),
  });
  expect(sh('mkfifo p.mino; mino replay .')).toMatchObject({ status: 2, stderr: expect.stringContaining('a pipe') });
});

test.each([
  ['replay a.mino', /^a\.mino: warning: This file is empty/],
  ['replay --reporter junit .', /^a\.mino: warning: This file is empty/],
  ['record a.mino', /^a\.mino: warning: This file is empty/],
  ['run a.mino', /^a\.mino: warning: This file is empty/],
  ['replay --shard 2/2 .', /^mino: warning: Shard 2\/2 is empty/],
])('"mino %s" warns that there was nothing', (args, warning) => {
  expect(folderWith({ 'a.mino': '# soon\n' }).mino(args)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(warning),
  });
});

test.each([`${SAMPLE}oops`, `oops\n${SAMPLE}`, SAMPLE.replace('8', '9'), SAMPLE.replace('3 2 2', '3 2 x')])(
  'a log does not pass beside a source with errors (%#)',
  (source) => {
    expect(folderWith({ 'a.mino': source, 'a.mino.jsonl': LOG }).mino('replay a.mino.jsonl')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/a\.mino, which has an error on line \d+/),
    });
  },
);

test.for(['g', '.'])('--watch %s hears capitals, and outlives its folder', async (path, context) => {
  // Windows does not let a process's own folder be removed.
  if (path === '.') needs(context, 'POSIX permissions');
  const { cwd, write } = folderWith({ 'g/a.mino': SAMPLE });
  const mino = spawn(process.execPath, [CLI, 'replay', '--watch', path], { cwd: path === '.' ? join(cwd, 'g') : cwd });
  onTestFinished(() => void mino.kill());
  let output = '';
  for (const stream of [mino.stdout, mino.stderr]) stream.on('data', (data) => (output += data));
  const says = (text: string) => expect.poll(() => output, { timeout: 30_000 }).toContain(text);
  await says('1 passed, 0 failed');
  write('g/B.MINO', FAILS);
  await says('1 passed, 1 failed');
  rmSync(join(cwd, 'g'), { recursive: true });
  await says(path === '.' ? 'There is no .mino' : 'no such file');
  for (const name of 'cde') write(`g/${name}.mino`, SAMPLE);
  await says('3 passed, 0 failed');
});
