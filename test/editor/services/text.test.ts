import { describe, expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { inEnglish } from '../../../engine/core/messages/say';
import { completionsAt } from '../../../engine/editor/services/completion';
import { hintsBetween } from '../../../engine/editor/services/hints';
import { hoverAt } from '../../../engine/editor/services/hover';
import { foldsOf, outlineOf } from '../../../engine/editor/services/structure';
import { THEMES } from '../../../engine/game/view/palette';
import { documentOf, played, withCursor } from '../../support/games';

describe('hover', () => {
  const hover = (marked: string) => {
    const { document, position } = withCursor(marked);
    return hoverAt(document, position, THEMES.dark, inEnglish)?.html;
  };
  const picture = (html: string) => atob(/base64,([^"]+)/.exec(html)![1]);

  test('has the statement’s words, and a picture that fits', () => {
    const html = hover('1 1 1, 2 3 0, 3 2 2, 3 ‸2 3, 1 0 0')!;
    expect(html).toMatch(/3 2 3.*green row 4 cleared, \+1.*Score 1 · Tiles 10/);
    expect(picture(html)).toContain('width="216" height="214"');
  });

  test('marks the cells where an expect differs', () => {
    const svg = picture(hover('1 1 1\nexpect green\n|X‸...|')!);
    expect(svg.split(`"#${/id="(\w+)" class="mark differs"/.exec(svg)![1]}"`)).toHaveLength(1 + 2);
  });

  test('stays within VS Code’s 100,000 characters on a full field that differs everywhere', () => {
    expect(hover(`rules guideline board ${'|TTSSZZLLJI|'.repeat(40)} expect bo‸ard`)!.length).toBeLessThan(100_000);
  });

  test('keeps off comments', () => {
    expect(hover('1 1 1  # no‸te')).toBeUndefined();
  });

  test('works on a log’s line', () => {
    expect(
      hoverAt(documentOf(writeLog(played('2 3 0')), 'log'), { line: 1, column: 40 }, THEMES.light, inEnglish)?.html,
    ).toContain('2 3 0');
  });
});

test('hints say what a statement did, on the lines asked for alone', () => {
  const labels = (text: string, first: number, last: number) =>
    hintsBetween(documentOf(text), first, last).map(({ line, column, parts }) => [
      line,
      column,
      parts.map(inEnglish).join(' '),
    ]);
  expect(labels('2 0 0\n2 0 2\n2 0 1', 0, 2)).toEqual([
    [1, 5, '+1'],
    [2, 5, '→2'],
  ]);
  expect(labels('2 0 0\n2 0 2\n2 0 1', 2, 2)).toEqual([[2, 5, '→2']]);
  expect(labels('rules pivot queue I cw left max\nleft, cw', 0, 1)).toEqual([
    [1, 4, 'blocked'],
    [1, 8, 'kick (2, 0)'],
  ]);
});

test.each([
  ['‸', ['rules', 'new pivot game', 'expect'], ['left']],
  ['rules ‸', ['guideline'], ['expect']],
  ['rules pivot\nqueue T\ndr‸', ['drop', 'board'], ['hold', 'rules']],
  ['rules guideline\nleft ‸', ['max', 'hold'], []],
  ['rules pivot\nplace T ‸', ['east'], ['drop']],
  ['1 1 1 expect ‸', ['score', 'green'], ['lines']],
  ['rules pivot\nexpect over ‸', ['lock-out', 'none'], ['drop']],
  ['rules pivot # dr‸', [], ['drop']],
])('completion at %j', (marked, offered, withheld) => {
  const { document, position } = withCursor(marked);
  const labels = completionsAt(document, position, inEnglish).map(({ label }) => label);
  expect([
    offered.filter((label) => !labels.includes(label)),
    withheld.filter((label) => labels.includes(label)),
  ]).toEqual([[], []]);
});

test('the outline has sections with their boards and expects, and they fold', () => {
  const document = documentOf(
    'rules pivot\n\n# Floor\nboard\n|X.........|\n# not a heading\nexpect tiles 1\n\n// End\nqueue T',
  );
  expect(
    outlineOf(document).map(({ name, children }) => [inEnglish(name), children.map((child) => inEnglish(child.name))]),
  ).toEqual([
    ['Floor', ['board', 'expect tiles 1']],
    ['End', []],
  ]);
  expect(foldsOf(document).map(({ line, endLine }) => [line, endLine])).toEqual([
    [2, 6],
    [3, 4],
    [8, 9],
  ]);
});
