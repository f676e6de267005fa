import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readLog, writeLog } from '../../../engine/index';
import { folderWith } from '../../support/cli';
import { played } from '../../support/games';

const unpacked = (name: string) => gunzipSync(readFileSync(`test/fixtures/v1/corpus/${name}.gz`)).toString();
const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const JUDGE = ['landed', 'cleared', 'overflowed', 'shifted'];
const TETROMINO = [
  ...['queued', 'dealt', 'seeded', 'stacked', 'spawned queue', 'shifted', 'turned', 'blocked', 'locked', 'cleared'],
  ...['scored lines', 'ended block-out', 'ended lock-out'],
];
const BONUSES = ['spin', 'back-to-back', 'combo', 'perfect-clear'].map((reason) => `scored ${reason}`);

describe.each([
  ['boj-20061', JUDGE],
  ['boj-19235', [...JUDGE, 'fell']],
  ['pivot', TETROMINO],
  ['guideline', [...TETROMINO, ...BONUSES, 'held', 'spawned hold', 'spun full', 'spun mini', 'chained']],
])('the released corpus of %s', (rules, kinds) => {
  const games = jsonLines(unpacked(`${rules}.jsonl`));

  test('holds every event and every ending', () => {
    const events = games.flatMap(({ log }) => jsonLines(log)).flatMap((line) => line.events ?? []);
    const found = events.map(({ type, reason, spin, from }) => [type, reason ?? spin ?? from ?? []].flat().join(' '));
    expect(new Set(found)).toEqual(new Set(kinds));
  });

  test('gives the same bytes through the library', () => {
    for (const { source, log, json } of games) {
      const { game, problems } = readLog(log);
      expect([problems, writeLog(game), writeLog(played(source))]).toEqual([[], log, log]);
      expect([game, played(source)].map((each) => `${JSON.stringify(each.stateAt())}\n`)).toEqual([json, json]);
    }
  });

  test('gives the same bytes through the command', () => {
    const { mino, read } = folderWith(Object.fromEntries(games.map(({ source }, index) => [`${index}.mino`, source])));
    expect([mino('record .').status, mino('replay .').status]).toEqual([0, 0]);
    expect(games.map((_, index) => read(`${index}.mino.jsonl`))).toEqual(games.map(({ log }) => log));
    expect(mino('run --json 20.mino.jsonl').stdout).toBe(games[20].json);
  });
});

/** The words that have changed on purpose: which value is whose, and the lists of what there is. */
const REWORDED: [RegExp, string][] = [
  [/Expected (\w+) ([\w-]+), but it is /g, 'The file expects $1 $2, but the rules give '],
  [/pivot or guideline\./g, 'pivot, guideline, srs-plus or nes.'],
  [
    /(\\"|&quot;|")rules pivot\1 or \1rules guideline\1/g,
    '$1rules pivot$1, $1rules guideline$1, $1rules srs-plus$1 or $1rules nes$1',
  ],
  [/with (\\"|&quot;|")rules guideline\1\./g, 'with $1rules guideline$1 or $1rules srs-plus$1.'],
  [/\| (\\"|&quot;|")guideline\1\./g, '| $1guideline$1 | $1srs-plus$1 | $1nes$1.'],
  [/place, board or expect/g, 'place, reach, garbage, board or expect'],
  [/x, y, next, hold/g, 'x, y, cells, next, hold'],
  [/reads up to version 1/g, 'reads up to version 2'],
];

test.each(['en', 'ko'])('bad files get the released JSON and JUnit reports, in the language %s too', (language) => {
  const { files, ...reports } = JSON.parse(unpacked('problems.json'));
  const [json, junit] = [reports.json, reports.junit].map((text) =>
    REWORDED.reduce((reworded, [from, to]) => reworded.replace(from, to), text),
  );
  const { mino } = folderWith(files);
  const report = mino(`replay --lang ${language} --json .`).stdout;
  expect(JSON.parse(report)).toEqual(JSON.parse(json));
  expect(report).toBe(json);
  // Carets under Korean text were half as wide as it.
  const mended = junit.replace(/(예제 입력 1\n +\| )\^\^/, '$1^^^^');
  expect(mino(`replay --lang ${language} --reporter junit .`).stdout).toBe(mended);
});
