import { describe, expect, test } from 'vitest';
import { MAX_PRINTS } from '../../../engine/checks/prints/compare';
import { seededRandom } from '../../../engine/checks/shared/random';
import { sayIn } from '../../../engine/core/messages/say';
import { inputOf, randomBlocks, solve } from './student';
import { caseNamed, CASES, compare, compareCase, outcomeOf, wordsOf } from './support';

const answerOf = ({ firstWrongDrop, board }) => (firstWrongDrop === null ? 'same' : `${firstWrongDrop} ${board}`);

const rowsOf = ({ grids: [{ rows, columns }], tiles }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      Number(tiles.some((tile) => tile.row === row && tile.column === column)),
    ).join(''),
  );

describe('the prints of public solutions', () => {
  test.each(CASES)('$name', (one) => {
    expect(outcomeOf(compareCase(one))).toBe(answerOf(one));
    const dressed = `\ufeff${one.output.replace(/[1-9■]+|true/g, '\x1b[1;32m$&\x1b[0m').replaceAll('\n', '\r\n')}`;
    expect(outcomeOf(compareCase(one, dressed))).toBe(answerOf(one));
  });

  test.each(CASES.filter(({ bug }) => bug === null))('$name is not blamed, wherever it is cut', (one) => {
    const random = seededRandom(1);
    for (let cuts = 0; cuts < 3; cuts++)
      expect(compareCase(one, one.output.slice(0, random(one.output.length))).verdict).not.toBe('differs');
  });
});

describe('a comparison', () => {
  test('draws the wrong board as it was printed, beside the right one', () => {
    const one = caseNamed('java-squares-real');
    const { firstWrong, pairAt } = compareCase(one);
    const [pair] = firstWrong.map(pairAt);
    expect(pair).toMatchObject({ drop: 1, steps: 1, board: 'blue', line: 11, isSame: false });
    expect(rowsOf(pair.yours)).toEqual(['000000', '000000', '000001', '000001']);
    expect(rowsOf(pair.right)).toEqual(['000000', '000001', '000001', '000000']);
    expect(pair.yours.marks.map(({ row, column }) => [row, column]).sort()).toEqual([
      [1, 5],
      [3, 5],
    ]);
  });

  test('has every pair in the order of the drops, and all before the first wrong one are alike', () => {
    const { boards, pairAt, firstWrong } = compareCase(caseNamed('py-rotated-blue-first'));
    const pairs = Array.from({ length: boards }, (_, index) => pairAt(index));
    expect(pairs.map(({ drop, board }) => `${drop} ${board}`).slice(0, 4)).toEqual([
      '1 blue',
      '1 green',
      '2 blue',
      '2 green',
    ]);
    expect(pairs.findIndex(({ isSame }) => !isSame)).toBe(firstWrong[0]);
    expect(rowsOf(pairs[2].right)).toEqual(['0000', '0000', '0000', '0100', '0100', '0110']);
    expect(() => pairAt(boards)).toThrow(RangeError);
  });

  test.each([
    ['py-transposed-fstring', 'Blue is 6 rows of 4, first at line 3, transposed: blocks fall down.'],
    ['py-rotated-blue-first', 'Blue is 6 rows of 4, first at line 1, turned a quarter'],
    ['java-squares-padded', 'upside down: blocks fall to the right. "□" is empty'],
    ['java-bitmask-rows', 'a bit for each cell'],
    ['py-three-per-drop', 'It is printed 3 times a drop.'],
    ['py-green-only-before-clear', 'once a drop, before all lines are cleared'],
    ['cpp-blue-only', 'Green was not found in the prints, so it was not checked.'],
  ])('says how it read %s', (name, words) => expect(wordsOf(compareCase(caseNamed(name)))).toContain(words));

  test('says so in Korean too', () => {
    const { message, reading } = compareCase(caseNamed('py-transposed-fstring'));
    expect(sayIn('ko')(message)).toBe('38번째 블록에서 파란색 보드가 처음으로 틀립니다.');
    expect(sayIn('ko')(reading[1])).toContain('행과 열을 바꾼 6행 4열');
  });

  test('tells what the prints leave unchecked', () => {
    const one = caseNamed('py-10x10-ids');
    expect(wordsOf(compareCase(one, one.output.split('\n').slice(0, 55).join('\n')))).toContain(
      'show 5 of the 21 drops',
    );
    expect(wordsOf(compareCase(one, one.output.replace(/\d+\s*$/, '99')))).toMatch(/the prints end with \d+ 99/);
  });
});

describe('other ways to print', () => {
  const drops = randomBlocks(seededRandom(5), 30);
  const endsOf = (bugs) => solve(drops, false, bugs).snapshots.filter(({ point }) => point === 'end');
  const [right, wrong] = [endsOf({}), endsOf({ green: 'oneLane' })];
  const filled = (board) => String(board.flat().map(Boolean));
  const firstWrong = 1 + right.findIndex(({ green }, index) => filled(green) !== filled(wrong[index].green));
  const bits = (line: number[]) => line.map((id) => Number(id > 0));
  const linesOf = (board, write) => `${board.map(write).join('\n')}\n\n`;

  test.each(
    Object.entries({
      'a board on one line': (board) => `${board.flatMap(bits).join(' ')}\n`,
      'a mask a line': (board) => linesOf(board, (line) => parseInt(bits(line).join(''), 2)),
      'blanks between walls': (board) => linesOf(board, (line) => `|${line.map((id) => (id ? '#' : ' ')).join('')}|`),
      'ids that touch': (board) => linesOf(board, (line) => line.map((id) => String(id).padStart(2)).join('')),
      'a rule between the rows': (board) =>
        linesOf(board, (line) => `| ${bits(line).join(' | ')} |\n+---+---+---+---+`),
      'tiles as -1 among other numbers': (board) =>
        linesOf(board, (line, at) => line.map((id) => (id ? -1 : at)).join(' ')),
      "Node's wrapped lists": (board) =>
        linesOf(board, (line) => `  [\n    ${bits(line).join(', ')}, 0,\n    0, 0, 0, 0, 0\n  ],`),
      deques: (board) => `deque([${board.map((line) => `deque([${line.join(', ')}])`).join(', ')}])\n`,
      JSON: (board) => `${JSON.stringify({ board, note: 'after' })}\n`,
    }),
  )('%s', (_, write) => {
    const outcome = (ends) => outcomeOf(compare(inputOf(drops), ends.map(({ green }) => write(green)).join('')));
    expect([outcome(right), outcome(wrong)]).toEqual(['same', `${firstWrong} green`]);
  });

  test('a board printed only at the end is compared if it is right, and tells nothing of where if it is not', () => {
    const outcome = (ends) =>
      compare(
        inputOf(drops),
        linesOf(ends.at(-1).green, (line) => line.join(' ')),
      );
    expect(wordsOf(outcome(right))).toContain('show 1 of the 30 drops');
    expect(outcome(wrong).verdict).toBe('unreadable');
  });
});

describe('what is unreadable', () => {
  const one = caseNamed('py-10x10-ids');

  test.each([
    ['nothing', ''],
    ['only an answer', '2\n15\n'],
    ['the input', one.input],
    ['prose', 'It was the best of times, it was the worst of times.\n'.repeat(40)],
    ['boards that never change', '0 0 0 0\n'.repeat(126)],
    ['the prints of another game', caseNamed('cpp-10x10-ids').output.replace(/\d+\s+\d+\s*$/, '')],
  ])('%s', (_, prints) => {
    const comparison = compareCase(one, prints);
    expect(comparison.verdict).toBe('unreadable');
    expect(wordsOf(comparison)).toContain('for row in green: print(*row)');
  });

  test('a game with no drops, and prints past the limit', () => {
    expect(wordsOf(compare('', one.output))).toContain('no drops');
    expect(wordsOf(compareCase(one, ' '.repeat(MAX_PRINTS + 1)))).toContain('33,554,432 characters');
  });
});
