import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { inEnglish } from '../../../engine/core/messages/say';
import { gameView } from '../../../engine/editor/panel/game-view';
import { layoutOfBoard } from '../../../engine/editor/panel/layout';
import { entryThatPlaced, shownAt } from '../../../engine/editor/panel/shown';
import { drawingOf } from '../../../engine/game/view/drawing';
import { legendOf } from '../../../engine/game/view/legend';
import { shownRows } from '../../../engine/game/view/scene';
import { CELL } from '../../../engine/game/view/shape';
import { documentOf, played } from '../../support/games';

const document = documentOf('2 0 0\nexpect score 5\n2 0 2\n2 0 1');
const viewOf = (game, index: number) => gameView({ document: game, index }, { file: 'a.mino' });

test('the scrubber marks clears, overflows and failed expectations', () => {
  expect(viewOf(document, -1)).toMatchObject({
    title: { id: 'scene.start' },
    count: 4,
    marks: [
      { kind: 'cleared', index: 2 },
      { kind: 'overflowed', index: 3 },
      { kind: 'failed', index: 1 },
    ],
  });
});

test('on a long game, marks that would run together are left out, but no failure is', () => {
  const long = documentOf(`${'2 0 0\n2 0 2\n'.repeat(5000)}expect score 0`);
  expect(viewOf(long, 99).marks).toEqual([{ kind: 'failed', index: 10_000 }]);
  expect(JSON.stringify(viewOf(long, 99)).length).toBeLessThan(10_000);
});

test('a tile in a phase is traced from where it is in that phase', () => {
  const { events } = shownAt({ document, index: 2 }, 2);
  const origin = (column: number) => entryThatPlaced({ document, index: 2, events }, { grid: 'green', column, row: 5 });
  expect([origin(0), origin(3)]).toEqual([0, 2]);
});

test('a log cannot be played into', () => {
  expect(viewOf(documentOf(writeLog(played('1 1 1')), 'log'), 0)).toMatchObject({
    where: { args: { line: 2 } },
    controls: undefined,
  });
});

test('a frame is drawn only round the tiles that go, and the legend has only the signs that are there', () => {
  const [full, after] = [2, 3].map((phase) => shownAt({ document, index: 2 }, phase).scene);
  const cleared = (scene) =>
    drawingOf(scene, inEnglish).shapes.filter(({ attributes }) => attributes.class === 'mark cleared');
  expect([full, after].map((scene) => cleared(scene).map(({ tag }) => tag))).toEqual([['rect'], ['path']]);
  expect(legendOf(full).map(({ label }) => inEnglish(label))).toEqual(['cleared', 'light zone']);
});

test.each([
  ['1 1 1', 260, 'below'],
  ['1 1 1', 470, 'corner'],
  ['1 1 1', 970, 'beside'],
  ['rules guideline', 260, 'below'],
  ['rules guideline queue TI', 470, 'below'],
  ['rules guideline queue TI', 600, 'beside'],
])('%s in %d pixels has its words %s, and cells that can be seen', (text, width, words) => {
  const layout = layoutOfBoard({ width, height: 560 }, drawingOf(viewOf(documentOf(text), -1).scene, inEnglish));
  expect(layout.words).toBe(words);
  expect(layout.scale * CELL).toBeGreaterThanOrEqual(14);
});

test.each(['opener', 'perfect-clear', 'reach', 't-spin-double', 't-spin-triple', 'wall-push'])(
  'every step and phase of %s is drawn folded, at one size, with all the places that its piece can rest in',
  (name) => {
    const game = documentOf(readFileSync(`examples/${name}.mino`, 'utf8'));
    const views = game.entries.flatMap((_, index) => [
      viewOf(game, index),
      ...viewOf(game, index).phases.map((_, phase) => gameView({ document: game, index }, { file: name, phase })),
    ]);
    expect(new Set(views.map(({ scene }) => JSON.stringify(drawingOf(scene, inEnglish).box))).size).toBe(1);
    for (const { scene, rests = [] } of views) {
      const rows = shownRows(scene.grids[0]);
      expect(rows.length).toBeLessThan(15);
      expect(rows).toEqual(expect.arrayContaining(rests.flatMap(({ tiles }) => tiles.map(({ row }) => row))));
    }
  },
);

const TRIPLE = 'board |XX........| |X.........| |X.XXXXXXXX| |X..XXXXXXX| |X.XXXXXXXX|';

test.each([
  [`rules nes ${TRIPLE} queue O`, 1, 0, 'The O piece does not fit here.', 0],
  [`rules nes ${TRIPLE} queue T`, 6, 9, 'The T piece would have nothing to rest on here.', 0],
  [
    `rules nes ${TRIPLE} queue T`,
    1,
    0,
    'The T piece fits here, but no moves get it here under the nes rules. The guideline and srs-plus rules have a way.',
    4,
  ],
])('a cell that the piece cannot rest on has a reason: %#', (text, column, row, words, count) => {
  const game = documentOf(text);
  const state = game.stateAfter(game.entries.length - 1);
  const { reason, cells } = game.rules.presenter.finder.whyNoRest(state, { grid: 'board', column, row });
  expect([inEnglish(reason), cells.length]).toEqual([words, count]);
});
