import { expectationEdits } from '../../../engine/editor/panel/insert-expect';
import { exportFumen } from '../../../engine/game/fumen/export';
import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import { afterEach, expect, test, vi } from 'vitest';
import { spanOn } from '../../../engine/core/span';
import { importFumen } from '../../../engine/game/fumen/import';
import { inEnglish } from '../../../engine/core/messages/say';
import { PLAY_INTERVAL_MS } from '../../../engine/editor/panel/state';
import { anyPage, pictures, SOME_PUBLIC_FUMENS, T } from '../../game/fumen/support';
import { fileOf, panelWith } from './host';

const FUMEN = encoder.encode([
  { comment: 'look', field: Field.create('XXX___XXXX') },
  { comment: 'only words' },
  { comment: 'like so', operation: T, flags: { lock: false } },
  { comment: 'clear', operation: T },
  { comment: '' },
]);
const TEXT = importFumen(FUMEN).text;

function opened(text: string, at = '') {
  const [panel, file] = [panelWith(), fileOf('a.mino', text)];
  panel.goTo(file, text.slice(0, text.indexOf(at)).split('\n').length - 1);
  return { ...panel, file };
}

/** The field as tetris-fumen prints it, without the row under the floor. */
function drawn({ scene }) {
  const tiles = scene.tiles
    .filter(({ grid, row }) => grid === 'board' && row < 19)
    .filter(({ role }) => role !== 'ghost');
  const rows = Array.from({ length: Math.max(0, ...tiles.map(({ row }) => row + 1)) }, () => [...'__________']);
  for (const { row, column, paint } of tiles) rows[row][column] = paint;
  return rows.reverse().map((row) => row.join(''));
}

async function expectLeafing(fumen: string) {
  const { view, send } = opened(importFumen(fumen).text);
  const pages = pictures(fumen);
  for (const [index, [picture, comment]] of pages.entries()) {
    const shown = await view();
    // A quiz's next piece waits above these rows.
    const rows = picture
      .split('\n')
      .slice(-20, -1)
      .join('\n')
      .replace(/^(_{10}(\n|$))+/, '');
    expect([shown.page.number, shown.page.count, shown.page.comment, drawn(shown).join('\n')]).toEqual([
      index + 1,
      pages.length,
      comment,
      rows,
    ]);
    await send('step', { by: 1 });
  }
}

afterEach(() => vi.useRealTimers());

test('Next goes through the pages as tetris-fumen has them', async () => {
  await expectLeafing(FUMEN);
  await fc.assert(
    fc.asyncProperty(fc.array(anyPage, { minLength: 1, maxLength: 6 }), (pages) =>
      expectLeafing(encoder.encode(pages)),
    ),
    { numRuns: 60 },
  );
});

for (const [index, [source, , fumen]] of SOME_PUBLIC_FUMENS.entries())
  test(`so it does in public fumen ${index}, from ${source}`, { timeout: 300_000 }, () => expectLeafing(fumen));

test.each([
  ['rules', 1, 'board'],
  ['// page 2', 2, '// page 2'],
  ['# only words', 2, '// page 2'],
  ['# clear', 4, 'place T north 4 0'],
  ['place T', 4, 'place T north 4 0'],
  ['// page 5', 5, '// page 5'],
])('the cursor on %j shows page %i', async (at, number, title) => {
  const view = await opened(TEXT, at).view();
  expect([view.page.number, inEnglish(view.title)]).toEqual([number, title]);
});

test('a clearing page is shown before its clear, and its last phase after', async () => {
  const { view, send } = opened(TEXT, 'place T');
  const page = await view();
  expect(drawn(page)).toEqual(['____T_____', 'XXXTTTXXXX']);
  expect(page.scene.marks).toContainEqual({ kind: 'cleared', grid: 'board', axis: 'row', line: 0 });
  await send('phase', { index: page.phases.length - 1 });
  expect(drawn(await view())).toEqual(['____T_____']);
});

test.each([
  ['as it is written now', TEXT],
  ['as the first release wrote it', 'rules guideline\n// page 3, no lock\nboard |XXX...XXXX|\nplace T north 4 0'],
])('a page that does not lock scores nothing, %s', async (_, text) => {
  const { scene, story } = await opened(text, '// page 3').view();
  expect([scene.facts[0].value, story.map(({ text }) => inEnglish(text))]).toEqual([
    '0',
    ['T is shown, and does not lock'],
  ]);
});

test('the scrubber and Play go by pages, and move the cursor to the marker', async () => {
  const { view, send, file } = opened(TEXT);
  await send('seek', { index: 1 });
  expect([file.text.split('\n')[file.cursor.line], (await view()).marks]).toEqual([
    '// page 2',
    [{ kind: 'cleared', index: 3 }],
  ]);
  vi.useFakeTimers();
  await send('togglePlay');
  for (const number of [3, 4, 5, 5]) {
    expect(await view()).toMatchObject({ page: { number }, isPlaying: number < 5 });
    await vi.advanceTimersByTimeAsync(PLAY_INTERVAL_MS);
  }
});

test('it can go by statements instead, and the debugger always does', async () => {
  const { view, send, controller, file } = opened(TEXT, 'place T');
  await send('togglePages');
  expect([(await view()).page, drawn(await view())]).toMatchObject([{ number: 4, isByPages: false }, ['____T_____']]);
  await send('togglePages');
  expect(drawn(await view())).toHaveLength(2);
  controller.paused(file, { document: file.document, index: 1 });
  expect([drawn(await view()), (await view()).pause.isHere]).toEqual([['____T_____'], true]);
});

const QUIZ = 'v115@vhD1OYaAFLDmClcJSAVDEHBEooRBUoAVBvnTtCs/AA?A0KJTNYXAFLDmClcJSAVjiSAVG88A4c88AZifBAAgH';

test('keys never write while the panel moves by pages, and play on under the last comment once it does not', async () => {
  const { text } = importFumen(QUIZ);
  const { view, send, file, goTo } = opened(text);
  for (let page = 2; page <= 4; page++) await send('step', { by: 1 });
  await send('key', { code: 'ArrowLeft' });
  expect([file.text, (await view()).page.number, (await view()).controls]).toEqual([text, 4, undefined]);

  await send('togglePages');
  await send('key', { code: 'ArrowLeft' });
  expect(file.text).toBe(`${text}\nleft`);

  goTo(fileOf(file.name, text), 0);
  expect((await view()).page.isByPages).toBe(true);
});

test('Insert Board as Expect on a page’s marker pins the board after that page', async () => {
  const text = 'rules guideline\n// page 1\nplace I north 4 0\n// page 2\n# second\nplace O north 0 0';
  const { file, type } = opened(text);
  type(file, await expectationEdits({ file, position: { line: 3, column: 0 } }));
  expect(file.text).toBe(`${text}\nexpect board\n|OO........|\n|OO.IIII...|`);
});

test('a comment that reads as moves is the page’s comment under its marker, and is mentioned elsewhere', async () => {
  const { view, file } = opened('rules guideline\n// page 1\n# cw, drop\nplace I north 4 0\n# left, left');
  expect((await view()).page.comment).toBe('cw, drop');
  expect(exportFumen(file.document).warnings.map(inEnglish)).toEqual([expect.stringContaining('"left, left"')]);
});

test('an edit shows at once, and a file with no marker has no pages', async () => {
  const { view, type, file } = opened('rules guideline\n// page 1\n# a\nplace T north 4 0', '# a');
  await view();
  type(file, [{ span: spanOn(2, 3, 3), text: 'b' }]);
  expect((await view()).page.comment).toBe('ab');
  type(file, [{ span: spanOn(1, 0, 9), text: '' }]);
  expect((await view()).page).toBeUndefined();
});
