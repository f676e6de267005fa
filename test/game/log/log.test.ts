import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play, readLog, writeLog } from '../../../engine/index';
import { RULE_NAMES, findRules } from '../../../engine/game/rules/registry';
import { Projector } from '../../../engine/game/timeline/projector';
import { gameText, played, stateOf } from '../../support/games';
import { logJsonSchema } from './json-schema';

const LOG = writeLog(played('1 1 1, 2 3 0, 3 2 2, 3 2 3'));
const problems = (text: string) =>
  readLog(text).problems.map(({ line, severity, message }) => `${line} ${severity} ${message}`);
const withLines = (change: (lines: string[]) => string[]) => change(LOG.split('\n')).join('\n');
const isValid = new Ajv({ strictTuples: false }).compile(logJsonSchema());

test('a log is a header, a line a step, and a seal', () => {
  expect(writeLog(played('1 1 1'))).toBe(
    '{"format":"mino-log","version":1,"rules":"boj-20061"}\n' +
      '{"command":{"type":"block","t":1,"x":1,"y":1},"events":[{"type":"landed","board":"green","cells":[[5,1]]},{"type":"landed","board":"blue","cells":[[1,5]]}]}\n' +
      '{"end":{"steps":1,"score":0,"tiles":2,"green":["....","....","....","....","....",".X.."],"blue":["......",".....X","......","......"]}}\n',
  );
});

test('a log fits the schema, reads back whole, and its events alone rebuild every state', () => {
  fc.assert(
    fc.property(gameText, (text) => {
      const game = played(text);
      const log = writeLog(game);
      const lines = log
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      expect(lines.filter((line) => !isValid(line))).toEqual([]);
      expect([readLog(log).problems, writeLog(readLog(log).game)]).toEqual([[], log]);

      const rules = findRules(lines[0].rules)!;
      const projector = new Projector({ ...rules, decide: undefined! }, 7);
      lines.slice(1, -1).forEach(({ events }, index) => {
        projector.append(events);
        expect({ rules: rules.name, ...rules.summarize(projector.state()) }).toEqual(game.stateAt(index + 1));
      });
    }),
    { numRuns: 50 },
  );
});

test('the published schema is the reader’s, and refuses what the reader does', async () => {
  await expect(`${JSON.stringify(logJsonSchema(), null, 2)}\n`).toMatchFileSnapshot('../../../docs/log.schema.json');
  expect(isValid(JSON.parse(LOG.split('\n')[1].replace('[5,1]', '[6,1]')))).toBe(false);
});

describe.each(RULE_NAMES)('the frozen version 1 files of %s', (rules) => {
  const [source, log] = ['mino', 'mino.jsonl'].map((suffix) =>
    readFileSync(`test/fixtures/v1/${rules}.${suffix}`, 'utf8'),
  );
  test('still open, and still give the same bytes', () => {
    expect(readLog(log).problems).toEqual([]);
    expect(readLog(log).game.stateAt()).toEqual(stateOf(source));
    expect(writeLog(played(source))).toBe(log);
  });
});

describe.each(['wide', 'odd'])('the frozen version 2 files of %s', (name) => {
  const readFile = (path: string) => readFileSync(`test/fixtures/v2/${path}`, 'utf8');
  const log = readFile(`${name}.mino.jsonl`);
  test('open without their rules file, fit the schema, and still give the same bytes', () => {
    const { game, problems } = play(readFile(`${name}.mino`), { readFile });
    expect([problems, readLog(log).problems]).toEqual([[], []]);
    expect([writeLog(game), writeLog(readLog(log).game)]).toEqual([log, log]);
    expect(readLog(log).game.stateAt()).toEqual(game.stateAt());
    expect(log.split(/(?<=\n)/).filter((line) => !isValid(JSON.parse(line)))).toEqual([]);
  });
});

test.each([
  ['"width":12', '"width":400', /^1 error The rules in the header .* field.width is 400, but must be at most 40/],
  ['"row":-2', '"row":-30', /^1 error .* I would spawn outside the field/],
  ['"hold":"once"', '"held":"once"', /^1 error .* no key "held"/],
  ['"hold":"once"', `"hold":${'['.repeat(9999)}${']'.repeat(9999)}`, /^1 error .* hold is a list/],
  ['"hold":"once"', `"hold":"once"${' '.repeat(2 ** 18)}`, /^1 error .* limit of 256 KiB/],
  ['"name":"wide.rules.json",', '', /^1 error The header is damaged: name is missing/],
  ['"piece":"T"', '"piece":"Q"', /^3 error .* events.1.piece is "Q"/],
  ['"centre-left"', '"centre-right"', /^3 failure Step 2 does not follow the wide.rules.json rules/],
])('rules in a log are checked as a file’s are, and its steps by them: %s', (from, to, message) => {
  const log = readFileSync('test/fixtures/v2/wide.mino.jsonl', 'utf8');
  expect(problems(log.replace(from, to))).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['no seal', withLines((lines) => lines.slice(0, 5)), /^5 failure .* no seal.* 4 whole steps/],
  ['a torn last line', LOG.slice(0, LOG.indexOf('"t":3')), /^4 failure The last line is cut short.* 2 whole steps/],
  [
    'a torn line before the end',
    withLines((lines) => lines.with(2, lines[2].slice(0, 30))),
    /^3 error This line is not one JSON value/,
  ],
  [
    'a merge marker',
    withLines((lines) => lines.toSpliced(2, 0, '<<<<<<< HEAD')),
    /^3 error This is a merge conflict marker/,
  ],
  ['a line removed', withLines((lines) => lines.toSpliced(1, 1)), /^2 failure Step 1 does not follow/],
  [
    'the last step removed',
    withLines((lines) => lines.toSpliced(4, 1)),
    /^5 failure The seal has "steps" 4, but the lines above give 3/,
  ],
  ['a line doubled', withLines((lines) => lines.toSpliced(1, 0, lines[1])), /^3 failure Step 2 does not follow/],
  ['a line after the seal', LOG + LOG, /^7 error This line comes after the seal/],
  ['a wrong type', LOG.replace('"x":3', '"x":"3"'), /^3 error .* command\.x is "3", but must be number/],
  ['a value out of range', LOG.replace('[5,1]', '[9,1]'), /^2 error .* events\.0\.cells\.0\.0 is 9, but must be <=5/],
  ['an unknown event', LOG.replace('cleared', 'exploded'), /^5 error .* events\.2\.type is "exploded"/],
  ['an unknown field', LOG.replace('"points":1', '"points":1,"time":3'), /^5 error .* events\.2\.time is not a field/],
  [
    'a wrong seal',
    LOG.replace('"score":1', '"score":2'),
    /^6 failure The seal has "score" 2, but the lines above give 1/,
  ],
  ['a newer version', LOG.replace('"version":1', '"version":3'), /^1 error This log has version 3/],
  ['unknown rules', LOG.replace('boj-20061', 'tetris'), /^1 error .* rules is "tetris"/],
  ['no header', withLines((lines) => lines.slice(1)), /^1 error This is not a Mino log/],
  ['nothing', '', /^1 error This log is empty/],
])('%s is found at its line', (_, text, message) => {
  expect(problems(text)).toEqual([expect.stringMatching(message)]);
});

test('a log cut at any byte fails, and gives its whole steps', () => {
  for (let length = 0; length < LOG.trimEnd().length; length++) {
    const cut = LOG.slice(0, length);
    const { game, problems } = readLog(cut);
    expect(problems).toHaveLength(1);
    expect(game.length).toBe(
      cut.split('\n').filter((line) => line.startsWith('{"command"') && LOG.includes(`${line}\n`)).length,
    );
  }
});
