import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '../../../engine/core/messages/say';
import { statementViewAt } from '../../../engine/game/play/statement-view';
import { fitted, fittedWithoutTrays, folded } from '../../../engine/game/view/fold';
import { heightOf, offsetOfRow, rowAtOffset, shownRows } from '../../../engine/game/view/scene';
import { sceneLines } from '../../../engine/game/view/text';
import { documentOf, gameText } from '../../support/games';

function lastScene(text: string) {
  const document = documentOf(text);
  return statementViewAt({ document, index: document.entries.length - 1 }).scene;
}

test('text folds the rows between the stack and the piece, and says how many they are', () => {
  const scene = lastScene('rules guideline board |XXX...XXXX| |XXXX.XXXXX| queue STZ hold');
  expect(sceneLines(fittedWithoutTrays(scene), inEnglish).join('\n')).toBe(`
 21 : : : : T@: : : : :
 20 : : : T@T@T@: : : :
    ~~ 16 empty rows ~~
  3 . . . . . . . . . .
  2 . . . . t . . . . .
  1 X X X t t t X X X X
  0 X X X X . X X X X X
    0 1 2 3 4 5 6 7 8 9

Score 0  Tiles 16  Lines 0  Level 1  Next Z  Hold S`);
});

test('a field that is nearly full, and the judge’s boards, are drawn whole', () => {
  for (const text of ['rules guideline garbage 17 0 queue T', '1 1 1'])
    expect(fitted(lastScene(text)).grids.filter(({ folds }) => folds)).toEqual([]);
});

test('no tile or mark is folded away, every row is shown or counted, and a drawn row can be found again', () => {
  fc.assert(
    fc.property(gameText, fc.integer({ min: 0, max: 24 }), (text, height) => {
      const { grids, tiles, marks } = folded(lastScene(text), height);
      for (const grid of grids.filter(({ upward }) => upward)) {
        const rows = shownRows(grid);
        const used = [...tiles, ...marks]
          .filter((item) => item.grid === grid.name)
          .map((item) => Math.floor(item.row ?? item.line));
        expect(rows).toEqual(expect.arrayContaining(used.filter((row) => row >= 0 && row < grid.rows)));
        expect((grid.folds ?? []).reduce((sum, { count }) => sum + count, rows.length)).toBe(grid.rows);
        expect(heightOf(grid)).toBeGreaterThanOrEqual(Math.min(height, grid.rows));
        expect(rows.map((row) => rowAtOffset(grid, offsetOfRow(grid, row)))).toEqual(rows);
      }
    }),
  );
});
