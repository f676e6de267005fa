import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith, SAMPLE } from '../../support/cli';
import { needs, type Facility } from '../../support/needs';
import { lineOf } from './stress';

const plain = (extension: string) => readFileSync(`test/fixtures/solutions/mutated/plain.${extension}`, 'utf8');
const TOOLS: Record<string, Facility[]> = { c: ['gcc and g++'], cpp: ['gcc and g++'], java: ['a JDK'], py: [], js: [] };

function diff(name: string, text: string, input = SAMPLE, flags = '--json') {
  const { stdout, stderr, status } = folderWith({ [name]: text, 'in.txt': input }).mino(
    `diff in.txt ${name} ${flags}`.trim(),
  );
  return { status, stdout, stderr, ...(flags.includes('--json') && JSON.parse(stdout)) };
}

/** The third drop stands in green's light zone. On blue the three lie apart. */
const TOWER = '4\n3 0 0\n3 2 0\n3 0 0\n1 3 3\n';

describe.each(Object.keys(TOOLS))('in %s', (extension) => {
  test('a right solution has every board right', (context) => {
    needs(context, ...TOOLS[extension]);
    expect(diff(`Main.${extension}`, plain(extension))).toMatchObject({
      status: 0,
      verdict: 'same',
      boards: 16,
      stderr: '',
    });
  });

  test('a light zone that is pushed out only once is seen at its drop, with the lines that changed the board', (context) => {
    needs(context, ...TOOLS[extension]);
    const text = plain(extension).replace(/while( \(count| any)/, 'if$1');
    const lines = ['b[row][lane] = 1', '[other] = 1', '= b[r - 1]', 'b[0]'].map((part) => lineOf(text, part));
    const input = '1 3 3\n3 0 0\n3 2 0\n3 0 0';
    expect(diff(`Main.${extension}`, text, input)).toMatchObject({ status: 1, drop: 4, board: 'green', lines });
  });
});

const PY = plain('py');
const CPP_RULES = plain('cpp').replace(/[^]*?(?=void shift)/, '');

test.for([
  ['rows of bits in one C array', 'a.c', readFileSync('test/fixtures/solutions/boj20061.c', 'utf8')],
  ['a list in the field of a local object', 'a.java', readFileSync('test/fixtures/solutions/boj20061.java', 'utf8')],
  ['both boards in one array, with a lambda', 'a.cpp', readFileSync('test/fixtures/solutions/boj20061.cpp', 'utf8')],
  [
    'a board that is replaced by a new one',
    'a.py',
    PY.replace('    put(green, t, y)', '    new = [row[:] for row in green]; put(new, t, y); green = new'),
  ],
  [
    'macros, a struct and an array of variable length',
    'a.cpp',
    `#include <bits/stdc++.h>\n#define F(i, n) for (int i = 0; i < n; i++)\nusing namespace std;
struct Board { int index = 0; array<int, 4> rows[6] = {}; array<int, 4> &operator[](int r) { return rows[r]; } };
int score;\n${CPP_RULES.replaceAll('for (int c = 0; c < 4; c++)', 'F(c, 4)').replace('int tiles', 'int spare[n], tiles').replace('int main() {', '$& Board green, blue;')}`,
  ],
  [
    'the whole drawing of 10 by 10, with all input read first',
    'a.py',
    `def solve(drops):
    grid, score = [[0] * 10 for _ in range(10)], 0
    for t, x, y in drops:
        for is_blue, kind, lane in ((0, t, y), (1, t if t == 1 else 5 - t, x)):
            at = lambda line, lane: (lane, line) if is_blue else (line, lane)
            get = lambda line, lane: grid[at(line, lane)[0]][at(line, lane)[1]]
            def put(line, lane, value):
                r, c = at(line, lane)
                grid[r][c] = value
            def shift(start):
                for line in range(start, 3, -1):
                    for each in range(4): put(line, each, get(line - 1, each))
            other, line = lane + (kind == 2), 5
            while line < 9 and not get(line + 1, lane) and not get(line + 1, other): line += 1
            put(line, lane, 1); put(line - (kind == 3), other, 1)
            for line in range(6, 10):
                if all(get(line, each) for each in range(4)): shift(line); score += 1
            while any(get(5, each) for each in range(4)): shift(9)
    print(score, sum(map(sum, grid)))
solve([tuple(map(int, input().split())) for _ in range(int(input()))])`,
  ],
])('the boards are found in %s', ([, name, text], context) => {
  needs(context, ...TOOLS[name.slice(2)]);
  expect(diff(name, text)).toMatchObject({ verdict: 'same', boards: 16, stderr: '' });
});

test.for([
  ['a single tile is put down as a domino', 't === 1 ? 1 :', 't === 1 ? 2 :', '1 0 0', 'blue'],
  ['the kinds of block are mixed up', 't === 2 ?', 't !== 2 ?', '1 0 0', 'both'],
  ['blocks stop above the floor', 'row < 5', 'row < 4', '3 0 0\n3 2 0\n3 0 2\n3 2 2', 'both'],
  ['a cell counts twice', '[other] = 1', '[other] = 2', '1 0 0\n1 1 1', 'both', 2],
  ['both blocks go to one board', 'put(green, t, y)', 'put(blue, t, y)', '2 0 0\n2 0 2', 'both'],
])('a program that is wrong in every experiment is recorded: %s', ([, right, wrong, input, board, drop = 1]) => {
  const text = plain('js').replace(right, wrong);
  expect(diff('a.js', text, input)).toMatchObject({
    drop,
    board,
    lines: expect.arrayContaining([lineOf(text, 'b[row][lane] = 1')]),
  });
});

test('a C program that writes past a board is recorded', (context) => {
  needs(context, 'gcc and g++');
  expect(diff('a.c', plain('c').replace('row - 1 :', 'row + 1 :'), '3 1 1')).toMatchObject({ drop: 1 });
});

test('a program that never ends is not recorded, and its time-out is told', () => {
  const text = PY.replace('        shift(b, 5)', '        pass');
  expect(diff('a.py', text, TOWER, '--json --timeout 1').stderr).toMatch('ran out of time');
});

test('a right program that keeps its rows in a ring is not blamed', () => {
  const ring = `class Ring:
    def __init__(self): self.rows, self.top = [[0] * 4 for _ in range(6)], 0
    def __getitem__(self, r): return self.rows[(r + self.top) % 6]
    def __setitem__(self, r, row): self.rows[(r + self.top) % 6] = row
${PY.replace(/green, blue = .*/, 'green, blue = Ring(), Ring()')
  .replace('        shift(b, 5)', '        b.top -= 1; b[0] = [0] * 4')
  .replace('green + blue', 'green.rows + blue.rows')}`;
  expect(diff('a.py', ring, TOWER)).toMatchObject({
    verdict: 'unreadable',
    lines: null,
    stderr: expect.stringContaining('could not see'),
  });
});

test('right boards with a wrong score or count are told apart', () => {
  expect(diff('a.py', PY.replace('score += 1', 'score += 2'))).toMatchObject({
    status: 1,
    drop: null,
    message: expect.stringMatching(/Both boards are right.*drop 4 the score is wrong/),
  });
  expect(diff('a.py', PY.replace('green + blue', 'green')).message).toMatch(/drop 1 the count of tiles is wrong/);
});

test('a failure that needs a thousand drops is recorded near its end', () => {
  const text = PY.replace('    put(green, t, y)', '    if _ != 1000: put(green, t, y)\n    else: score += 1');
  const input = `1200\n${'1 1 1\n2 3 0\n3 2 2\n3 2 3\n3 1 3\n'.repeat(240)}`;
  expect(diff('a.py', text, input)).toMatchObject({ drop: 1001, board: 'green', lines: [] });
});

test('the boards are drawn under the variable’s name, and the HTML report holds the source', () => {
  const text = PY.replace('while any', 'if any').replaceAll('green', 'mine');
  expect(diff('a.py', text, TOWER, '').stdout).toMatch(
    /your mine +right, after drop 3.*line 20 +b\[row\]\[lane\] = 1\n +mine: fills \[1\]\[0\]/s,
  );
  expect(diff('a.py', text, TOWER, '--reporter html').stdout).toContain(
    `"source":${JSON.stringify(text).replaceAll('<', '\\u003c')}`,
  );
});

test('under tetris-2d people read Codetree’s colours, and JSON keeps its keys', () => {
  const text = PY.replace('while any', 'if any');
  expect(diff('tetris-2d.py', text, TOWER)).toMatchObject({
    board: 'green',
    message: expect.stringContaining('on yellow'),
  });
  const { mino } = folderWith({
    'a.mino': `rules tetris-2d\n1 1 1\nexpect yellow\n${'|....|\n'.repeat(5)}|.X..|\nexpect red\n|......|\n|.....X|\n|......|\n|......|`,
  });
  expect(mino('replay a.mino').status).toBe(0);
  expect(mino('show a.mino:2').stdout).toMatch(/landed on yellow.*landed on red/s);
  expect(mino('record a.mino').stdout).toMatch(/"board":"green".*"board":"blue"/);
});
