import { expect, test } from 'vitest';
import { parse } from '../../../engine/index';
import { starterText } from '../../../engine/game/language/write';
import { inEnglish, sayIn } from '../../../engine/core/messages/say';
import { RULE_SETS } from '../../../engine/game/rules/registry';
import { positionAfter, type Edit } from '../../../engine/editor/services/edit';
import { expectBoardAt, playInto } from '../../../engine/editor/services/insert';
import { problemsOf } from '../../../engine/editor/services/problems';
import { SAMPLE } from '../../support/cli';
import { solve19235 } from '../../support/solutions';
import { documentOf, played, withCursor } from '../../support/games';

const offsetOf = (text: string, line: number, column: number) =>
  text
    .split('\n')
    .slice(0, line)
    .reduce((sum, { length }) => sum + length + 1, column);

function applied(text: string, edits: readonly Edit[]) {
  return edits.reduceRight(
    (result, { span, text: added }) =>
      result.slice(0, offsetOf(text, span.line, span.column)) +
      added +
      result.slice(offsetOf(text, span.endLine, span.endColumn)),
    text,
  );
}

test.each([
  ['5\n1 1 1', '1\n1 1 1'],
  ['rules pivot queue T\nlfet 2', 'rules pivot queue T\nleft 2'],
  ['rules guidline', 'rules guideline'],
  ['1 1 1, 2 3 3 # x', '1 1 1, 2 3 2 # x'],
  ['1 1 1 expect tiles 9', '1 1 1 expect tiles 2'],
  ['3 0 0\nexpect green\n|...X|\n1 1 1', '3 0 0\nexpect green\n|X...|\n|X...|\n1 1 1'],
])('the quick fix for %j', (text, fixed) => {
  const [{ span, fix }] = documentOf(text).diagnostics;
  expect(applied(text, [{ span, text: fix!.text }])).toBe(fixed);
});

test('an input that is built by clicking is one that a solution can read', () => {
  let [text, cursor] = ['', { line: 0, column: 0 }];
  for (const command of parse(SAMPLE).commands) {
    const document = documentOf(text);
    const insertion = playInto(document, document.indexAt(cursor.line, cursor.column), cursor.line, command);
    [text, cursor] = [applied(text, insertion.edits), insertion.cursor];
  }
  expect(text).toBe(SAMPLE.trimEnd());
  const { score, tiles } = played(`rules boj-19235\n${text}`).stateAt();
  expect(solve19235(text)).toEqual([score, tiles]);
});

test.each(RULE_SETS)('a new $name game plays without a problem', (rules) => {
  expect(played(starterText(rules, inEnglish)).rules).toBe(rules.name);
  expect(played(starterText(rules, sayIn('ko'))).rules).toBe(rules.name);
});

test.each([
  ['1\n1 1‸ 1  # a\n', '2 0 0', '2\n1 1 1  # a\n2 0 0‸\n'],
  ['7\n1 1 1\n‸', '2 0 3', '2\n1 1 1\n2 0 2‸'],
  ['‸1\n1 1 1', '1 0 0', '2\n1 0 0‸\n1 1 1'],
  ['‸', '1 0 0', '1\n1 0 0‸'],
  ['\n\n‸', '1 0 0', '1\n1 0 0‸\n\n'],
  ['1\n1 1 1\n\n‸', '1 0 0', '2\n1 1 1\n1 0 0‸\n'],
  ['1 1 1‸', '1 0 0', '1 1 1\n1 0 0‸'],
  ['10 1 1 1‸, 2 0 0', '1 0 0', '3 1 1 1, 1 0 0‸, 2 0 0'],
  ['‸rules boj-19235', '1 0 0', 'rules boj-19235\n1\n1 0 0‸'],
  ['rules pivot\nqueue T, c‸w, drop', 'left', 'rules pivot\nqueue T, cw, left‸, drop'],
  ['rules pivot\nqueue T\nbo‸ard\n|X.........|\ndrop', 'cw', 'rules pivot\nqueue T\nboard\n|X.........|\ncw‸\ndrop'],
])('playing into %j', (marked, statement, result) => {
  const { text, document, position } = withCursor(marked);
  const { edits, cursor } = playInto(
    document,
    document.indexAt(position.line, position.column),
    position.line,
    parse(statement, { rules: document.rules.name }).commands[0],
  );
  expect([applied(text, edits), cursor]).toEqual([withCursor(result).text, withCursor(result).position]);
});

test('a move that would be an error is not written', () => {
  expect(playInto(documentOf('rules pivot'), -1, 0, { type: 'left', cells: 1 })).toMatchObject({ code: 'no-piece' });
});

test('the board is inserted as an expect', () => {
  const { text, document, position } = withCursor('1 3 1‸\n1 0 0');
  expect(applied(text, expectBoardAt(document, position))).toBe(
    '1 3 1\nexpect green\n|.X..|\nexpect blue\n|.....X|\n1 0 0',
  );
});

test.each([
  [
    'rules pivot\nqueue O, dr‸op, queue I  # a',
    'rules pivot\nqueue O, drop\nexpect board\n|....OO....|\n|....OO....|\nqueue I  # a',
  ],
  ['1 3 ‸1 1 0 0', '1 3 1\nexpect green\n|.X..|\nexpect blue\n|.....X|\n1 0 0'],
  ['‸\nrules pivot queue T', '\nrules pivot\nexpect board\nqueue T'],
])('a board that is inserted into %j has its own lines, and holds', (marked, result) => {
  const { text, document, position } = withCursor(marked);
  expect(applied(text, expectBoardAt(document, position))).toBe(result);
  expect(documentOf(result).diagnostics).toEqual([]);
});

test.each([
  ['2 3 o', 'o', '2 3 0', /"o" is a letter. Did you mean the digit 0/],
  ['1 1 1\nl 1 1', 'l', '1 1 1\n1 1 1', /digit 1/],
  ['2 O 1 # l o', 'O', '2 0 1 # l o', /digit 0/],
  ['l 1 o', 'l 1 o', '1 1 0', /digit 1/],
  ['1 1 1\n2 30', '30', '1 1 1\n2 3 0', /three numbers.*Did you mean "2 3 0"/],
  ['1\n230', '230', '1\n2 3 0', /Did you mean "2 3 0"/],
  ['2 3 0;', ';', '2 3 0', /not ";"/],
  ['2 3 0; // a;', ';', '2 3 0 // a;', /not ";"/],
  ['2 3 0; 1 1 1', ';', '2 3 0, 1 1 1', /not ";"/],
  ['2 ３ 0', '３', '2 3 0', /"３" is a full-width character. Write the plain "3"/],
  ['２ ３ ０', '２ ３ ０', '2 3 0', /full-width/],
  ['１\n2 3 0', '１', '1\n2 3 0', /full-width/],
  ['rules pivot\nqueue IO left l', 'l', 'rules pivot\nqueue IO left 1', /digit 1/],
  ['rules pivot\nqueue T drop;', ';', 'rules pivot\nqueue T drop', /not ";"/],
])('the slip in %j is underlined and mended', (text, underlined, mended, message) => {
  const [{ span, fix, message: said }] = problemsOf(documentOf(text));
  expect(text.split('\n')[span.line].slice(span.column, span.endColumn)).toBe(underlined);
  expect(applied(text, [{ span, text: fix!.text }])).toBe(mended);
  expect(inEnglish(said)).toMatch(message);
  expect(documentOf(mended).diagnostics).toEqual([]);
});

test.each(['2 99', '1 1 1\n15', '1 1 1\no', '2 3 x', '2 3;', '1 -11', 'lol'])('nothing is guessed for %j', (text) => {
  const document = documentOf(text);
  expect(problemsOf(document)).toEqual(document.diagnostics);
  expect(problemsOf(document).map(({ fix }) => fix)).toEqual([undefined]);
});

test.each([
  ['a\nb‸c', [0, 0, 0, 0], 'x\ny\n', [3, 1]],
  ['a\nb‸c', [0, 1, 1, 0], '', [0, 2]],
  ['a\nb‸c', [1, 2, 1, 2], '\n', [1, 1]],
  ['a\nb‸c\nd', [0, 0, 2, 1], 'A\nBC\nD', [1, 1]],
])('a position in %j follows an edit', (marked, [line, column, endLine, endColumn], text, expected) => {
  expect(
    Object.values(positionAfter(withCursor(marked).position, { span: { line, column, endLine, endColumn }, text })),
  ).toEqual(expected);
});
