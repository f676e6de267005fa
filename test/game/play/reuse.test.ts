import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { findRules } from '../../../engine/game/rules/registry';
import { loaderOn } from '../../../engine/editor/services/page-data';
import { randomDrops, seededRandom } from '../../../engine/checks/solution/random';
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

test.each([
  ['a comment', 'boj-20061', drops(1000), 0, ['# a note']],
  ['a deleted drop', 'boj-19235', drops(1000), 1, []],
  ['drops that score', 'boj-20061', drops(1000), 0, ['2 1 0', '2 1 2']],
  ['a slip of the pen', 'boj-20061', drops(1000), 0, ['1 0']],
  ['a soft drop, which loses a point', 'guideline', pairs(80), 1, ['queue OOOOO', 'down']],
  ['a comment above checks', 'guideline', pairs(80).map((pair) => `${pair}\nexpect tiles 0`), 0, ['# a note']],
])('after %s at the top, few steps are played again', (_, name, lines, removed, inserted) => {
  const { edit, afresh, decided } = opened(name, lines);
  const document = edit(0, removed, ...inserted).read();
  expect(decided()).toBeLessThan(200);
  expect(document.timeline.length).toBeGreaterThan(900);
  expect(outcome(document)).toEqual(outcome(afresh()));
});

test('nor are they when each edit comes before the last has been read', () => {
  const { edit, afresh, decided } = opened('boj-20061', drops(2000));
  edit(500, 0, '# one').read(100);
  edit(0, 0, '# two', '# three').read(10);
  const document = edit(1, 1).read();
  expect(decided()).toBeLessThan(200);
  expect(outcome(document)).toEqual(outcome(afresh()));
});

test('nor when an edit that ended the game is undone', () => {
  const { edit, afresh, decided } = opened('guideline', pairs(80));
  const { timeline } = edit(1, 0, 'garbage 20 0', 'garbage 20 0').read();
  expect(timeline.stateAt(3).over).toBe('top-out');
  edit(0, 0, '# why did it end?').read();
  const before = decided();
  const document = edit(2, 2).read();
  expect(decided() - before).toBeLessThan(200);
  expect(document.timeline.length).toBe(960);
  expect(outcome(document)).toEqual(outcome(afresh()));
});

test('nor under a rules file that a page carries', () => {
  const load = loaderOn({ rulesFile: { name: 'a.rules.json', text: '{ "extends": "guideline" }' } });
  const { lines, document } = editable(['rules "a.rules.json"', ...pairs(20)].join('\n'), 'source', undefined, load);
  const { events } = document.read().entries[200];
  lines.splice(1, 0, '# a note');
  document.edited(1);
  expect(document.read().entries[200].events).toBe(events);
});

test.each([
  ['below', (count: number) => 40 + count],
  ['above', () => 40],
])('lines that are typed one %s another make stretches long enough to move', (_, lineFor) => {
  const { edit, decided } = opened('boj-20061', drops(100));
  for (let count = 0; count < 400; count++) edit(lineFor(count), 0, '1 1 1').read();
  const before = decided();
  edit(0, 0, '# a note').read();
  expect(decided() - before).toBeLessThan(100);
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
  const distances = timeline.steps.map((_, index) => timeline.standingAt(index + 1).since.length);
  expect(Math.max(...distances)).toBe(48);
});

test('what a stretch was moved from is let go, though the file ends where a stretch does', async () => {
  const { document } = editable(drops(320).join('\n'));
  const firsts = [100, 319].map((index) => new WeakRef(document.read().entries[index]));
  for (let edits = 0; edits < 2; edits++) {
    document.edited(0);
    document.read();
  }
  // A WeakRef holds on until the turn that made it is over.
  await setImmediate();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect([document.entries.length, ...firsts.map((first) => first.deref())]).toEqual([320, undefined, undefined]);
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
