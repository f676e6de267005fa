import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { shrink } from '../../../engine/checks/shared/shrink';
import { CLI, folderWith } from '../../support/cli';
import { needs } from '../../support/needs';
import { JS, PY, stress } from './stress';

const ones = (count: number) => `${count}\n${'1 1 1\n'.repeat(count)}`;

test('an input that cannot be shrunk costs about a hundred tries', async () => {
  let tries = 0;
  const best = await shrink(Array(10_000).fill(0), async () => (tries++, false));
  expect(best).toHaveLength(10_000);
  expect(tries).toBeLessThan(250);
});

test('a wrong answer that needs hundreds of drops is reported without a search for its mistake', () => {
  const text = `const n = parseInt(require('fs').readFileSync('/dev/stdin', 'utf8'));\nif (n >= 500) { console.log('0\\n0'); process.exit(); }\n{\n${JS}}`;
  const { verdict, input, mistake } = stress({ 'a.js': text }, 'a.js', { input: ones(500) });
  expect([verdict, input, mistake]).toEqual(['wrong-answer', ones(500), null]);
});

test('Ctrl+C keeps the smallest failing input so far', async (context) => {
  needs(context, 'POSIX signals');
  // It fails on 30 drops or more, and tells Mino to stop when it is given 29.
  const text = `import os, signal, time
n = int(input())
if n == 29: os.kill(os.getppid(), signal.SIGINT); time.sleep(4)
assert n < 30
print(0, n * 2 if n < 5 else 8)`;
  const folder = folderWith({ 'a.py': text, 'in.txt': ones(60) });
  const child = spawn(process.execPath, [CLI, 'stress', '--input', 'in.txt', 'a.py'], { cwd: folder.cwd });
  await once(child, 'close');
  expect(parseInt(folder.read('counterexample.txt'))).toSatisfy((drops) => drops >= 30 && drops < 60);
});

test('a crash that is met on the way to a diagnosis is reported, with its line', () => {
  const text = `import io, sys
text = sys.stdin.read(); sys.stdin = io.StringIO(text)
assert '3 0 0' not in text
if '2 1 1' in text: print(9, 9); sys.exit()
${PY}`;
  expect(stress({ 'a.py': text }, 'a.py', { input: '2 1 1' })).toMatchObject({
    verdict: 'wrong-answer',
    alsoCrashes: { input: expect.stringContaining('3 0 0'), error: { place: 'a.py:3' } },
  });
});
