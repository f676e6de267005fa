import { expect, test } from 'vitest';
import { rulesArgumentAt, rulesFileCompletions } from '../../../engine/editor/services/completion';

test('rules files are offered by their paths from the game, the nearest first', () => {
  const files = ['/w/shared/b.rules.json', '/w/games/more/c.rules.json', '/w/games/a.rules.json'];
  expect(rulesFileCompletions('/w/games/x.mino', files, undefined).map(({ label }) => label)).toEqual([
    '"a.rules.json"',
    '"more/c.rules.json"',
    '"../shared/b.rules.json"',
  ]);
});

test.each([
  ['rules ', 6, { from: 6, to: 6 }],
  ['rules ""', 7, { from: 6, to: 8 }],
  ['  Rules "my ru', 14, { from: 8, to: 14 }],
  ['rules nes queue T', 16, undefined],
  ['# rules ', 8, undefined],
])('in `%s` at column %d, a path replaces %j', (text, column, columns) => {
  expect(rulesArgumentAt(text, column)).toEqual(columns);
});
