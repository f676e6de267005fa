import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../../engine/index';
import { formatText } from '../../../engine/game/language/format';
import { DEFAULT_RULES } from '../../../engine/game/rules/registry';
import { gameText } from '../../support/games';

const format = (text: string) => formatText(text, DEFAULT_RULES);

test.each([
  [
    '\n RULES  Pivot\n\n\nqueue tio LEFT  2 cw#A, b\nboard\n  |xx__t_____| // 행\n\n',
    'rules pivot\n\nqueue TIO, left 2, cw  #A, b\nboard\n|XX..T.....|  // 행\n',
  ],
  ['2 1,1,1\t2 3 0\r\nEXPECT Score 0', '2, 1 1 1, 2 3 0\r\nexpect score 0\r\n'],
  ['1  1 1\n  OOPS   1\n', '1 1 1\n  OOPS   1\n'],
  ['', ''],
])('%j', (text, formatted) => {
  expect(format(text)).toBe(formatted);
});

test('formatting keeps the meaning, and twice is as once', () => {
  fc.assert(
    fc.property(
      gameText,
      fc.infiniteStream(fc.constantFrom(' ', ', ', '\n', '\t\n\n\n', ' # Note, X\n')),
      (text, gaps) => {
        const messy = text.toUpperCase().replaceAll('\n', () => gaps.next().value);
        const formatted = format(messy);
        expect(parse(formatted)).toEqual(parse(text));
        expect(formatted.split('# Note, X')).toHaveLength(messy.split('# Note, X').length);
        expect(format(formatted)).toBe(formatted);
      },
    ),
  );
});
