import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { javaNames } from '../../../engine/hosts/node/languages/java';
import { folderWith, PYTHON, SAMPLE } from '../../support/cli';
import { needs } from '../../support/needs';
import { C, CPP, JAVA, JS, lineOf, PASSED, PY, stress, WRONG } from './stress';

describe('a source is run as it is', () => {
  test.for([
    ['풀이.c', C],
    ['a.cpp', CPP],
    ['B20061_모노미노.java', `\ufeff${JAVA}`],
    ['random.py', `import random\nrandom.seed(1)\n${PY}`],
    ['main.js', JS],
    [
      'module.js',
      JS.replace("require('fs').readFileSync('/dev", "readFileSync('./dev").replace(
        /.*/,
        "import { readFileSync } from 'fs';",
      ),
    ],
  ])('%s passes, and leaves nothing behind', ([name, text], context) => {
    needs(context, 'gcc and g++', 'a JDK');
    expect(stress({ [name]: text }, name, { env: { LC_ALL: 'C' } })).toMatchObject(PASSED);
  });

  test('a command may read /dev/stdin too', () => {
    expect(stress({ 'main.js': JS }, '-- node main.js')).toMatchObject(PASSED);
  });

  test.for([
    ['a.py', `# -*- coding: cp949 -*-\nassert len("@") == 2\n${PY}`],
    ['a.java', `class A { public static void main(String[] a) { System.out.println("@".length() + " 15"); } }`],
  ])('%s may be in code page 949', ([name, text], context) => {
    needs(context, 'a JDK');
    const bytes = Buffer.from(text.replace('@', '\xc3\xca\xb7\xcf'), 'latin1');
    expect(stress({ [name]: bytes }, name)).toMatchObject(PASSED);
  });

  test('flags may follow the source, and a problem goes by its number', () => {
    const files = { 'a.py': readFileSync('test/fixtures/solutions/boj19235.py') };
    expect(stress(files, 'a.py --rules 19235')).toMatchObject({ ...PASSED, rules: 'boj-19235' });
    expect(stress({ 'a.py': PY }, '--rules 20061 a.py')).toMatchObject({ ...PASSED, rules: 'boj-20061' });
  });

  test.each([
    ['package a.b; public final class X { static class Y { } public static void main(String[] a) {} }', 'X', 'a.b.X'],
    ['class A { Object o = A.class; } class B { static public void main (String... a) {} }', 'Main', 'B'],
    ['public class A { static class B { public static void main(String[] a) {} } }', 'A', 'A$B'],
    ["class T { void main() {} } public class U { char c = '{'; public static void main(String[] a) {} }", 'U', 'U'],
    ['import java.util.*;\nvoid main() { int a = 1; }', 'Main', 'Main'],
    ['/* public class Old { void main( */ interface I { }', 'Main', undefined],
  ])('the names in %s', (text, file, main) => {
    expect(javaNames(text)).toEqual({ file: `${file}.java`, main });
  });
});

describe('a source that reads a file', () => {
  test.for([
    ['a.py', `import sys\nsys.stdin = open("input.txt")\nopen("notes.txt", "w")\n${PY}`],
    ['a.py', `import os, sys\nsys.stdin = open(os.path.dirname(os.path.abspath(__file__)) + '/res/입력.txt')\n${PY}`],
    ['a.c', C.replace('scanf("%d", &n);', 'freopen("C:\\\\work\\\\input.txt", "r", stdin); $&')],
    ['a.java', JAVA.replace('(System.in)', '(new java.io.File("../src/input.txt"))')],
  ])('%s gets its input there, and is warned that the judge has no such file (%#)', ([name, text], context) => {
    needs(context, 'gcc and g++', 'a JDK');
    const { folder, ...result } = stress({ [name]: text, 'input.txt': '1\n1 1 1\n', 'notes.txt': 'mine' }, name);
    expect(result).toMatchObject({ ...PASSED, stderr: expect.stringContaining('reads its input from a file') });
    expect([folder.read('input.txt'), folder.read('notes.txt')]).toEqual(['1\n1 1 1\n', 'mine']);
  });

  test('one that does so only away from the judge is not warned', (context) => {
    needs(context, 'gcc and g++');
    const text = C.replace('scanf("%d", &n);', '\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif\n$&');
    expect(stress({ 'a.c': text }, 'a.c')).toMatchObject(PASSED);
  });

  test.each([SAMPLE, '1\n1 1 1\n'])('a command that reads one is told that it ignores its input (%#)', (own) => {
    const files = { 'a.py': `import sys\nsys.stdin = open("input.txt")\n${PY}`, 'input.txt': own };
    const result = stress(files, `-- ${PYTHON} a.py`, { input: null });
    expect(result).toMatchObject({
      status: 1,
      advice: expect.stringMatching(/ignores its input/),
      mistake: null,
      where: null,
    });
    expect(result.folder.read('input.txt')).toBe(own);
  });
});

describe('what is no solution is a usage error, and saves nothing', () => {
  const files = {
    'a.cpp': 'int main() {\n  return x;\n}',
    'a.py': '\nprint(1',
    'a.js': '\nlet let;',
    'a.java': 'public class 풀이 {\n int x = "초록"; }',
    'sol.kt': 'fun main() {}',
    'none.java': 'class A {}',
  };

  test.for([
    ['a.cpp', /^a\.cpp: error: It does not compile\.\n.*a\.cpp:2:10: error:.*return x;/s],
    ['a.py', /does not compile.*"a\.py", line 2.*SyntaxError/s],
    ['a.js', /does not compile.*a\.js:2.*SyntaxError/s],
    ['a.java', /does not compile.*a\.java:2: error.*초록/s],
    ['none.java', /has a main method/],
    ['sol.kt', /^sol\.kt: error: Mino builds only/],
    ['nosuch.cpp', /nosuch\.cpp: error: Cannot read it/],
    [`-- ${PYTHON} nosuch.py`, /did not start a solution.*nosuch\.py/],
    ['-- node nosuch', /did not start a solution.*nosuch/],
    ['-- java Nosuch', /did not start a solution.*Nosuch/],
    ['-- g++ a.cpp && ./a.out', /No shell is used.*builds it: a\.cpp/],
    ['g++ a.cpp', /This is a compiler.*builds it: a\.cpp/],
  ] as const)('%s', ([words, message], context) => {
    needs(context, 'gcc and g++', 'a JDK');
    const result = stress(files, words);
    expect(result).toMatchObject({ status: 2, made: [], stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toMatch(/mino_source|mino-run|node:internal/);
  });

  test.each([
    ['a.cpp', /needs g\+\+.*Install GCC/],
    ['a.java', /needs javac.*Install a JDK/],
    ['a.py', /Install Python 3/],
  ])('%s without its compiler', (name, message) => {
    expect(stress(files, name, { env: { PATH: '' } })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

test.for([
  [
    'a.py',
    'def f(a):\n    print("Error: x", file=__import__("sys").stderr)\n    return a["초록"]\nf({})',
    "KeyError: '초록'",
    3,
  ],
  ['a.js', 'const a = [];\n\na[6][0] = 1;', /^TypeError: Cannot set properties of undefined/, 3],
  [
    'a.java',
    'class A { public static void main(String[] a) {\nnew java.util.ArrayList<>().get(6); } }',
    /^java.lang.IndexOutOfBoundsException: Index 6/,
    2,
  ],
] as const)('a crash of %s shows the runtime’s own line, and the place', ([name, text, error, line], context) => {
  needs(context, 'a JDK');
  expect(
    stress({ [name]: text }, name, { input: '1 1 1', env: { LC_ALL: 'C', PYTHONIOENCODING: 'ascii' } }),
  ).toMatchObject({
    verdict: 'crash',
    error: { text: expect.stringMatching(error), place: `${name}:${line}` },
  });
});

describe('an index outside an array', () => {
  // It reads the row below where a block lands, and makes no use of it.
  const strays = C.replace('rows[side][row] |= mask;', '$& volatile int next = row + 1, below = rows[0][next];');
  const found = { file: 'a.c', line: lineOf(strays, 'volatile'), index: 6, input: expect.stringMatching(/^1\n/) };

  test('is placed, though the answers are right', (context) => {
    needs(context, 'gcc and g++');
    const warning = expect.stringContaining(`a.c:${found.line}`);
    expect(stress({ 'a.c': strays }, 'a.c')).toMatchObject({
      ...PASSED,
      bounds: 'outside',
      outside: found,
      stderr: warning,
    });
  });

  test('is placed by a compiler without the sanitizers’ libraries, as MinGW is', (context) => {
    needs(context, 'gcc and g++', 'a POSIX shell');
    const real = spawnSync('sh', ['-c', 'command -v gcc'], { encoding: 'utf8' }).stdout.trim();
    const hunted = (refused: string) => {
      const { cwd } = folderWith({ gcc: `#!/bin/sh\ncase "$*" in *${refused}*) exit 1;; esac\nexec ${real} "$@"` });
      chmodSync(join(cwd, 'gcc'), 0o755);
      return stress({ 'a.c': strays }, 'a.c', { env: { PATH: cwd + delimiter + process.env.PATH } });
    };
    expect(hunted('sanitize=address').outside).toMatchObject(found);
    expect(hunted('sanitize')).toMatchObject({ bounds: 'unchecked', stderr: expect.stringContaining('not checked') });
  });

  test('is placed in a vector too', (context) => {
    needs(context, 'gcc and g++');
    const text =
      '#include <vector>\n#include <cstdio>\nint main() { std::vector<int> v(4); v.reserve(9);\nv[5] = 1;\nputs("0 2"); }';
    expect(stress({ 'a.cpp': text }, 'a.cpp', { input: '1 1 1' }).outside).toMatchObject({ file: 'a.cpp', line: 4 });
  });
});

describe('leftover prints', () => {
  const printing = (text: string, print: string) => text.replace('print(total)', `    ${print}\nprint(total)`);
  const LONG = `10000\n${'1 0 0\n2 1 1\n3 2 3\n1 3 2\n'.repeat(2500)}`;

  test('are bad output, and the hunt goes on to a wrong answer', () => {
    expect(
      stress(
        {
          'a.js': JS.replace('put(boards[0]', 'console.log("drop", t); $&').replace('while (board[1]', 'if (board[1]'),
        },
        'a.js',
        { input: '3 0 0\n'.repeat(3) },
      ),
    ).toMatchObject({
      status: 1,
      verdict: 'bad-output',
      cause: 'extra-output',
      withoutPrints: 'wrong-answer',
      expected: { score: 0, tiles: 10 },
      actual: { score: 0, tiles: 11 },
      where: { drop: 3, board: 'green' },
    });
  });

  test.each(['stdout', 'stderr'])('on %s show the first wrong board', (stream) => {
    const text = printing(WRONG, `print(*green, "", *blue, "", sep="\\n", file=__import__("sys").${stream})`);
    expect(stress({ 'a.py': text }, 'a.py', { input: '3 1 3\n3 0 1\n3 1 2\n3 2 0\n' })).toMatchObject({
      verdict: stream === 'stdout' ? 'bad-output' : 'wrong-answer',
      prints: { verdict: 'differs', drop: 4, board: 'green' },
      where: { drop: 4, board: 'green' },
    });
  });

  test('are the only fault of a right program, however long the input', () => {
    const result = stress({ 'a.py': printing(PY, 'print(green, blue, green, blue)') }, 'a.py', { input: LONG });
    expect(result).toMatchObject({ verdict: 'bad-output', cause: 'extra-output', withoutPrints: 'ok', mistake: null });
  });

  test('after the answer are not taken for a wrong one', () => {
    const result = stress({ 'a.py': `${PY}print(green)` }, 'a.py');
    expect(result).toMatchObject({ verdict: 'bad-output', withoutPrints: 'unknown', actual: null, mistake: null });
  });

  test('on standard error are no time-out, but a loop that prints for ever is one', () => {
    const slowly = `import sys, time\nfor _ in range(30):\n    print("0 " * 50_000, file=sys.stderr)\n    time.sleep(0.1)\n${PY}`;
    expect(stress({ 'a.py': slowly }, '--timeout 2 a.py', { input: LONG })).toMatchObject({ status: 0, verdict: 'ok' });
    const endless = 'import sys\nwhile True: print("0 0 0 0", file=sys.stderr)';
    expect(stress({ 'a.py': endless }, '--timeout 0.5 a.py', { input: '1 1 1' }).verdict).toBe('timeout');
  });

  test('a full-size run is timed, and a slow one is warned of', () => {
    const result = stress({ 'a.py': `import time\ntime.sleep(1.05)\n${PY}` }, '--timeout 60 a.py', { input: LONG });
    expect(result).toMatchObject({
      status: 0,
      slowest: { limitSeconds: 1 },
      stderr: expect.stringContaining("judge's limit"),
    });
    expect(result.slowest.seconds).toBeGreaterThan(1);
  });
});
