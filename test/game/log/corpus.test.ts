import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { XMLParser } from 'fast-xml-parser';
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

/** A JSON report, with each sentence replaced by its type. Fields, their order, codes and places remain. */
const jsonWithoutWording = (report: string) =>
  JSON.stringify(JSON.parse(report), (key, value) => {
    if (key === 'message') return typeof value;
    return key === 'details' ? [...new Set(value.map((line) => typeof line))] : value;
  });

/** A JUnit report's elements and attributes. Of each problem's text, only the place remains. */
const junitWithoutWording = (report: string) =>
  new XMLParser({
    ignoreAttributes: ['time'],
    attributeValueProcessor: (name, value) => (name === 'message' ? typeof value : value),
    tagValueProcessor: (_, text) => text.match(/^\d+\.mino[.\w]*(:\d+)*:/gm)?.join(' ') ?? 'no place',
  }).parse(report);

test.each(['en', 'ko'])('bad files get the released fields, codes, places and exit status, in %s', (language) => {
  const { files, json, junit } = JSON.parse(unpacked('problems.json'));
  const { mino } = folderWith(files);
  const asJson = mino(`replay --lang ${language} --json .`);
  const asJunit = mino(`replay --lang ${language} --reporter junit .`);
  expect([asJson.status, asJunit.status]).toEqual([2, 2]);
  expect(jsonWithoutWording(asJson.stdout)).toBe(jsonWithoutWording(json));
  expect(junitWithoutWording(asJunit.stdout)).toEqual(junitWithoutWording(junit));
  expect(JSON.stringify(junitWithoutWording(junit))).toContain('"001.mino:2:1:"');
});
