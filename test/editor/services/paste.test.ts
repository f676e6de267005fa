import { encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { inEnglish } from '../../../engine/core/messages/say';
import { pastedFumen } from '../../../engine/editor/services/paste';
import { documentOf, withCursor } from '../../support/games';

test('a pasted fumen becomes statements, unless it is in a comment or is other text', () => {
  const paste = (marked: string, pasted = 'v115@vhAVQJ') =>
    pastedFumen(withCursor(marked).document, withCursor(marked).position, pasted)?.text;
  expect(paste('‸')).toBe('rules guideline\n\n// page 1\nplace T north 4 0');
  expect(paste('rules pivot\nplace O north 4 0\n‸')).toBe('// page 1\nboard\nplace T north 4 0');
  expect(paste('rules pivot\n‸queue T')).toBe('// page 1\nplace T north 4 0');
  expect(paste('rules boj-20061\n‸')).toBeUndefined();
  expect([paste('# from ‸'), paste('1 1 1\n‸'), paste('‸', 'see v115@vhAVQJ')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  'v115@vhA\nVQJ',
  'example.org/fumen/?v115@vhA\nVQJ',
  'v115@vh \r\n  AVQJ\r\n',
  '```\nv115@vhA\nVQJ\n```',
  'https://example.org/?d=v115%40vhA\nVQJ&x=1',
])('the wrapped fumen %j is pasted as statements', (pasted) => {
  const { document, position } = withCursor('rules pivot\n‸');
  expect(pastedFumen(document, position, pasted).text).toBe('// page 1\nplace T north 4 0');
});

test.each(['v115@vhAVQJ\ndrop', 'v115@vhAVQJ is good', 'v115@vhAVQJ\nplace O north 0 0'])(
  '%j is more than a fumen, and is pasted as it is',
  (pasted) => {
    const { document, position } = withCursor('rules pivot\n‸');
    expect(pastedFumen(document, position, pasted)).toBeUndefined();
  },
);

test.each(['pivot', 'nes'])('a quiz that needs a hold is pasted under %s without errors', (rules) => {
  const { document, position } = withCursor(`rules ${rules}\n‸`);
  const quiz = encoder.encode([{ comment: '#Q=[](O)T', operation: { type: 'T', rotation: 'spawn', x: 4, y: 0 } }]);
  const { text, warnings } = pastedFumen(document, position, quiz);
  expect([documentOf(`rules ${rules}\n${text}`).diagnostics, warnings.map(inEnglish)]).toEqual([
    [],
    [expect.stringContaining(`The ${rules} rules have no hold`)],
  ]);
});

test('a fumen that is too tall for the rules is not pasted', () => {
  const { document, position } = withCursor('rules nes\n‸');
  const tall = encoder.encode([{}, { field: Field.create('X_________'.repeat(23)) }]);
  expect(inEnglish(pastedFumen(document, position, tall).message)).toMatch(/^Page 2 does not fit these rules/);
});

test.each([
  ['rules pivot queue I\n‸', /piece is in play/],
  ['rules pivot\nqueue T\n‸drop', /piece is in play/],
  ['‸rules pivot', /above the rules/],
  ['‸\n# note\nrules pivot', /above the rules/],
])('a fumen is not pasted at %j', (marked, error) => {
  const { document, position } = withCursor(marked);
  expect(inEnglish(pastedFumen(document, position, 'v115@vhAVQJ').message)).toMatch(error);
});
