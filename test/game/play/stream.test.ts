import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameStream, readText } from '../../../engine/game/play/stream';
import { DEFAULT_RULES } from '../../../engine/game/rules/registry';
import { documentOf } from '../../support/games';

function streamed(chunks: string[], onPlayed?) {
  const stream = new GameStream({ defaultRules: DEFAULT_RULES, onPlayed });
  for (const chunk of chunks) stream.write(chunk);
  return stream.end();
}

// Some lines begin with another, and some are refused each time.
const JUDGE = ['1 0 0', '1 0 1', '1 0 10', '1 0 1 ', '1 0 1 1 2 2', '1 0', '2 3 3', '', 'expect green', '|X...|'];
const TETRIS = ['left', 'left 2', 'left 20', 'left # 왼', 'cw', 'drop', 'queue TI', 'board', '|X.........|', 'lef'];

test.each([
  ['rules boj-19235', JUDGE],
  ['rules guideline', TETRIS],
])('lines that repeat are played as the editor plays them, wherever the chunks end: %s', (head, kinds) => {
  const lines = fc.array(fc.constantFrom(...kinds, 'expect score 1'), { maxLength: 90, size: 'max' });
  fc.assert(
    fc.property(
      lines,
      fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'),
      fc.integer({ min: 1, max: 200 }),
      (rest, ending, size) => {
        const text = [head, ...rest].join(ending);
        const chunks = text.match(new RegExp(`.{1,${size}}`, 'gs'))!;
        const { entries, diagnostics, timeline } = documentOf(text);
        const heard = [];
        const outcome = {
          steps: timeline.length,
          state: timeline.stateAt(timeline.length),
          diagnostics: diagnostics.toSorted((a, b) => a.span.line - b.span.line),
        };
        for (const { steps, state, diagnostics } of [streamed(chunks), streamed(chunks, (one) => heard.push(one))])
          expect({ steps, state, diagnostics }).toEqual(outcome);
        const placed = (all) => all.flatMap(({ span, steps, events }) => (span ? { span, steps, events } : []));
        expect(placed(heard)).toEqual(placed(entries));
      },
    ),
  );
});

test('reading stops at the error past the limit, though the lines after it are known', () => {
  const { steps, diagnostics } = readText('1 0 0\n2 3 3\n'.repeat(150), { defaultRules: DEFAULT_RULES });
  expect([steps, diagnostics.length]).toEqual([101, 101]);
});

test('a game with more kinds of line than are remembered is played whole', () => {
  const moves = Array.from({ length: 1000 }, (_, at) => `left ${at + 1}\nright ${at + 1}\ndown ${at + 1}\n`).join('');
  const { steps, diagnostics } = readText(`rules guideline\nqueue T\n${moves}${moves}`, {
    defaultRules: DEFAULT_RULES,
  });
  expect([steps, diagnostics]).toEqual([6001, []]);
});
