import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { editsOf } from '../../../engine/hosts/node/languages/edits';
import { PYTHON } from '../../../engine/hosts/node/languages/python';
import { edited } from '../../../engine/hosts/node/languages/syntax';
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

test('a Python loop over a list is tried in the other direction', () => {
  const text = 'for r in full:\n    pass\nfor r in reversed(rows):\n    pass\n';
  expect(editsOf(PYTHON, text).map((edit) => edited(text, [edit]))).toEqual(
    expect.arrayContaining([text.replace('full', 'reversed(full)'), text.replace('reversed(rows)', 'rows')]),
  );
});

test('a right solution of the other problem gets its flag, and no fix', () => {
  const files = { 'a.py': readFileSync('test/fixtures/solutions/boj19235.py', 'utf8') };
  expect(stress(files, 'a.py', { input: null, fix: true })).toMatchObject({
    verdict: 'wrong-answer',
    advice: expect.stringContaining('--rules boj-19235'),
    fix: null,
  });
});

test('two bugs on two lines get no fix, although one edit mends the failing input', () => {
  const text = plain('js').replace('while (count(b, 1)', 'if (count(b, 1)').replace('let r = 2;', 'let r = 3;');
  expect(stress({ 'a.js': text }, 'a.js', { input: '3 0 0\n3 2 0\n3 0 0', fix: true })).toMatchObject({
    verdict: 'wrong-answer',
    fix: null,
  });
});
