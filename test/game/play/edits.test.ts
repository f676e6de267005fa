import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../../engine/checks/shared/random';
import { randomDrops } from '../../../engine/checks/solution/random-drops';
import { findRules } from '../../../engine/game/rules/registry';
import { editable, outcome } from '../../support/editing';
import { documentOf } from '../../support/games';

const drops = (count: number) => randomDrops(seededRandom(3), count).map(({ t, x, y }) => `${t} ${x} ${y}`);

/** Five O pieces, which clear two lines. */
const PAIR_OF_LINES = ['left 4', 'left 2', 'left 1\nright 1', 'right 2', 'right 4'].map((move) => `${move}\ndrop`);
const pairs = (count: number) => Array(count).fill(['queue OOOOO', ...PAIR_OF_LINES].join('\n'));

/** A game that has been read, under rules that count what they decide from then on. */
function opened(name: string, lines: string[]) {
  const real = findRules(name)!;
  const decide = vi.fn(real.decide);
  const editing = editable(lines.join('\n'), 'source', { ...real, decide });
  editing.document.read();
  decide.mockClear();
  const edit = (line: number, removed: number, ...inserted: string[]) => {
    editing.lines.splice(line, removed, ...inserted);
    editing.document.edited(line);
    return editing.document;
  };
  const afresh = () => editable(editing.lines.join('\n'), 'source', real).document.read();
  return { edit, afresh, decided: () => decide.mock.calls.length };
}

test('an edit plays again only the lines from just above it, and only as far as they are asked for', () => {
  const { edit, afresh, decided } = opened('boj-20061', drops(1000));
  const document = edit(500, 1, '1 1 1').read(40);
  expect([document.hasRead(500), decided()]).toEqual([true, 40]);
  expect(outcome(document.read())).toEqual(outcome(afresh()));
});

test('an `expect` far below is judged by the new score, and names the line that its step is on now', () => {
  const { edit } = opened('guideline', [...pairs(8), ...Array(40).fill('# no step'), 'expect score 0', '# the end']);
  const before = edit(0, 0).read().diagnostics[0];
  const after = edit(1, 0, 'down').read().diagnostics[0];
  expect(before.notes![0].text.args).toMatchObject({ line: 96, step: 96 });
  expect(after.notes![0].text.args).toMatchObject({ line: 97, step: 97 });
  expect([after.span.line, after.fix!.text]).toEqual([137, before.fix!.text.replace(/\d+/, (score) => score - 1)]);
});

test('an `expect` that held no longer does, once the score has moved', () => {
  const { score } = documentOf(['rules guideline', ...pairs(8)].join('\n')).timeline.stateAt(96);
  const { edit } = opened('guideline', [...pairs(8), `expect score ${score}`, ...pairs(8)]);
  const codes = (document) => document.read().diagnostics.map(({ code }) => code);
  expect([codes(edit(1, 0, 'down')), codes(edit(1, 1))]).toEqual([['expect'], []]);
});

test('the count is held to the drops that there are now', () => {
  const { edit } = opened('boj-20061', ['500', ...drops(500)]);
  expect(edit(1, 1).read().diagnostics).toMatchObject([{ code: 'count', fix: { text: '499' } }]);
});

test('a line that changed far below the first change is not taken for the old one', () => {
  const { lines, document } = editable(drops(400).join('\n'));
  document.read();
  lines[0] += ' # a note';
  lines[300] = 'oops';
  document.edited(0);
  expect(document.read().diagnostics).toMatchObject([{ span: { line: 300 } }]);
});

test('an error that lay past the limit is listed once those above it are mended', () => {
  const { edit } = opened('boj-20061', [...Array(101).fill('oops'), ...drops(200), '2 3 3', ...drops(200)]);
  expect(edit(0, 101).read().diagnostics).toMatchObject([{ code: 'block-outside', span: { line: 200 } }]);
});

test('other rules play every step again, though the boards are the same for a while', () => {
  const { edit, afresh } = opened('boj-20061', [...Array(100).fill('1 0 0'), ...drops(300)]);
  expect(outcome(edit(0, 0, 'rules boj-19235').read())).toEqual(outcome(afresh()));
});

test('no state lies farther from a checkpoint than in a game that was played', () => {
  const { edit } = opened('boj-20061', Array(200).fill(drops(30).join(', ')));
  const { timeline } = edit(0, 0, '1 1 1').read();
  const distances = timeline.steps.map((_, index) => timeline.positionAt(index + 1).since.length);
  expect(Math.max(...distances)).toBe(48);
});

const BOTH = ['', '# a note', 'oops', 'expect tiles 0', 'expect score 3', 'oops\n'.repeat(101)];

test.each([
  ['boj-20061', drops(300), ['1 0 0', '2 1 0, 2 1 2', '2 3 3', '300', 'expect green\n|....|', 'rules boj-19235']],
  ['guideline', pairs(25), ['down', 'left, right', 'left', 'board\n|..........|', 'expect board', 'rules srs-plus']],
])('after any edits, a long game of %s equals one opened afresh', (name, game, own) => {
  const reading = fc.constantFrom(0, 40, 150, Infinity);
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom(...BOTH, ...own), reading, fc.boolean());
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 8 }), (edits) => {
      const { lines, document } = editable([`rules ${name}`, ...game].join('\n'));
      document.read();
      for (const [at, removed, text, read, isUndone] of edits) {
        const [line, inserted] = [at % lines.length, text.split('\n')];
        const former = lines.splice(line, removed, ...inserted);
        document.edited(line);
        document.read(read);
        if (!isUndone) continue;
        lines.splice(line, inserted.length, ...former);
        document.edited(line);
      }
      expect(outcome(document.read())).toEqual(outcome(documentOf(lines.join('\n'))));
    }),
    { numRuns: 60 },
  );
});
