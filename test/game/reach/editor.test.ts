import { describe, expect, test } from 'vitest';
import { GameSubject } from '../../../engine/editor/debug/game-subject';
import { Stepper } from '../../../engine/editor/debug/stepper';
import { inEnglish } from '../../../engine/core/messages/say';
import { middleOf, nextSpin, restBeside, restTurned, restUnder, restViewsAt } from '../../../engine/editor/panel/rests';
import { completionsAt } from '../../../engine/editor/services/completion';
import { hoverAt } from '../../../engine/editor/services/hover';
import { rewritingsIn } from '../../../engine/editor/services/rewrite';
import { formatText } from '../../../engine/game/language/format';
import { DEFAULT_RULES } from '../../../engine/game/rules/registry';
import { detailLines } from '../../../engine/game/view/details';
import { THEMES } from '../../../engine/game/view/palette';
import { fileOf, panelWith } from '../../editor/panel/host';
import { documentOf, stateOf, withCursor } from '../../support/games';

const DOUBLE = 'rules guideline\nboard |XXXX......| |XXX...XXXX| |XXXX.XXXXX|\nqueue TI\n';
const TRIPLE = 'board |XX........| |X.........| |X.XXXXXXXX| |X..XXXXXXX| |X.XXXXXXXX|\nqueue T\n';

test('it is completed and formatted as "place" is', () => {
  const labels = (marked: string) => {
    const { document, position } = withCursor(marked);
    return completionsAt(document, position, inEnglish).map(({ label }) => label);
  };
  expect(labels('rules nes\n‸')).toContain('reach');
  expect(labels('rules nes\nreach T ‸')).toEqual(['north', 'east', 'south', 'west']);
  expect(formatText('rules nes\nqueue t  REACH t,North 4  0', DEFAULT_RULES)).toBe(
    'rules nes\nqueue T, reach T north 4 0\n',
  );
});

test('the hover and the phases have each move, and each offset that was tried', async () => {
  const file = fileOf('a.mino', `rules guideline\n${TRIPLE}reach T east 1 1`);
  const { html } = hoverAt(file.document.read(), { line: 3, column: 2 }, THEMES.light, inEnglish)!;
  expect(html).toMatch(/17 down.*2 left.*kicked by \(-1, -2\).*T-spin.*offset \(0, -2\) hit/);
  const { goTo, view } = panelWith();
  goTo(file, 3);
  const { phases, scene } = await view();
  expect(phases.map(inEnglish).join()).toBe(
    'before,moved,moved,try 1,try 2,try 3,try 4,kicked,locked,spun,cleared,after',
  );
  expect(scene.marks.map(({ kind }) => kind)).not.toContain('tried');
});

test('the debugger steps into each move', () => {
  const stepper = new Stepper(new GameSubject(documentOf(`rules guideline\n${TRIPLE}reach T east 1 1`)));
  stepper.seek(1);
  const poses = Array.from(
    { length: 3 },
    () => (stepper.stepInto(), stepper.subject.pausedAt(stepper.index, stepper.events).state.active),
  );
  expect(poses).toMatchObject([
    { facing: 'north', x: 4, y: 3 },
    { facing: 'north', x: 2, y: 3 },
    { facing: 'east', x: 1, y: 1 },
  ]);
});

describe('where there is no way', () => {
  const TEXT = `rules nes\n${TRIPLE}fall, reach T east 1 1, fall`;

  test('the problem has a picture, and a fix to the nearest place', () => {
    const [diagnostic] = documentOf(TEXT).diagnostics;
    expect(diagnostic.fix!.text).toBe('reach T north 2 3');
    expect(detailLines(diagnostic, inEnglish).slice(2, -2)).toEqual([
      '  4 X X T@. . . . . . .',
      '  3 X T@T@T@. . . . . .',
      '  2 X .?X X X X X X X X',
      '  1 X .?.?X X X X X X X',
      '  0 X .?X X X X X X X X',
    ]);
  });

  test('the hover and the panel show the picture while the cursor is on the statement', async () => {
    const file = fileOf('a.mino', TEXT);
    const { controller, view } = panelWith();
    const shown = [];
    for (const column of [0, 8, 26]) {
      controller.follow(file, { line: 3, column }, true);
      const { title, scene, controls } = await view();
      shown.push([inEnglish(title), scene.marks.filter(({ kind }) => kind === 'wanted').length, Boolean(controls)]);
    }
    expect(shown).toEqual([
      ['fall', 0, true],
      ['reach T east 1 1', 4, false],
      ['fall', 0, true],
    ]);
    expect(hoverAt(file.document, { line: 3, column: 8 }, THEMES.light, inEnglish)!.html).toContain(
      'as near as it can',
    );
  });
});

describe('code actions', () => {
  /** The title of each action at the cursor, or on the whole text, and the text that it leaves. */
  function actionsOn(marked: string) {
    const { text, document, position } = marked.includes('‸')
      ? withCursor(marked)
      : { text: marked, document: documentOf(marked), position: undefined };
    const { line = 0, column = 0 } = position ?? {};
    const span = { line, column, endLine: position ? line : 99, endColumn: column };
    return rewritingsIn(document, span).map(({ title, edits }) => {
      const file = fileOf('a.mino', text);
      panelWith().type(file, edits);
      return [inEnglish(title), file.text];
    });
  }

  test('"place" becomes "reach", which becomes its moves, and the game stays the same', () => {
    expect(actionsOn(`${DOUBLE}pla‸ce T south 4 1  # slot`)).toEqual([
      ['Turn "place" into "reach"', `${DOUBLE}reach T south 4 1  # slot`],
    ]);
    const [[title, text]] = actionsOn(`${DOUBLE}reach T south 4 1‸, drop`);
    expect([title, text]).toEqual(['Turn "reach" into its moves', `${DOUBLE}cw, down max, cw, drop, drop`]);
    expect(stateOf(text)).toEqual(stateOf(`${DOUBLE}reach T south 4 1, drop`));
  });

  test('a piece that is not in play is queued, and among several a place with no way is left', () => {
    expect(actionsOn('rules nes\nplace O north 0 0\nplace I north 4 9\nplace I north 4 0')).toEqual([
      [
        'Turn 2 "place" statements into "reach"',
        'rules nes\nqueue O, reach O north 0 0\nplace I north 4 9\nqueue I, reach I north 4 0',
      ],
    ]);
    expect(actionsOn('rules nes\n‸place I north 4 9')[0][1]).toBe('rules nes\nqueue I, reach I north 4 9');
  });

  test.each([`${DOUBLE}‸cw, reach T south 4 1`, `${DOUBLE}reach T south 4 1\n‸`, '1 1‸ 1'])('%j has none', (marked) => {
    expect(actionsOn(marked)).toEqual([]);
  });
});

describe('pointing at the board', () => {
  const restsAfter = (text: string) => {
    const document = documentOf(text);
    return restViewsAt({ document, index: document.entries.length - 1 });
  };

  test.each(Array.from('IJLOSTZ'))('the pointer and the keys can each pick every place of %s', (piece) => {
    const rests = restsAfter(DOUBLE.replace('TI', piece));
    expect(rests.map((rest) => restUnder(rests, middleOf(rest)))).toEqual(rests);
    const picked = new Set([rests[0]]);
    for (const rest of picked) picked.add(restBeside(rests, rest, 1)!).add(restTurned(rests, rest, -1)!);
    expect(picked.size).toBe(rests.length);
  });

  test('the sky is no place, and S goes round the spins', () => {
    const rests = restsAfter(DOUBLE);
    expect(restUnder(rests, { column: 4, row: 10 })).toBeUndefined();
    const spins = new Set([nextSpin(rests, rests[0])!]);
    for (const rest of spins) spins.add(nextSpin(rests, rest)!);
    expect([...spins].map(({ statement, spin }) => `${statement}: ${spin}`)).toEqual([
      'reach T north 4 1: mini',
      'reach T east 4 1: mini',
      'reach T south 4 1: full',
      'reach T west 4 1: full',
    ]);
  });

  test('a place that is picked is written, unless the game has moved on', async () => {
    const file = fileOf('a.mino', DOUBLE);
    const { goTo, send, view } = panelWith();
    goTo(file, 3);
    expect((await view()).rests).toContainEqual(
      expect.objectContaining({ statement: 'reach T south 4 1', moves: ['cw', 'down max', 'cw', 'drop'] }),
    );
    for (const statement of ['reach T south 4 1', 'reach T south 4 1', 'drop']) await send('rest', { statement });
    expect(file.text).toBe(`${DOUBLE}reach T south 4 1`);
    await send('phase', { index: 1 });
    expect((await view()).rests).toBeUndefined();
  });
});
