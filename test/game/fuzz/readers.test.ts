import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, readLog, writeLog } from '../../../engine/index';
import { sayIn } from '../../../engine/core/messages/say';
import { statementViewAt } from '../../../engine/game/play/statement-view';
import { toSvg } from '../../../engine/game/view/svg';
import { documentOf, gameText, played } from '../../support/games';

// `npm run fuzz` runs for minutes, from a new seed each time. A failure prints its seed.
const isLong = process.env.MINO_FUZZ === 'long';
const effort = isLong ? { numRuns: Infinity, seed: Date.now(), interruptAfterTimeLimit: 120_000 } : { numRuns: 500 };
const timeout = 600_000;

const WORDS =
  'rules pivot guideline boj-19235 expect board green score hold next queue seed place left down max cw drop T IO east 0 1 2 3 -1 99999999999999999999 | |....| |XXXX.XXXXX| # // , { __proto__ \n \n \r'.split(
    ' ',
  );

function expectDrawable(text: string, kind: 'source' | 'log') {
  const document = documentOf(text, kind);
  expect(
    toSvg(statementViewAt({ document, index: document.entries.length - 1 }).scene, {
      theme: { ink: '#000' },
      title: '',
      say: sayIn('ko'),
    }),
  ).not.toMatch(/NaN|undefined/);
}

test('any text gives a game, and problems that lie inside it', { timeout }, () => {
  const soup = fc.array(
    fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...WORDS) }, fc.string({ unit: 'binary', maxLength: 4 })),
    { maxLength: 60, size: 'max' },
  );
  fc.assert(
    fc.property(fc.constantFrom('', 'rules guideline seed 1\n'), soup, (head, words) => {
      const text = head + words.join(' ');
      const lines = text.split(/\r\n?|\n/);
      for (const { line, column, message } of play(text).problems) {
        expect(column - 1).toBeLessThanOrEqual(lines[line - 1].length);
        expect(message).not.toMatch(/\p{Cc}/u);
      }
      expectDrawable(text, 'source');
    }),
    effort,
  );
});

const JUNK = [
  '0',
  '1',
  '2',
  '5',
  '9',
  '39',
  '-1',
  '1e99',
  '0.5',
  'null',
  '""',
  '[]',
  '{}',
  '"max"',
  '"I"',
  '"blue"',
  '"cleared"',
  '"hold"',
  '"__proto__"',
];

const damage = fc
  .tuple(fc.nat(5), fc.nat(), fc.nat(), fc.constantFrom(...JUNK))
  .map(([kind, a, b, junk]) => (log: string) => {
    const lines = log.trimEnd().split('\n');
    const [first, second] = [a % lines.length, b % lines.length];
    const tokens = [...log.matchAll(/"[^"]*"|-?\d+/g)];
    const token = tokens[a % tokens.length];
    if (kind === 0) return log.slice(0, a % log.length) + log.slice((a % log.length) + 1 + (b % 3));
    if (kind === 1) return lines.toSpliced(first, 1).join('\n');
    if (kind === 2) return lines.toSpliced(first, 0, lines[second]).join('\n');
    if (kind === 3) return lines.with(first, lines[second]).with(second, lines[first]).join('\n');
    return log.slice(0, token.index) + junk + log.slice(token.index + token[0].length);
  });

test('a changed log either fails at a line, or is itself a true record', { timeout }, () => {
  const parsed = (log: string) =>
    log
      .trim()
      .split(/\n+/)
      .map((line) => JSON.parse(line));
  fc.assert(
    fc.property(gameText, damage, (text, change) => {
      const changed = change(writeLog(played(text)));
      const { game, problems } = readLog(changed);
      expectDrawable(changed, 'log');
      if (problems.length > 0) return void expect(problems[0].line).toBeLessThanOrEqual(changed.split('\n').length);
      const again = played(`rules ${game.rules}`);
      for (const { command } of parsed(changed).slice(1, -1)) again.append(command);
      expect(parsed(changed)).toEqual(parsed(writeLog(again)));
    }),
    effort,
  );
});
