import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { describe, expect, test, type TestContext } from 'vitest';
import { CLI, folderWith, PYTHON, SAMPLE } from '../../support/cli';
import { stateOf } from '../../support/games';
import { needs } from '../../support/needs';

const IS_WINDOWS = process.platform === 'win32';
/** A launcher such as pyenv's takes longer to start than Python itself, and a hunt starts it hundreds of times. */
const INTERPRETER = execFileSync(PYTHON, ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
const BOJ_19235 = [INTERPRETER, '-S', resolve('test/fixtures/solutions/boj19235.py')];

function compiled(context: TestContext, bug: string) {
  needs(context, 'gcc and g++');
  const program = resolve(folderWith().cwd, 'solution.exe');
  execFileSync('g++', [`-DBUG=${bug}`, '-o', program, 'test/fixtures/solutions/boj20061.cpp']);
  return [program];
}

/** A Node program that has the number of drops in `n` and the right answer in `answer`, for misbehaving around them. */
function wrapped(script: string) {
  const { cwd } = folderWith({
    'main.cjs': `const fs = require('fs');
      const input = fs.readFileSync(0, 'utf8');
      const { score, tiles } = require(${JSON.stringify(resolve('dist/index.js'))}).play(input).game.stateAt();
      const [n, answer] = [parseInt(input), score + '\\n' + tiles];
      const print = console.log;
      ${script}`,
  });
  return [process.execPath, resolve(cwd, 'main.cjs')];
}

function stress(command: string[], flags = '', folder = folderWith()) {
  const { stdout, status } = folder.mino(['stress', '--json', ...flags.split(' ').filter(Boolean), '--', ...command]);
  return { status, ...JSON.parse(stdout) };
}

function expectMinimal(rules: string, [program, ...args]: string[], input: string) {
  const drops = input.trim().split('\n').slice(1);
  const isWrong = (kept: string[]) => {
    const text = `${kept.length}\n${kept.join('\n')}\n`;
    const { score, tiles } = stateOf(`rules ${rules}\n${text}`);
    return (
      spawnSync(program, args, { input: text, encoding: 'utf8' }).stdout.replaceAll('\r', '') !== `${score}\n${tiles}\n`
    );
  };
  expect(drops.length).toBeLessThanOrEqual(12);
  expect(isWrong(drops)).toBe(true);
  expect(drops.filter((_, index) => isWrong(drops.toSpliced(index, 1)))).toEqual([]);
}

test.for([
  ['boj-20061', 'hole', /covered holes/],
  ['boj-20061', 'skip_second', /only one of them is cleared/],
  ['boj-20061', 'one_line', /Only one line is cleared/],
  ['boj-20061', 'zone_first', /before the clears, but it must come after them\.$/],
  ['boj-20061', 'blue_zone_first', /before the clears.*on blue only/],
  ['boj-20061', 'one_overflow', /Only one line is dropped/],
  ['boj-20061', 'light_stays', /not shifted/],
  ['boj-20061', 'unturned', /not turned for blue/],
  ['boj-20061', 'python', /other problem, 19235/],
  ['boj-19235', 'none', /other problem, 20061/],
  ['boj-19235', 'python break', /break apart/],
  ['boj-19235', 'python one-wave', /Only one wave/],
  ['boj-20061', 'unlisted_score', /two lines that clear at once score 1/i],
  ['boj-20061', 'unlisted_corner', null],
])('in %s, the bug "%s" is found, shrunk, and named only if it is in the space', ([rules, bug, sentence], context) => {
  const command = bug.startsWith('python') ? [...BOJ_19235, ...bug.split(' ').slice(1)] : compiled(context, bug);
  const result = stress(command, `--rules ${rules}`);
  expect(result).toMatchObject({
    status: 1,
    verdict: 'wrong-answer',
    mistake: sentence && expect.stringMatching(sentence),
  });
  expectMinimal(rules, command, result.input);
});

test('a right solution passes, with the coverage that it reached', (context) => {
  const { status, verdict, complete, coverage } = stress(compiled(context, 'none'));
  expect([status, verdict, complete, coverage.reachable.states]).toEqual([0, 'ok', true, 8951]);
  for (const side of [coverage.green, coverage.blue]) {
    expect(side.transitions).toBe(98_461);
    expect(Object.keys(side.situations)).toEqual(
      expect.arrayContaining(['double clear', 'two-line overflow', 'clear that prevents an overflow']),
    );
  }
});

test('the same seed gives the same run, drawn and saved without overwriting', (context) => {
  const folder = folderWith();
  const args = ['stress', '--seed', '5', '--', ...compiled(context, 'one_overflow')];
  const [first, second] = [folder.mino(args).stdout, folder.mino(args).stdout];
  expect(first).toMatch(
    /expected {2}score \d+, tiles \d+\n {2}yours {5}score.*Drop 3:.*pushed out by the light zone.*What the boards do:.*Saved as counterexample\.mino/s,
  );
  expect(second).toBe(first.replaceAll('counterexample', 'counterexample-2'));
  expect(folder.mino('replay .').stdout).toContain('2 passed, 0 failed (2 files, 6 steps, 4 expectations)');
});

test('--input shrinks the user’s own input', (context) => {
  const folder = folderWith({
    'long.txt': `${'2 0 0\n1 3 3\n3 1 2\n'.repeat(300)}${'3 0 1\n'.repeat(3)}`,
    'fine.txt': '1 1 1',
  });
  const command = compiled(context, 'one_overflow');
  expectMinimal('boj-20061', command, stress(command, '--input long.txt', folder).input);
  expect(stress(command, '--input fine.txt', folder)).toMatchObject({ status: 0, verdict: 'ok', runs: 1 });
});

test('--rules after the command gets a warning, and the verdict names the problem', () => {
  const args = ['stress', '--input', 'in.txt', ...wrapped('print(answer)'), '--rules', 'boj-19235'];
  expect(folderWith({ 'in.txt': SAMPLE }).mino(args)).toMatchObject({
    stdout: expect.stringMatching(/^ok: right on 1 input of boj-20061.\nOnly the given input was tried/),
    stderr: expect.stringContaining('goes to your program'),
  });
});

describe('a program that misbehaves', () => {
  const given = (script: string, flags = '') =>
    stress(wrapped(script), `--input in.txt ${flags}`.trim(), folderWith({ 'in.txt': SAMPLE }));

  test.each([
    ["n < 3 ? print(answer) : process.kill(process.pid, 'SIGSEGV')", 'crash', /crashed/, 3],
    ['n < 2 ? print(answer) : setTimeout(print, 60_000)', 'timeout', /ran out of time/, 2],
    ['process.exit(2)', 'crash', /check that the command runs/, 1],
    ["(function more() { process.stdout.write('y '.repeat(9999), more); })()", 'bad-output', /without end/, 1],
    ["print('row 5'); print(answer)", 'bad-output', /debug prints/, 1],
    ['print(0)', 'bad-output', /two whole numbers/, 1],
    ["print('0.0 2.0')", 'bad-output', /two whole numbers/, 1],
  ])('"%s" gets its own verdict and advice', (script, verdict, advice, drops) => {
    const result = given(script, '--timeout 2');
    expect(result).toMatchObject({ status: 1, verdict, advice: expect.stringMatching(advice), mistake: null });
    expect(parseInt(result.input)).toBe(drops);
  });

  test('white space and standard error never fail a run', () => {
    expect(
      given("console.error('\\0'.repeat(3e6)); print('\\n' + answer.replace('\\n', '\\t') + '\\t \\r')").verdict,
    ).toBe('ok');
  });

  test('what it prints stays text', () => {
    const folder = folderWith();
    expect(folder.mino(['stress', '--', ...wrapped("print('\\x1b[2J\\n3 0 0\\r1 1 1')")]).stdout).not.toContain(
      '\u001b',
    );
    expect(folder.mino('replay counterexample.mino').status).toBe(0);
  });

  test.each([
    ['stress -- ./nowhere', /nowhere: error: Cannot run it: no such file/],
    ['stress -- sol/x', IS_WINDOWS ? /Cannot run it: no such file/ : /Cannot run it: not a directory/],
    ['stress --rules pivot -- true', /judge's problem/],
    ['stress sol.rs', /Compile it/],
    ['stress main.rb', /Write: ruby main\.rb/],
    ['stress main.py --sed 2', /--seed/],
    ['stress sol', IS_WINDOWS ? /Cannot run it/ : /write: \.\/sol/],
    [['stress', 'python3 main.py'], /leave out the quotes/],
  ])('%s is a usage error', (args, message) => {
    expect(folderWith({ 'sol.rs': '', 'main.rb': '', 'main.py': '', sol: '' }).mino(args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

describe('no child outlives the run', () => {
  const isAlive = (pid: string) =>
    /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid.trim()], { encoding: 'utf8' }).stdout);

  test('when the program leaves one behind', async (context) => {
    needs(context, 'a POSIX shell', 'POSIX signals');
    const folder = folderWith({ 'in.txt': SAMPLE });
    expect(stress(['sh', '-c', 'sleep 60 & echo $! > pid; echo 2 15'], '--input in.txt', folder).verdict).toBe('ok');
    await expect.poll(() => isAlive(folder.read('pid'))).toBe(false);
  });

  test('on Ctrl-C', async (context) => {
    needs(context, 'a POSIX shell', 'POSIX signals');
    const folder = folderWith({ pid: '' });
    const mino = spawn(
      process.execPath,
      [CLI, 'stress', '--timeout', '60', '--', 'sh', '-c', 'sleep 60 & echo $! > pid; wait'],
      { cwd: folder.cwd },
    );
    await expect.poll(() => isAlive(folder.read('pid')), { timeout: 30_000 }).toBe(true);
    mino.kill('SIGINT');
    expect(await once(mino, 'exit')).toEqual([130, null]);
    await expect.poll(() => isAlive(folder.read('pid'))).toBe(false);
  });
});
