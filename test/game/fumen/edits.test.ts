// An imported file is for editing. What is done to one page must not show on another.
import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { exportFumen } from '../../../engine/game/fumen/export';
import { importFumen } from '../../../engine/game/fumen/import';
import { inEnglish } from '../../../engine/core/messages/say';
import { documentOf, stateOf } from '../../support/games';
import { anyPage, commentsOf, exported, pictures, SOME_PUBLIC_FUMENS, T } from './support';

const ILJ = 'v115@chB8DeB8KeRQYDApifBAvhBipBGtB';
const FIRST_PLACE = /^place .*/m;

/** The same fumen as the first release wrote it, with the comment only where it changes. */
const RELEASED = importFumen(ILJ).text.replace(/(?<=page [23]\n)# ILJ\n/g, '');

describe.each([
  ['on each page', importFumen(ILJ).text],
  ['on the first page alone', RELEASED],
])('with the comment %s', (_, text) => {
  test.each([
    ['nothing', /^/, '', ['ILJ', 'ILJ', 'ILJ']],
    ['a piece added', FIRST_PLACE, '$&\nplace O north 8 10', ['ILJ', 'ILJ', 'ILJ', 'ILJ']],
    ['a note under a piece', FIRST_PLACE, '$&\n# or L', ['ILJ\nor L', 'ILJ', 'ILJ']],
    ['a note beside a piece', /^place L.*/m, '$&  # or J', ['ILJ', 'ILJ\nor J', 'ILJ']],
    ['a note under a marker', '// page 2', '$&\n// check', ['ILJ', 'ILJ\ncheck', 'ILJ']],
    ['a note that names a page', FIRST_PLACE, '$&  // page 3 too', ['ILJ\npage 3 too', 'ILJ', 'ILJ']],
    ['a title', /^/, '# Mine\n', ['ILJ\nMine', 'ILJ', 'ILJ']],
    ['a piece commented out', /^place L/m, '# $&', ['ILJ', 'ILJ', 'ILJ']],
    ['a hold and its piece commented out', /^place L/m, '# hold\n# $&', ['ILJ', 'ILJ', 'ILJ']],
    ['a move commented out', FIRST_PLACE, '$&\n// drop', ['ILJ', 'ILJ', 'ILJ']],
    ['a board commented out', /^(board|\|)/gm, '# $&', ['ILJ', 'ILJ', 'ILJ']],
    ['a page commented out', /\/\/ page 2\n(.+\n)*/, (page) => page.replace(/.+/g, '# $&'), ['ILJ', 'ILJ']],
    ['a page commented out with //', /\/\/ page 2\n(.+\n)*/, (page) => page.replace(/.+/g, '// $&'), ['ILJ', 'ILJ']],
    [
      'a page commented out, with no gap',
      /\n\/\/ page 2\n(.+\n)*\n/,
      (page) => `${page.trim().replace(/.+/g, '# $&')}\n`,
      ['ILJ', 'ILJ'],
    ],
    ['a remark in a marker', '// page 2', '// page 2 (fix)', ['ILJ', 'ILJ', 'ILJ']],
  ])('%s changes no other comment', (_, from, to, comments) => {
    expect(commentsOf(text.replace(from, to))).toEqual(comments);
  });
});

test('a file from the first release exports as it did', () => {
  expect([RELEASED.match(/ILJ/g), exported(RELEASED)]).toEqual([['ILJ'], 'v115@chB8DeB8KeRQYDApifBAvhBiJJGNJ']);
  const text = 'rules guideline\n// page 1\nboard\n# hold\nplace T north 4 0\n\n// page 2, no lock\nplace I east 0 9';
  expect(decoder.decode(exported(text))).toMatchObject([
    { comment: 'hold', operation: T },
    { comment: 'hold', operation: { type: 'I', x: 0, y: 9 }, flags: { lock: false } },
  ]);
});

test('a remark leaves a marker its flags, and a note leaves a quiz a quiz', () => {
  const text = 'rules guideline\n// Page 1 (fix), mirror: why?\n# #Q=[](T)IO\nplace T north 4 0  # first';
  expect(decoder.decode(exported(text))).toMatchObject([{ comment: '#Q=[](T)IO;first', flags: { mirror: true } }]);
});

test.each([
  ['mirror image of page 2, rise of the stack', { flags: { mirror: false, rise: false, lock: true } }],
  ['No Lock, MIRROR (sic)', { flags: { mirror: true, lock: false } }],
  ['showing t North 4 0', { operation: T, flags: { lock: false } }],
])('a marker that says "%s" means what a reader would think', (rest, page) => {
  expect(decoder.decode(exported(`rules guideline\n// page 1, ${rest}`))).toMatchObject([page]);
});

test.each([
  ['markers', '// page 2\n', '// page 3\n'],
  ['no markers', '', ''],
])('a quiz that is written once goes on from page to page, with %s', (_, second, third) => {
  const start = 'rules guideline\n// page 1\n# #Q=[](T)IOS\nqueue TIOS\nreach T north 4 0\n';
  const fumen = exported(`${start}${second}hold, reach O north 0 0\n${third}reach S north 7 0`);
  expect(decoder.decode(fumen).map(({ comment }) => comment)).toEqual(['#Q=[](T)IOS', '#Q=[](I)OS', '#Q=[I](S)']);
  expect(importFumen(fumen, { reach: true }).warnings).toEqual([]);
});

test('a piece that does not lock clears nothing and scores nothing', () => {
  const page = { field: Field.create('XXX___XXXX'), operation: T, flags: { lock: false } };
  const { text } = importFumen(encoder.encode([page]));
  expect(stateOf(text)).toMatchObject({ score: 0, lines: 0, board: ['XXX...XXXX'] });
  expect(decoder.decode(exported(`${text}\nplace O north 0 1`))).toMatchObject([
    { operation: T, flags: { lock: false } },
    { operation: { type: 'O' }, flags: { lock: true } },
  ]);
});

test.each([
  // 4,095 characters hold 682 escapes of six, and 341 pairs of them.
  ['긴'.repeat(1000), '긴'.repeat(682)],
  [`abcd${'😀'.repeat(400)}`, `abcd${'😀'.repeat(340)}`],
  ['a'.repeat(5000), 'a'.repeat(4095)],
])('a long comment is cut between two characters (%#)', (comment, kept) => {
  const { text, warnings } = exportFumen(documentOf(`rules pivot\n# ${comment}`));
  expect([decoder.decode(text)[0].comment, warnings.map(inEnglish)]).toEqual([
    kept,
    [expect.stringMatching(/too long/)],
  ]);
});

test('a long comment over many pages is written once', () => {
  const fumen = encoder.encode(Array.from({ length: 300 }, () => ({ comment: 'a'.repeat(4000) })));
  const { text } = importFumen(fumen);
  expect([text.match(/^# a/gm).length, commentsOf(text).at(-1)]).toEqual([1, 'a'.repeat(4000)]);
});

/** Edits of a page's paragraph that leave the game as it was. */
const REMARKS = [
  // Straight under a marker it would be the page's comment, which a page with none of its own keeps.
  (page: string) => (page.includes('\n') ? `${page}\n# a note` : page),
  (page: string) => `${page}\n// a note`,
  (page: string) => page.replace(/^(place|board).*/m, '$&  # a note'),
  (page: string) => page.replace(/^\/\/ page \d+/, '$& (fix)'),
  (page: string) => page.replace(/^place .*/m, '# place O north 8 10\n$&'),
  (page: string) => `${page}\n# expect lines 4`,
  (page: string) => page.replace(/^#.*/m, '# other words'),
];

/** Those that change the stack, which the next pages build on, and how many pages they leave in its place. */
const MOVES: [(page: string) => string, number][] = [
  [(page) => page.replace(/^place /m, '# $&'), 1],
  [(page) => page.replace(/^place .*/m, '$&\nplace O north 0 17'), 2],
  [(page) => page.replace(/^.+/gm, '# $&'), 0],
  [() => '', 0],
];

/** Makes every edit to one page. Gives how many were made. */
function expectOthersLeftAlone(fumen: string, chosen: number): number {
  const [rules, ...paragraphs] = importFumen(fumen).text.split('\n\n');
  const at = chosen % paragraphs.length;
  const before = pictures(fumen).toSpliced(at, 1);
  const edits = [...REMARKS.map((edit) => [edit, 1] as const), ...MOVES];
  return edits.filter(([edit, count], index) => {
    const edited = edit(paragraphs[at]);
    const document = documentOf([rules, ...paragraphs.with(at, edited)].join('\n\n'));
    const isRemark = index < REMARKS.length;
    // A later piece may no longer fit, which is an error and no export.
    if (edited === paragraphs[at] || (!isRemark && (document.diagnostics.length > 0 || before.length === 0)))
      return false;
    const after = pictures(exportFumen(document).text).toSpliced(at, count);
    const kept = (pages) => pages.map(([picture, comment], page) => [(isRemark || page < at) && picture, comment]);
    expect([document.diagnostics, kept(after)], edited).toEqual([[], kept(before)]);
    return true;
  }).length;
}

test('an edit to one page leaves the other pages their pictures and comments', () => {
  let edits = 0;
  fc.assert(
    fc.property(fc.array(anyPage, { minLength: 2, maxLength: 6 }), fc.nat(), (pages, chosen) => {
      edits += expectOthersLeftAlone(encoder.encode(pages), chosen);
    }),
    { numRuns: 100 },
  );
  expect(edits).toBeGreaterThan(600);
});

for (const [index, [source, tags, fumen]] of SOME_PUBLIC_FUMENS.entries())
  if (tags.includes('multi'))
    test(`so it does in public fumen ${index}, from ${source}`, { timeout: 120_000 }, () => {
      expect(expectOthersLeftAlone(fumen, index)).toBeGreaterThan(0);
    });
