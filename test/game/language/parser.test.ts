import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, play } from '../../../engine/index';
import { LineCutter } from '../../../engine/game/language/lines';
import { parseText } from '../../../engine/game/language/parse';
import { DEFAULT_RULES } from '../../../engine/game/rules/registry';
import { documentOf, gameText, stateOf } from '../../support/games';

const problems = (text: string) =>
  play(text).problems.map(({ line, column, message }) => `${line}:${column} ${message}`);

test('statements share lines, in any case, with either comment', () => {
  expect(parse('RULES Pivot // x\nQueue t i, o LEFT 2,down MAX cw#drop\nplace t EAST 4 1').commands).toEqual([
    { type: 'queue', pieces: 'TIO' },
    { type: 'left', cells: 2 },
    { type: 'down', cells: 'max' },
    { type: 'cw' },
    { type: 'place', piece: 'T', facing: 'east', x: 4, y: 1 },
  ]);
});

test.each(['2\n1 1 1\n2 3 0', '2 1 1 1 2 3 0', '2 1 1 1\n2 3 0', '1 1 1 2 3 0', 'expect score 0 2\n1 1 1 2 3 0'])(
  '%j has two drops',
  (text) => {
    expect(stateOf(text).tiles).toBe(6);
  },
);

test('rows go on past blank lines and comments', () => {
  expect(stateOf('rules pivot board |t_________|\n\n# floor\n|XXXX.xxxxx| queue I').board).toEqual([
    'T.........',
    'XXXX.XXXXX',
  ]);
});

test('the default rules can be set, and a file’s own come first', () => {
  expect(parse('1 1 1', { rules: 'boj-19235' }).rules).toBe('boj-19235');
  expect(parse('rules pivot', { rules: 'boj-19235' }).rules).toBe('pivot');
});

test.each([
  ['3\n1 1 1', /^1:1 The count is 3, but the file has 1 drop\./],
  ['1 1 1\n2 3', /^2:1 A drop is three numbers on one line/],
  ['1\n1 1 1\n0', /^3:1 .* If this is the answer/],
  ['2 0 3', /^1:1 The block sticks out .* y is 0 to 2/],
  ['1 -1 0', /^1:1 The block sticks out/],
  ['4 0 0', /^1:1 There is no block 4/],
  ['1;1;1', /^1:1 .* Separate with spaces or commas/],
  ['1 1.0 1', /^1:3 .* plain digits/],
  ['예제 입력 1\n1 1 1', /^1:1 .* title or a note, put "#"/],
  ['queue T', /^1:1 .* Start the file with "rules pivot", "rules guideline", .* or "rules nes"/],
  ['1 1 1\nrules pivot', /^2:1 "rules" comes first/],
  ['rules guidline', /^1:7 "guidline" does not fit here\. Write the name of the rules: boj-20061,/],
  ['rules pivot queue T\n  dorp', /^2:3 "dorp" is not a statement\. Did you mean "drop"\?/],
  ['rules pivot queue TXI', /^1:19 .* spelt with I, J, L, O, S, T and Z/],
  ['rules pivot queue T left 1001', /^1:26 .* from 1 to 1000/],
  ['rules pivot place T east 4', /^1:26 The line ends too soon\. Add y/],
  ['rules pivot\nboard\n|XXX|\n|XXXXXXXXX.|', /^3:1 This row has 3 cells, but a row of board has 10/],
  ['rules pivot\nboard |XXXX#XXXXX|', /^2:12 "#" is not a cell/],
  ['rules pivot\nboard |XXXX', /^2:7 This row is not closed/],
  ['rules pivot\nboard\n....T.....', /^3:1 .* between bars: \|\.{4}T\.{5}\|/],
  ['|....|', /^1:1 A row needs "expect green" or "expect blue"/],
  [`expect blue ${'|......|'.repeat(5)}`, /^1:45 This row is one too many/],
  ['v115@vhAAgH', /^1:1 This looks like a fumen/],
  ['1 1 1 expect tiles 3', /^1:7 The file expects tiles 3, but the rules give 2/],
  ['1 1 1\nexpect green |X...|', /^2:1 .* differs in 2 cells, first at row 5, column 0/],
  ['rules pivot place O north 0 0\nexpect board |XX........| |TO........|', /^2:1 .* 1 cell, first at x 0, y 0/],
])('%j says what is wrong, once', (text, message) => {
  expect(problems(text)).toEqual([expect.stringMatching(message)]);
});

test('every value can be expected', () => {
  const text =
    'rules guideline queue TIOS hold cw left expect piece I, expect facing east, expect x 3, expect y 20, expect hold T, expect next OS';
  expect(
    problems(
      `${text} expect over none expect level 1 expect combo 0 expect spins 0 expect minis 0 expect lines 0 expect board`,
    ),
  ).toEqual([]);
});

test('whatever a value becomes, it can be expected', () => {
  const atWalls = ['left', 'right'].flatMap((side) =>
    ['', 'cw', 'ccw', 'cw cw'].flatMap((turn) =>
      Array.from('IJLOSTZ', (piece) => `queue ${piece} ${turn} ${side} max down max`),
    ),
  );
  const games = ['pivot', 'guideline'].flatMap((rules) => atWalls.map((moves) => `rules ${rules} ${moves}`));
  for (const text of [...games, ...fc.sample(gameText, 30)]) {
    const { rules, timeline } = documentOf(text);
    const expects = rules.vocabulary.measures.map(
      ({ word, read }) => `expect ${word} ${read(timeline.stateAt(timeline.length))}`,
    );
    expect(problems([text, ...expects].join('\n'))).toEqual([]);
  }
  expect(problems('rules guideline queue I cw left max expect x -1')).toEqual([]);
});

test('a bad line is skipped, and the rest still plays', () => {
  const { game, problems } = play('4\n1 1 1\noops 1 1 1\n2 0 3\n1 2 2');
  expect([game.length, problems.map(({ line }) => line)]).toEqual([2, [3, 4]]);
});

test('a line that repeats is parsed as if it were new', () => {
  const line = fc.constantFrom(
    ...['3', '1 1 1', '1 1 1 1', '1 1 1 2 0 0', '2 3 0 # c', ' 1 1 1', '1 1 1 x', '1 1', 'expect blue', '|......|'],
    ...['rules pivot', 'left', 'left 2,', 'cw, drop', 'left x', 'board', 'board cw', '|X.........|', 'queue T'],
  );
  const parsed = (lines: string[]) => {
    const { commands, expectations, diagnostics } = parseText(lines.join('\n'), DEFAULT_RULES);
    return [commands, expectations, diagnostics.map(({ message, span }) => [message, span])];
  };
  fc.assert(
    fc.property(fc.constantFrom('', '5', 'rules pivot'), fc.array(line, { size: 'medium' }), (first, rest) => {
      const lines = [first, ...rest];
      expect(parsed(lines)).toEqual(parsed(lines.map((text, index) => `${text} # ${index}`)));
    }),
  );
});

test('each parsed command is the caller’s own', () => {
  const [first, second] = parse('1 1 1\n1 1 1').commands;
  expect(first).not.toBe(second);
});

test('lines are the same wherever the chunks end', () => {
  const text = 'a\r\n\r\nb\rc\nd';
  for (let cut = 0; cut <= text.length; cut++) {
    const lines: string[] = [];
    const cutter = new LineCutter((line) => lines.push(line));
    cutter.write(text.slice(0, cut));
    cutter.write(text.slice(cut));
    cutter.end();
    expect(lines).toEqual(['a', '', 'b', 'c', 'd']);
  }
});
