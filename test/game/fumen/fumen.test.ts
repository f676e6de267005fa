import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { exportFumen } from '../../../engine/game/fumen/export';
import { importFumen } from '../../../engine/game/fumen/import';
import { writeLog } from '../../../engine/index';
import { inEnglish } from '../../../engine/core/messages/say';
import { documentOf, played } from '../../support/games';
import { anyPage, pictures, PUBLIC_FUMENS, T } from './support';

const fumenOf = (pages) => encoder.encode(pages);

function expectRoundTrip(fumen: string) {
  const document = documentOf(importFumen(fumen).text);
  expect(document.diagnostics).toEqual([]);
  expect(pictures(exportFumen(document).text)).toEqual(pictures(fumen));
}

test('an import has place for operations, and board only where the field was edited', () => {
  const fumen = fumenOf([
    { field: Field.create('XXX___XXXX'), operation: T, comment: '티스핀\nTスピン' },
    { operation: { type: 'I', rotation: 'right', x: 0, y: 9 }, flags: { lock: false } },
    { comment: '' },
  ]);
  expect(importFumen(fumen)).toEqual({
    warnings: [],
    text: `rules guideline

// page 1
# 티스핀
# Tスピン
board
|XXX...XXXX|
place T north 4 0

// page 2, no lock, showing I east 0 9
# 티스핀
# Tスピン

// page 3
#`,
  });
  expectRoundTrip(fumen);
});

test('a quiz becomes the queue, with hold where it is needed', () => {
  const fumen = fumenOf([
    { comment: '#Q=[](O)TI', operation: T },
    { operation: { type: 'I', rotation: 'spawn', x: 1, y: 3 } },
  ]);
  expect(importFumen(fumen).text).toContain('queue OTI\nhold\nplace T north 4 0');
  expectRoundTrip(fumen);
});

test.each([
  ['a quiz that the pages do not follow', [{ comment: '#Q=[](O)SI', operation: T }], /do not follow the quiz/],
  ['a quiz that breaks off', [{ comment: '#Q=[](O)SI' }, { comment: '#Q=[](T)', operation: T }], /from one queue/],
  ['a piece on the stack', [{ field: Field.create('____X_____'), operation: T }], /Page 1: its T overlaps/],
  ['a piece that would end the game', [{ operation: { ...T, y: 21 } }, {}], /Page 1: its T/],
])('%s is kept, with a warning', (_, pages, warning) => {
  expect(importFumen(fumenOf(pages)).warnings.map(inEnglish)).toEqual([expect.stringMatching(warning)]);
  expectRoundTrip(fumenOf(pages));
});

test.each([
  ['a piece that only shows', [{ comment: '#Q=[](T)I', operation: T, flags: { lock: false } }, { operation: T }], 'TI'],
  ['more pieces', [{ comment: '#Q=[](T)I', operation: T }, { comment: '#Q=[](I)OS' }], 'TI OS'],
  ['a second quiz', [{ comment: '#Q=[](T)', operation: T }, { comment: '#Q=[L](J)' }], 'T LJ'],
])('a quiz goes on through %s', (_, pages, queues) => {
  const { text, warnings } = importFumen(fumenOf(pages));
  expect([text.match(/(?<=^queue ).*/gm).join(' '), warnings]).toEqual([queues, []]);
  expectRoundTrip(fumenOf(pages));
});

test('a comment can add no statement and no control character', () => {
  const { text, warnings } = importFumen(fumenOf([{ comment: 'a\rdrop\u001b[2J' }]));
  expect([text.split('\n').slice(3), warnings.length]).toEqual([['# a', '# drop\ufffd[2J'], 1]);
});

test('any pages survive: floating pieces, no lock, rise, mirror, garbage and comments', () => {
  fc.assert(
    fc.property(fc.array(anyPage, { minLength: 1, maxLength: 6 }), (pages) => expectRoundTrip(fumenOf(pages))),
    { numRuns: 400 },
  );
});

test.each(['https://fumen.zui.jp/?v115@vhAVQJ', 'https://example.org/#?d=v115%40vhAVQJ&x=1', ' m115@vh\nAV?QJ\n'])(
  '%j holds a fumen',
  (text) => {
    expect(importFumen(text).text).toMatch(/place T north 4 0$/);
  },
);

test.each([
  'https://fumen.zui.jp/?D115@vhAVQJ',
  '`v115@vhAVQJ`',
  '```\nv115@vhAVQJ\n```',
  'Try v115@vhAVQJ and see what you think.',
  'Is it v115@vhAVQJ? I hope so',
  'It is v115@vhAVQJ. Or is it',
  '이 셋업 v115@vhAVQJ를 보세요',
  '[v115@vhAVQJ](https://fumen.zui.jp/?v115@vhAVQJ)',
])('%j holds one page', (text) => {
  expect(importFumen(text)).toEqual({ text: 'rules guideline\n\n// page 1\nplace T north 4 0', warnings: [] });
});

const SURROUNDINGS = [
  (fumen: string) => fumen.replaceAll('+', ' '),
  (fumen: string) => `https://example.org/?d=${fumen.replaceAll('+', '%20')}&x=1`,
  (fumen: string) => `See ${fumen} for the way to do it, I think.`,
  (fumen: string) => `${fumen.replaceAll('+', ' ')} is good`,
  (fumen: string) => fumen.replace(/.{20}/g, '$&\n'),
];

test('a + that became a space, a wrapped line and a sentence round it change nothing', () => {
  const fumens = fc
    .sample(fc.array(fc.string({ unit: fc.constantFrom(...'abcxyz 019'), maxLength: 20 }), { minLength: 1 }), 200)
    .map((comments) => fumenOf(comments.map((comment) => ({ comment }))))
    .filter((fumen) => fumen.includes('+'));
  expect(fumens.length).toBeGreaterThan(20);
  for (const fumen of fumens)
    for (const surround of SURROUNDINGS) expect(importFumen(surround(fumen))).toEqual(importFumen(fumen));
});

test('an export that is too long to import says so', () => {
  const { text, warnings } = exportFumen(documentOf(`rules pivot\n${'board |X.X.X.X.X.|\nboard\n'.repeat(2500)}`));
  expect(warnings.map(inEnglish)).toEqual([expect.stringMatching(/imports at most 100000/)]);
  expect(inEnglish(importFumen(text).message)).toMatch(/longer than the limit/);
});

test('a fumen that is cut between two pages is warned of', () => {
  expect(importFumen(fumenOf([{ operation: T }, {}, {}]).slice(0, -3)).warnings.map(inEnglish)).toEqual([
    expect.stringMatching(/more pages than the 2/),
  ]);
});

test('v110 is read', () => {
  // An unchanged field of 220 cells, then a locked T, facing north at (4, 0).
  expect(importFumen('v110@7eAVeI').text).toMatch(/place T north 4 0$/);
});

test.each([
  ['hello', /no fumen here/],
  ['v115@vhAVQ', /cut short/],
  ['v115@', /no pages/],
  ['v115@vhA*VQJ', /"\*", its character 9/],
  ['v115@vhAVQJ…', /"…", its character 12/],
  ['v115@vhA\u001b[0mVQJ', /colour codes/],
  ['`v115@vhAVQJ` or `v115@vhAAgH`', /several fumens/],
  ['v115@vhAVQJ v115@vhAVQJ', /several fumens/],
  [`v115@${'A'.repeat(100_000)}`, /longer than the limit/],
])('broken text %# is refused', (text, error) => {
  expect(inEnglish(importFumen(text).message)).toMatch(error);
});

test('a played game exports a page for each lock and one for a moved piece, and says what is left out', () => {
  const text = 'rules pivot\nqueue IOT\ncw, left max, drop  # well\ndrop\nfall max';
  const { text: fumen, warnings } = exportFumen(documentOf(text));
  expect(pictures(fumen).map(([picture, comment]) => [picture.split('\n').slice(0, -1).join('/'), comment])).toEqual([
    ['I_________/I_________/I_________/I_________', 'well'],
    ['I_________/I_________/I___OO____/I___OO____', ''],
    ['I____T____/I___TTT___/I___OO____/I___OO____', ''],
  ]);
  expect(warnings.map(inEnglish)).toEqual(['A fumen has no place for the queue or the moves before each lock.']);
  expect(decoder.decode(exportFumen(documentOf(writeLog(played(text)), 'log')).text)).toHaveLength(3);
});

test.each([
  ['rules pivot place I east 0 22', /above fumen's 23 rows/],
  [`rules pivot # ${'긴'.repeat(1000)}`, /comment is too long/],
  ['rules pivot # #Q=nonsense', /reads as a quiz/],
])('what does not fit is warned of (%#)', (text, warning) => {
  expect(exportFumen(documentOf(text)).warnings.map(inEnglish)).toEqual([expect.stringMatching(warning)]);
});

test('a judge’s game cannot be exported', () => {
  expect(inEnglish(exportFumen(documentOf('1 1 1')).message)).toMatch(/tetromino games/);
});

if (PUBLIC_FUMENS.length > 0) {
  test.each(PUBLIC_FUMENS)('a public fumen from %s (%s), number %#', (_, tags, fumen) => {
    if (tags.includes('FAILS')) expect(inEnglish(importFumen(fumen).message)).toMatch(/broken|no fumen/);
    else {
      expectRoundTrip(fumen);
      for (const surround of SURROUNDINGS) expect(importFumen(surround(fumen))).toEqual(importFumen(fumen));
    }
  });
}
