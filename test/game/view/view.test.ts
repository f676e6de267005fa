import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { inEnglish } from '../../../engine/core/messages/say';
import { statementViewAt } from '../../../engine/game/play/statement-view';
import { drawingOf } from '../../../engine/game/view/drawing';
import { fittedWithoutTrays } from '../../../engine/game/view/fold';
import { THEMES } from '../../../engine/game/view/palette';
import { sceneSentences } from '../../../engine/game/view/speech';
import { toSvg } from '../../../engine/game/view/svg';
import { sceneLines } from '../../../engine/game/view/text';
import { documentOf, gameText } from '../../support/games';

function last(text: string) {
  const document = documentOf(text);
  return statementViewAt({ document, index: document.entries.length - 1 });
}

const marks = (scene, kind: string) =>
  scene.marks.filter((mark) => mark.kind === kind).map(({ column, row }) => [column, row]);
const labels = (text: string) =>
  last(text)
    .phases.map(({ label }) => inEnglish(label))
    .join(', ');

test('the judge’s boards are drawn as in the problem', () => {
  expect(sceneLines(last('1 1 1, 2 3 0').scene, inEnglish).join('\n')).toBe(`\
    0 1 2 3     0 1 2 3 4 5
  0 . . . .   0 : : . . . .
  1 . . . .   1 : : . . . X
  2 . . . .   2 : : . . . .
  3 X X . .   3 : : . . X*X*

    0 1 2 3
  0 : : : :
  1 : : : :
  2 . . . .
  3 . . . .
  4 X*X*. .
  5 . X . .

Score 0  Tiles 6`);
});

test.each([
  ['left max, left', /^ 20!T@T@T@:/m],
  ['right max, right', /^ 20 (: ){7}T@T@T@!/m],
  ['down max, down', /^ {4}0 1 2 3!4!5!6 7 8 9$/m],
])('after "%s", text shows the edge that was in the way', (moves, line) => {
  expect(sceneLines(last(`rules guideline queue T ${moves}`).scene, inEnglish).join('\n')).toMatch(line);
});

test('a field shows the active piece, its ghost and pivot, and the next five', () => {
  const { scene } = last('rules pivot queue TIOSZLJ');
  const cells = (role: string) =>
    scene.tiles.filter((tile) => tile.role === role).map(({ column, row }) => [column, row]);
  expect(cells('active')).toEqual([
    [4, 19],
    [5, 19],
    [5, 20],
    [6, 19],
  ]);
  expect(cells('ghost')).toEqual([
    [4, 0],
    [5, 0],
    [5, 1],
    [6, 0],
  ]);
  expect(marks(scene, 'pivot')).toEqual([[5, 19]]);
  expect(sceneSentences(scene).map(inEnglish)).toEqual([
    'Active T at (4, 19) (5, 19) (5, 20) (6, 19).',
    'board is empty.',
    'Next: I, O, S, Z and L.',
  ]);
});

test.each([
  ['1 1 1, 2 3 0, 3 2 2, 3 2 3', 'green row 4 cleared, +1'],
  ['2 0 0, 2 0 2, 2 0 1', 'blue columns 4 and 5 pushed out by the light zone'],
  ['rules pivot queue I cw left max cw', 'turned to face north, pushed 2 right by the wall'],
  ['rules pivot queue T left 5', 'left blocked by the wall'],
  ['rules pivot board |.....X....| queue T fall 19', 'fall blocked by the stack at (5, 0)'],
  ['rules guideline queue TI hold hold', 'hold blocked: it can be used once a piece'],
  ['rules guideline board |....XXXXXX| place I north 1 0', '+800 for a perfect clear'],
])('%s is told in words', (text, words) => {
  expect(last(text).happened.map(inEnglish)).toContain(words);
});

test('a turn is explained by each offset, and a spin by its corners', () => {
  const text = 'rules guideline board |.XXXXXXXXX| queue T down max, left max, cw';
  expect(last(text).details.map(inEnglish)).toEqual(['offset (0, 0) hit the stack at (1, 0)', 'offset (-1, 0) fitted']);
  expect(marks(last(text).phases[1].scene, 'obstacle')).toEqual([[1, 0]]);
  expect(last(`${text} drop`).details.map(inEnglish)).toEqual([
    'the T had 3 corners filled, (-1, 0) (-1, 2) (1, 0): only one front corner',
  ]);
});

test('a step has a phase for each phase and wave', () => {
  expect(labels('rules pivot queue I cw left max cw')).toBe('before, try 1, kicked');
  expect(labels('3 0 0, 3 2 0, 3 1 0')).toMatch(/^before, landed, green overflowed, green shifted/);
  expect(labels('rules boj-19235 1 2 0, 2 0 0, 1 0 1, 2 1 0, 2 0 2, 3 2 2, 3 1 3')).toMatch(
    /^before, landed, (\w+) cleared, \1 fell, \1 cleared/,
  );
});

test('a domino is drawn joined until it is cut', () => {
  const joins = (text: string) =>
    last(text)
      .scene.tiles.filter((tile) => tile.grid === 'green' && tile.joins)
      .map(({ joins }) => joins);
  expect(joins('rules boj-19235 3 0 0, 2 0 1')).toEqual(['down', 'right']);
  expect(joins('rules boj-19235 3 0 0, 2 0 1, 1 0 3')).toEqual([]);
});

test('text and SVG show as many tiles as the state has', () => {
  fc.assert(
    fc.property(gameText, (text) => {
      const { scene, state } = last(text);
      const { tiles } = documentOf(text).rules.summarize(state);
      const stack = { ...scene, tiles: scene.tiles.filter(({ role }) => role === 'stack'), facts: [] };
      expect(
        sceneLines(stack, inEnglish)
          .join('')
          .replace(/Next|Hold/g, '')
          .match(/[A-Z]/g) ?? [],
      ).toHaveLength(tiles);
      expect(
        drawingOf(scene, inEnglish).shapes.filter(({ attributes }) => attributes.class === 'tile stack'),
      ).toHaveLength(tiles);
    }),
  );
});

test('a title stays text in SVG', () => {
  const svg = toSvg(last('1 1 1').scene, { theme: THEMES.file, title: '</title><script>&\u0001', say: inEnglish });
  expect(XMLValidator.validate(svg)).toBe(true);
  expect(new XMLParser().parse(svg).svg.title).toBe('</title><script>&\ufffd');
});

test.each(['left', 'right'])('a picture encloses the cells that a rotation tried beyond the %s wall', (side) => {
  const { scene } = last(`rules pivot queue I cw ${side} max cw`);
  const svg = toSvg(fittedWithoutTrays(scene), { theme: THEMES.file, title: '', say: inEnglish });
  const { viewBox, rect } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(svg).svg;
  const [left, , width] = viewBox.split(' ').map(Number);
  const edges = rect.filter((each) => each.class === 'mark tried').flatMap(({ x, width }) => [+x, +x + +width]);
  expect(edges).toHaveLength(8);
  expect(edges.filter((x) => x < left || x > left + width)).toEqual([]);
});

test('a row number gives way to a cell that was tried beyond the wall', () => {
  const numbers = (text: string) =>
    drawingOf(last(text).scene, inEnglish).shapes.flatMap(({ key, text }) => (key.startsWith('y:') ? text : []));
  expect(numbers('rules pivot queue I cw left max')).toContain('19');
  expect(numbers('rules pivot queue I cw left max cw')).not.toContain('19');
});
