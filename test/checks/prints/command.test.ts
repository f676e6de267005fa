import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../engine/checks/shared/random';
import { folderWith, SAMPLE } from '../../support/cli';
import { inputOf, randomBlocks, solve } from './student';
import { caseNamed } from './support';

const WRONG = caseNamed('java-squares-padded');
const RIGHT = caseNamed('py-10x10-ids');

/** Prints green on standard error and blue on standard output. `BUG` keeps blue's full lines. */
const SOLUTION = String.raw`const [, ...drops] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const boards = [0, 1].map(() => Array.from({ length: 6 }, () => [0, 0, 0, 0]));
for (const [t, x, y] of drops.map((drop) => drop.split(' ').map(Number)))
  boards.forEach((board, side) => {
    const [left, wide] = side ? [x, 3] : [y, 2];
    const right = left + (t === wide);
    let row = 1;
    while (row < 5 && !board[row + 1][left] && !board[row + 1][right]) row++;
    board[row][left] = board[row - (t === 5 - wide)][right] = 1;
    for (let line = 2; line < 6; line++)
      if (board[line].every(Boolean) && !(side && process.argv[2] === 'BUG')) board.unshift(board.splice(line, 1)[0].fill(0));
    while (board[1].some(Boolean)) board.unshift(board.pop().fill(0));
    (side ? console.log : console.error)(board.map((line) => line.join(' ')).join('\n') + '\n');
  });
if (process.argv[2] === 'CRASH') throw new RangeError('out of tiles');
`;
/** Every tile falls by itself, which is right for 19235 as long as no flat domino outlasts a clear. */
const SOLUTION_19235 = String.raw`const [, ...drops] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const boards = [0, 1].map(() => Array.from({ length: 6 }, () => [0, 0, 0, 0]));
let score = 0;
for (const [t, x, y] of drops.map((drop) => drop.split(' ').map(Number)))
  boards.forEach((board, side) => {
    const [left, wide] = side ? [x, 3] : [y, 2];
    const right = left + (t === wide);
    let row = 1;
    while (row < 5 && !board[row + 1][left] && !board[row + 1][right]) row++;
    board[row][left] = board[row - (t === 5 - wide)][right] = 1;
    for (let full; (full = board.findIndex((line) => line.every(Boolean))) >= 0; score++) {
      board[full].fill(0);
      for (let lane = 0; lane < 4; lane++) {
        const count = board.filter((line) => line[lane]).length;
        for (let line = 0; line < 6; line++) board[line][lane] = Number(line >= 6 - count);
      }
    }
    while (board[1].some(Boolean)) board.unshift(board.pop().fill(0));
  });
console.log(score + '\n' + boards.flat(2).filter(Boolean).length);
`;
/** Drop 6 clears green's row 4 and leaves a tile over a gap. Only in 19235 does it fall, and clear row 5. */
const TILE_FALLS = '6\n1 0 0\n2 1 0\n1 2 1\n1 0 2\n1 0 2\n3 0 3\n';
const FILLS_BLUE = '6\n1 0 0\n1 1 0\n1 2 0\n2 3 0\n1 0 3\n1 1 2\n';

describe('mino diff', () => {
  test('reads a file, or standard input', () => {
    const { mino } = folderWith({ 'in.txt': WRONG.input, 'out.txt': WRONG.output, 'right.txt': RIGHT.input });
    const { status, stdout } = mino('diff in.txt out.txt');
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^Green first goes wrong at drop 18\.\n\n.*\n\n +yours +right\n[^]*X\?[^]*How the prints were read/,
    );
    expect(JSON.parse(mino('diff in.txt out.txt --json --lang ko').stdout)).toMatchObject({
      verdict: 'differs',
      drop: 18,
      board: 'green',
      message: 'Green first goes wrong at drop 18.',
    });
    const piped = mino('diff --json right.txt - --rules boj-19235', RIGHT.output);
    expect([piped.status, JSON.parse(piped.stdout)]).toMatchObject([0, { verdict: 'same', boards: 42 }]);
  });

  test('runs a source or a command on the drops of a .mino file, and reads both streams', () => {
    const { mino } = folderWith({
      'in.mino': `# no count\n${FILLS_BLUE.slice(2)}expect score 1\n`,
      'sol.js': SOLUTION,
    });
    expect(JSON.parse(mino('diff --json in.mino sol.js').stdout)).toMatchObject({ verdict: 'same', boards: 12 });
    const { status, stdout } = mino(['diff', 'in.mino', '--json', '--', process.execPath, 'sol.js', 'BUG']);
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { verdict: 'differs', drop: 4, board: 'blue' }]);
    expect(mino('diff in.mino sol.js CRASH').stderr).toMatch(/warning: The program crashed .*out of tiles/);
  });

  test('reads UTF-16, code page 949, and the encoding that it is told', () => {
    const squares = (empty: number[], tile: number[]) =>
      Buffer.from([...WRONG.output].flatMap((one) => (one === '□' ? empty : one === '■' ? tile : [one.charCodeAt(0)])));
    const { mino } = folderWith({
      'in.txt': WRONG.input,
      'bom.txt': Buffer.from(`\ufeff${WRONG.output}`, 'utf16le'),
      'be.txt': Buffer.from(WRONG.output, 'utf16le').swap16(),
      'cp949.txt': squares([0xa1, 0xe0], [0xa1, 0xe1]),
      'sjis.txt': squares([0x81, 0xa0], [0x81, 0xa1]),
    });
    for (const words of ['bom.txt', 'be.txt --encoding utf-16be', 'cp949.txt', 'sjis.txt --encoding shift_jis'])
      expect(mino(`diff in.txt ${words}`).stdout, words).toMatch(/drop 18[^]*"□" is empty/);
  });

  test("gives no verdict on boards that are right for the judge's other problem, until one is named", () => {
    const drops = randomBlocks(seededRandom(1), 80);
    const ends = solve(drops, true).snapshots.filter(({ point }) => point === 'end');
    const output = ends.flatMap(({ green, blue }) => [...green, ...blue].map((line) => line.join(' '))).join('\n');
    const input = inputOf(drops);
    const { mino } = folderWith({
      'in.txt': input,
      'named.mino': `rules boj-20061\n${input}`,
      'wrong.txt': WRONG.input,
    });
    expect(mino('diff in.txt -', output)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--rules boj-19235'),
    });
    const named = ['in.txt - --rules 19235', 'in.txt - --rules 20061', 'named.mino -'];
    expect(named.map((words) => mino(`diff ${words}`, output).status)).toEqual([0, 1, 1]);
    expect(mino('diff wrong.txt -', WRONG.output)).toMatchObject({ status: 1, stderr: '' });
  });

  test('does the same for a recorded source', () => {
    const { mino } = folderWith({ 'in.txt': TILE_FALLS, 'sol.js': SOLUTION_19235 });
    const flags = ['', ' --rules 19235', ' --rules 20061'];
    const verdicts = flags.map((flag) => JSON.parse(mino(`diff --json in.txt sol.js${flag}`).stdout).verdict);
    expect(verdicts).toEqual(['unreadable', 'same', 'differs']);
  });

  test('fails right boards that end with a wrong answer, but not with a cut one', () => {
    const { mino } = folderWith({ 'in.txt': RIGHT.input });
    const diff = (end: string) => mino('diff --json in.txt - --rules 19235', RIGHT.output.replace(/\d\s*$/, end));
    const { status, stdout } = diff('99\n');
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { verdict: 'differs', drop: null, board: null, message: expect.stringMatching(/are right\. Yet the prints end/) },
    ]);
    expect(diff('').status).toBe(0);
  });

  test('says what it looked for', () => {
    const { status, stdout } = folderWith({ 'in.txt': SAMPLE }).mino('diff in.txt - --json', '2\n15\n');
    expect([status, JSON.parse(stdout)]).toEqual([
      2,
      { verdict: 'unreadable', lines: null, message: expect.stringMatching(/looked for green[^]*print\(\*row\)/) },
    ]);
  });

  test.each([
    ['in.txt nosuch.txt', /^nosuch\.txt: error:/],
    ['bad.txt in.txt', /^bad\.txt:2:1: error:/],
    ['- -', /cannot both be standard input/],
    ['in.txt in.txt --encoding klingon', /such as cp949/],
    ['in.txt python3 sol.py', /put -- before it/],
    ['in.txt a.out', /put -- before it/],
    ['long.txt in.txt', /up to 100,000 steps/],
  ])('refuses %s', (words, error) => {
    const program = readFileSync(process.execPath).subarray(0, 64);
    const files = {
      'in.txt': SAMPLE,
      'bad.txt': '1\n9 0 0\n',
      'a.out': program,
      'long.txt': '1 0 0\n'.repeat(100_001),
    };
    expect(folderWith(files).mino(`diff ${words}`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(error),
    });
  });
});
