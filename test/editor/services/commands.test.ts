import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { inEnglish, sayIn } from '../../../engine/core/messages/say';
import { findRules } from '../../../engine/game/rules/registry';
import { ChosenRules } from '../../../engine/editor/services/chosen-rules';
import { freeName, isWithin } from '../../../engine/editor/services/files';
import { judgeInputOf, newGameText } from '../../../engine/editor/services/judge-input';
import { errorIn, failureIn } from '../../../engine/editor/services/problems';
import { documentOf, played, stateOf } from '../../support/games';
import { solve19235 } from '../../support/solutions';

describe('a judge’s input', () => {
  test('is copied from a file or its log, and a solution gives the answer that the file expects', () => {
    const text = readFileSync('examples/baekjoon-19235.mino', 'utf8');
    const input = judgeInputOf(documentOf(text));
    expect(input).toEqual({ text: expect.stringMatching(/^\d+\n(\d \d \d\n)+$/), warnings: [] });
    expect(judgeInputOf(documentOf(writeLog(played(text)), 'log'))).toEqual(input);
    expect(solve19235(input.text)).toEqual([stateOf(text).score, stateOf(text).tiles]);
  });

  test('is refused for other rules and for no drops, and past the judge’s limit has a warning', () => {
    expect(inEnglish(judgeInputOf(documentOf('rules pivot queue T')).message)).toMatch(/pivot rules/);
    expect(inEnglish(judgeInputOf(documentOf('# none')).message)).toMatch(/at least one drop/);
    const warnings = (drops: number) => judgeInputOf(documentOf('1 0 0\n'.repeat(drops))).warnings.map(inEnglish);
    expect([warnings(10_000), warnings(10_001)]).toEqual([[], [expect.stringMatching(/at most 10,000/)]]);
  });

  test('is what a new game of either problem is', () => {
    const input = '4\n1 1 1\n2 3 0\n3 2 2\n3 2 3\n';
    for (const name of ['boj-20061', 'boj-19235']) expect(newGameText(findRules(name)!, sayIn('ko'))).toBe(input);
    expect(solve19235(input)).toEqual([1, 10]);
    expect(newGameText(findRules('pivot')!, inEnglish)).toMatch(/^rules pivot\n/);
  });
});

test('what stands in the way of recording or copying is named', () => {
  const log = writeLog(played('rules pivot queue T drop'));
  expect([errorIn, failureIn].map((find) => find(documentOf(log, 'log')))).toEqual([undefined, undefined]);
  expect(inEnglish(failureIn(documentOf(log.slice(0, -9), 'log'))!)).toMatch(/Line 4: The last line is cut short/);
  expect(inEnglish(failureIn(documentOf('1 1 1\nexpect tiles 3'))!)).toBe(
    'Line 2: The file expects tiles 3, but the rules give 2.',
  );
  expect(inEnglish(errorIn(documentOf('1 1 1\n2 3 o'))!)).toMatch(/Mend line 2 first. "o" is a letter/);
});

describe('the rules that were picked for a file', () => {
  function picked(file: string) {
    let stored = {};
    const chosen = new ChosenRules({ read: () => stored, write: (value) => (stored = value) });
    chosen.choose(file, findRules('boj-19235')!);
    return { chosen, having: (...files: string[]) => files.filter((each) => chosen.of(each)?.name === 'boj-19235') };
  }

  test('follow Save As', () => {
    const { chosen, having } = picked('untitled:a');
    chosen.saved('/b', ['untitled:other', 'untitled:a'], 0);
    chosen.closed('untitled:a', 100);
    expect(having('/b')).toEqual(['/b']);
  });

  test('do not pass to a file that only has the same text', () => {
    const { chosen, having } = picked('untitled:a');
    chosen.saved('/b', ['untitled:a'], 0);
    chosen.closed('untitled:a', 60_000);
    chosen.saved('/c', ['untitled:a', 'untitled:other'], 70_000);
    chosen.closed('untitled:other', 70_100);
    chosen.closed('untitled:a', 70_200);
    expect(having('/b', '/c')).toEqual([]);
  });

  test('follow a renamed folder, and go when another file is saved over theirs', () => {
    const { chosen, having } = picked('/old/a');
    chosen.renamed('/old', '/new');
    expect(having('/old/a', '/new/a')).toEqual(['/new/a']);
    chosen.saved('/new/a', ['untitled:other'], 0);
    chosen.closed('untitled:other', 100);
    expect(having('/new/a')).toEqual([]);
  });
});

test('a folder holds what lies under it, and not what merely starts like it', () => {
  expect(['/a', '/a/b/c.mino', '/ab/c.mino'].map((file) => isWithin(file, '/a'))).toEqual([true, true, false]);
});

test('a file that is added to the page gets a name that is free', () => {
  expect([freeName('a.mino', []), freeName('a.mino', ['a.mino', 'a-2.mino'])]).toEqual(['a.mino', 'a-3.mino']);
  expect([freeName('a.mino.jsonl', ['a.mino.jsonl']), freeName('a', ['a'])]).toEqual(['a-2.mino.jsonl', 'a-2']);
});

test('no message about a file, a log, a fumen or the debugger advises a flag, which the editor does not have', () => {
  const read = (patterns: string[]) =>
    globSync(patterns)
      .map((file) => readFileSync(file, 'utf8'))
      .join('\n');
  const withFlags = read(['engine/core/messages/catalog/**/*.ts'])
    .split(/^(?= {2}'\w+\.\w+':|};)/m)
    .filter((entry) => /[\s"'`(](--[a-z]+|-[a-z]\b(?!\)))/.test(entry))
    .map((entry) => entry.trim().split(':')[0]);
  const editor = read(['engine/{game,checks,editor}/**/*.ts', 'extension/**/*.ts']);
  expect(withFlags).toContain("'cli.oneOutput'");
  expect(withFlags.filter((id) => editor.includes(`msg(${id}`))).toEqual([]);
});
