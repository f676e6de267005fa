import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { expect, onTestFinished, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { CLI, folderWith, SAMPLE, slashed } from '../../support/cli';
import { played } from '../../support/games';
import { needs } from '../../support/needs';

const LOG = writeLog(played(SAMPLE));
const filesIn = (json: string) => JSON.parse(json).files.map(({ file }) => slashed(file));

test('the examples and the frozen fixtures replay', () => {
  expect(folderWith().mino(['replay', resolve('examples'), resolve('test/fixtures/v1')])).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('a step that differs is shown with both events and both boards, and the other files are still replayed', () => {
  const { status, stdout, stderr } = folderWith({
    'a.mino.jsonl': LOG.replace('[[5,1]]', '[[4,1]]'),
    'b.mino': SAMPLE,
  }).mino('replay .');
  expect([status, stdout]).toEqual([
    1,
    'FAIL a.mino.jsonl\nok   b.mino\n\n1 passed, 1 failed (2 files, 16 steps, 0 expectations)\n',
  ]);
  expect(stderr).toMatch(
    /^a\.mino\.jsonl:2:1: error: Step 1 .*command {3}1 1 1\n +recorded {2}\S*\[\[4,1\]\].*expected {2}\S*\[\[5,1\]\].*expected +recorded\n.* 4 \. \. \. \. +4 \. X\?\. \./s,
  );
});

test.each([
  ['a changed drop', SAMPLE.replace('3 2 2', '3 2 1'), 4],
  ['an added drop', `${SAMPLE.slice(2)}1 1 1`, 10],
  ['a removed drop', SAMPLE.slice(2, -6), 9],
  ['other rules', `rules boj-19235 ${SAMPLE}`, 1],
])('after %s the log is stale, until it is recorded again', (_, source, line) => {
  const { mino } = folderWith({ 'g/a.mino': source, 'g/a.mino.jsonl': LOG });
  for (const path of ['g', 'g/a.mino', 'g/a.mino.jsonl']) {
    const { status, stderr } = mino(`replay ${path}`);
    expect([status, slashed(stderr)]).toEqual([
      1,
      expect.stringContaining(`g/a.mino.jsonl:${line}:1: error: This log no longer matches g/a.mino`),
    ]);
  }
  expect([mino('record g').status, mino('replay g').status]).toEqual([0, 0]);
});

test('folders and globs need no shell, skip node_modules, and take only games from a folder', () => {
  const { mino } = folderWith({
    'a/x.mino': '',
    'a/b/y.mino.jsonl': LOG,
    'a/node_modules/z.mino': '',
    'a/dir.mino/n.txt': '',
    'a/data.jsonl': '',
    '[1]/w.mino': '',
  });
  for (const paths of ['a', 'a/**', 'a/**/*.mino*', 'a ./a/x.mino a/b'])
    expect(filesIn(mino(`replay --json ${paths}`).stdout)).toEqual(['a/b/y.mino.jsonl', 'a/x.mino']);
  expect(filesIn(mino('replay --json a/b*').stdout)).toEqual(['a/b/y.mino.jsonl']);
  expect(filesIn(mino('replay --json [1] **/*.txt').stdout)).toEqual(['[1]/w.mino', 'a/dir.mino/n.txt']);
  for (const paths of ['a/dir.mino', 'a/*.none', 'a missing.mino', '-']) expect(mino(`replay ${paths}`).status).toBe(2);
});

test('the log of any file, in a hidden folder too, is found and held to its source', () => {
  const { mino, write } = folderWith({ '.g/input.txt': SAMPLE });
  mino('record --update --rules boj-19235 .g/input.txt');
  expect(mino('replay --rules boj-19235 .').status).toBe(0);
  write('.g/input.txt', '1 1 1');
  expect(slashed(mino('replay --rules boj-19235 .').stderr)).toContain(
    'run: mino record --update --rules boj-19235 .g/input.txt',
  );
});

test('shards hold each file exactly once', () => {
  const { mino } = folderWith(Object.fromEntries([...'abcde'].map((name) => [`${name}.mino`, ''])));
  for (const count of [2, 6]) {
    const shards = Array.from({ length: count }, (_, index) =>
      filesIn(mino(`replay --json --shard ${index + 1}/${count} .`).stdout),
    );
    expect(shards.flat().sort().join()).toBe('a.mino,b.mino,c.mino,d.mino,e.mino');
  }
});

test('each reporter keeps users’ text as text', (context) => {
  needs(context, 'control characters in file names');
  const name = '<a&"b>,\n::warning::%.mino';
  const { mino } = folderWith({
    [name]: '</failure>%0A ]]>\n\u001b[2J',
    'fails.mino': 'expect score 1',
    'ok.mino': '',
  });
  const report = (reporter: string) => mino(`replay . --reporter ${reporter}`);

  expect(JSON.parse(report('json').stdout)).toMatchObject({
    passed: 1,
    failed: 2,
    files: [
      {
        file: name,
        outcome: 'error',
        problems: [
          { line: 1, column: 1 },
          { line: 2, column: 1 },
        ],
      },
      { outcome: 'failed' },
      { outcome: 'passed' },
    ],
  });

  const xml = report('junit').stdout;
  const { testsuite } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(xml).testsuites;
  expect(XMLValidator.validate(xml)).toBe(true);
  expect(testsuite).toMatchObject({
    tests: '3',
    failures: '1',
    errors: '1',
    testcase: [
      { name: name.replace('\n', '\ufffd'), error: { '#text': expect.stringContaining('</failure>') } },
      { failure: {} },
      {},
    ],
  });

  expect(
    report('github')
      .stdout.split('\n')
      .filter((line) => line.startsWith('::')),
  ).toEqual([
    expect.stringMatching(
      /^::error file=<a&"b>%2C%0A%3A%3Awarning%3A%3A%25\.mino,line=1,col=1,title=mino replay::.*%250A/,
    ),
    expect.stringContaining('.mino,line=2,col=1,'),
    '::error file=fails.mino,line=1,col=1,title=mino replay::The file expects score 1, but the rules give 0.',
    expect.stringMatching(/^::warning file=ok\.mino,.*empty/),
  ]);

  const { stdout, stderr } = report('human');
  expect([xml, stdout, stderr].filter((text) => text.includes('\u001b') || /^::/m.test(text))).toEqual([]);
});

test('--watch replays after a change, new files included', async () => {
  const { cwd, write } = folderWith({ 'a.mino': SAMPLE });
  const mino = spawn(process.execPath, [CLI, 'replay', '--watch', '.'], { cwd });
  const ended = once(mino, 'exit');
  // Windows cannot remove a folder while a program runs in it.
  onTestFinished(async () => {
    mino.kill();
    await ended;
  });
  let output = '';
  mino.stdout.on('data', (data) => (output += data));
  await expect.poll(() => output, { timeout: 30_000 }).toContain('1 passed, 0 failed');
  write('b.mino', 'expect score 1');
  await expect.poll(() => output, { timeout: 30_000 }).toContain('1 passed, 1 failed');
});

test('someone else’s game passes, and with its wall bug the first wrong move is pointed at', (context) => {
  needs(context, 'gcc and g++');
  const { cwd, mino } = folderWith();
  const game = join(cwd, 'tetris.exe');
  execFileSync('gcc', ['-Wall', '-Werror', 'examples/printed-game.c', '-o', game]);
  expect(mino('replay -', execFileSync(game)).status).toBe(0);
  expect(mino('replay -', execFileSync(game, ['--wall-bug']))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /^<stdin>:\d+:6: error: The file expects x 0, but the rules give 2\.\n \d+ \| ccw, expect x 0\n/,
    ),
  });
});
