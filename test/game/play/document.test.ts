import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { parse, play } from '../../../engine/index';
import { Player, topOf } from '../../../engine/game/play/player';
import { DEFAULT_RULES } from '../../../engine/game/rules/registry';
import { LiveGame } from '../../../engine/editor/services/live-game';
import { editable, outcome } from '../../support/editing';
import { documentOf, gameText, played, withCursor } from '../../support/games';

test('after any edits, at any stage of reading, a document equals one opened afresh', () => {
  const insert = fc.constantFrom(
    '',
    '1 0 0',
    'drop',
    'oops',
    'expect score 1',
    'expect board',
    '|XXXX......|',
    'rules pivot',
    '7',
    '{',
  );
  const edit = fc.tuple(fc.nat(), fc.nat(3), insert, fc.nat(200));
  fc.assert(
    fc.property(gameText, fc.constantFrom('source', 'log'), fc.array(edit, { minLength: 1 }), (text, kind, edits) => {
      const { lines, document } = editable(kind === 'log' ? writeLog(played(text)) : text, kind);
      for (const [at, removed, inserted, read] of edits) {
        document.read(read);
        const line = at % lines.length;
        lines.splice(line, removed, inserted);
        document.edited(line);
      }
      expect(outcome(document.read())).toEqual(outcome(documentOf(lines.join('\n'), kind)));
    }),
    { numRuns: 200 },
  );
});

test('an edit rereads only the few lines above it', () => {
  const { reads, document } = editable('1 0 0\n'.repeat(20_000));
  document.read();
  reads.length = 0;
  document.edited(19_999);
  expect(document.read().timeline.length).toBe(20_000);
  expect(reads.length).toBeLessThanOrEqual(33);
});

test.each(['1 0 0\n', '# nothing\n'])('the board at the cursor does not wait for a million of %j', async (below) => {
  const { document } = editable(`1 1 1\n${below.repeat(1_000_000)}`);
  const live = new LiveGame(document, () => {});
  const { rules, isComplete } = await live.through(0);
  live.dispose();
  expect([isComplete, rules.summarize(document.stateAfter(0)).tiles]).toEqual([false, 2]);
});

test('a board is not known until its last row has been read', () => {
  const { document } = editable('rules pivot\nboard\n|X.........|\n|XX........|\nqueue T\ndrop');
  expect([3, 1, 1].map((lines) => document.read(lines).hasRead(1))).toEqual([false, false, true]);
});

test.each([
  ['‸# none yet\n1 1 1', -1],
  ['1 1 1\n‸\n1 2 2', 0],
  ['1 1 1\n‸   1 2 2', 1],
  ['1 1 1, ‸1 2 2, 1 3 3', 1],
  ['1 1 1, 1 2 2‸, 1 3 3', 1],
  ['1 1 1, 1 2 2  # no‸te', 1],
  ['1 1 1\nexpect green\n‸|.X..| 1 2 2', 1],
])('every offset has a statement: %j', (marked, index) => {
  const { document, position } = withCursor(marked);
  expect(document.indexAt(position.line, position.column)).toBe(index);
});

test('many failed checks do not hide an error', () => {
  expect(
    documentOf(`${'expect score 1\n'.repeat(150)}oops`)
      .diagnostics.slice(99)
      .map(({ code }) => code),
  ).toEqual(['expect', 'limit', 'unknown-word']);
});

test.each([
  ['oops\n'.repeat(5000), 101],
  [`oops\n\u0001\n${'oops\n'.repeat(50)}`, 2],
])('the parser, the player and the editor list the same problems (%#)', (text, count) => {
  const listed = (problems) => problems.map(({ code, line }) => [code, line]);
  const inEditor = listed(documentOf(text).diagnostics.map(({ code, span }) => ({ code, line: span.line + 1 })));
  expect(inEditor).toHaveLength(count);
  expect([listed(parse(text).problems), listed(play(text).problems)]).toEqual([inEditor, inEditor]);
});

test('a bookmark is a value: players that go on from it do not disturb each other', () => {
  const options = { checkpointInterval: 2, readsOn: false, emitsSteps: false };
  const fed = (player: Player, ...lines: string[]) => (
    lines.forEach((text, line) => player.feed(text, line, [])),
    player
  );
  const bookmark = fed(new Player(topOf('source', DEFAULT_RULES), options), '1 0 0', '1 0 1', '1 0 2').save();
  const scores = ['1 1 3', '1 1 0', '1 1 3'].map(
    (line) => fed(new Player(bookmark, options), line).outcome.state.score,
  );
  // Green's row is filled by the last lane, and only by that.
  expect(scores).toEqual([1, 0, 1]);
});
