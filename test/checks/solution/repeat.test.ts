import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { CLI, folderWith } from '../../support/cli';
import { needs } from '../../support/needs';

/** Hunts on the input "1 1 1", whose answer is 0 2, with a program that knows which `run` it is on. */
function hunt(body: string, flags = '') {
  const counted = `const fs = require('fs'); fs.appendFileSync('runs', '.'); const run = fs.statSync('runs').size;`;
  const folder = folderWith({ 'in.txt': '1 1 1', 'sol.cjs': `${counted}\n${body}` });
  const args = `stress --json --input in.txt ${flags}`.trim().split(' ');
  const { status, stdout, stderr } = folder.mino([...args, '--', process.execPath, 'sol.cjs']);
  return { ...JSON.parse(stdout), status, stderr, folder };
}

test('one slow start is a warning, and no endless loop', () => {
  expect(hunt('setTimeout(() => console.log("0 2"), run === 1 ? 60_000 : 0)', '--timeout 4')).toMatchObject({
    status: 0,
    verdict: 'ok',
    stderr: expect.stringContaining('slow start'),
  });
});

test('a slow start does not hide a wrong answer', () => {
  expect(hunt('setTimeout(() => console.log("0 3"), run === 1 ? 60_000 : 0)', '--timeout 4')).toMatchObject({
    verdict: 'wrong-answer',
    repeatable: true,
  });
});

test.each(['console.log(run === 1 ? "0 3" : "0 2")', 'process.exitCode = run % 2; console.log("0 2")'])(
  'a program that is only sometimes wrong is called not repeatable, and has no counterexample (%#)',
  (body) => {
    const result = hunt(body);
    expect(result).toMatchObject({
      status: 1,
      verdict: 'not-repeatable',
      repeatable: false,
      file: null,
      mistake: null,
    });
    expect(result.folder.read(result.inputFile)).toBe('1\n1 1 1\n');
  },
);

test('a program that is wrong in a new way each time is wrong, and said not to be repeatable', () => {
  expect(hunt('console.log("0 " + (2 + run))')).toMatchObject({
    verdict: 'wrong-answer',
    repeatable: false,
    advice: expect.stringContaining('not repeatable'),
  });
});

test('a counterexample is saved as a judge’s input too, under a name that is free for both', () => {
  const { mino, read } = folderWith({ 'counterexample.txt': 'mine' });
  const result = JSON.parse(mino(['stress', '--json', '--', process.execPath, '-p', '"9 9"']).stdout);
  expect(result).toMatchObject({ file: 'counterexample-2.mino', inputFile: 'counterexample-2.txt' });
  expect([read('counterexample.txt'), read(result.inputFile)]).toEqual(['mine', result.input]);
  expect(() => read('counterexample.mino')).toThrow();
});

test('a right answer is right, though a detached child holds the pipe', () => {
  const { verdict, folder } = hunt(`
    const options = { detached: true, stdio: 'inherit', cwd: require('os').tmpdir() };
    const child = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], options);
    child.unref();
    fs.appendFileSync('pids', child.pid + ' ');
    console.log('0 2');`);
  for (const pid of folder.read('pids').trim().split(' ')) process.kill(Number(pid));
  expect(verdict).toBe('ok');
});

test.for(['SIGQUIT', 'SIGTERM', 'SIGHUP'] as const)('the program does not outlive %s', async (signal, context) => {
  needs(context, 'POSIX signals');
  const { cwd, read } = folderWith({ pid: '' });
  const state = () => spawnSync('ps', ['-o', 'stat=', '-p', read('pid').trim()], { encoding: 'utf8' }).stdout;
  const command = ['sh', '-c', 'echo $$ > pid; exec sleep 60'];
  const mino = spawn(process.execPath, [CLI, 'stress', '--timeout', '60', '--', ...command], { cwd });
  await expect.poll(state, { timeout: 30_000 }).toMatch(/^\s*[RS]/);
  mino.kill(signal);
  await once(mino, 'exit');
  await expect.poll(state, { timeout: 30_000 }).toMatch(/^\s*(Z|$)/);
});
