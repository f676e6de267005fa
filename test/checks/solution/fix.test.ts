import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needs, type Facility } from '../../support/needs';
import { lineOf, stress, WRONG } from './stress';

const plain = (extension: string) => readFileSync(`test/fixtures/solutions/mutated/plain.${extension}`, 'utf8');

test.for<[string, string, string, Facility[]]>([
  ['c', 'for (int r = 2; r < 6; r++)', 'for (int r = 3; r < 6; r++)', ['gcc and g++']],
  ['cpp', 'b[row + 1][other] == 0', 'b[row + 1][lane] == 0', ['gcc and g++']],
  ['java', '    shift(b, r);', '    if (r > 2) shift(b, r);', ['a JDK']],
  ['js', 'while (count(b, 1)', 'if (count(b, 1)', []],
])(
  'in %s, a bug in "%s" gets a fix that mends it, and the file is left alone',
  ([extension, right, wrong, tools], context) => {
    needs(context, ...tools);
    const [name, text] = [`Main.${extension}`, plain(extension).replace(right, wrong)];
    const { fix, folder, where } = stress({ [name]: text }, name, { input: null, fix: true });
    expect([fix?.line, where?.drop]).toEqual([lineOf(text, wrong), expect.any(Number)]);
    expect([fix.before, folder.read(name)]).toEqual([text.split('\n')[fix.line - 1], text]);
    const mended = text.replace(fix.before, fix.after);
    expect(
      stress({ [name]: mended }, name, { input: readFileSync('test/fixtures/v1/boj-20061.mino', 'utf8') }).verdict,
    ).toBe('ok');
  },
);

test('a loop in the wrong direction is turned round, on the shortest input that shows it', () => {
  const { fix, input } = stress({ 'a.py': WRONG }, 'a.py', { input: null, fix: true });
  expect(fix).toEqual({ line: 11, before: '    for row in range(5, 1, -1):', after: '    for row in range(2, 6):' });
  // Two lines need eight tiles, and so four dominoes.
  expect(parseInt(input)).toBe(4);
});

test('a loop over a list is turned round too', () => {
  const text = plain('py').replace(
    '    for r in range(2, 6):\n        if all(b[r]):',
    '    full = [r for r in (5, 4, 3, 2) if all(b[r])]\n    for r in full:',
  );
  const { fix } = stress({ 'a.py': text }, 'a.py', { input: '2 1 2\n3 2 1\n2 1 2\n3 0 0', fix: true });
  expect(fix.after).toBe('    for r in reversed(full):');
});

test('two bugs on two lines get no fix, although one edit mends the failing input', () => {
  const text = plain('js').replace('while (count(b, 1)', 'if (count(b, 1)').replace('let r = 2;', 'let r = 3;');
  expect(stress({ 'a.js': text }, 'a.js', { input: '3 0 0\n3 2 0\n3 0 0', fix: true })).toMatchObject({
    verdict: 'wrong-answer',
    fix: null,
  });
});
