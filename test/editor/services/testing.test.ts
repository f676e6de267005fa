import { expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { inEnglish } from '../../../engine/core/messages/say';
import { DEFAULT_RULES } from '../../../engine/game/rules/registry';
import { hasChecks, isTest, testFile, testOutput } from '../../../engine/editor/services/testing';
import { documentOf, played } from '../../support/games';

test('a file is a test if it has an expect, and fails with a diff', async () => {
  expect(['1 1 1 EXPECT score 1', '# expect score 1'].map(hasChecks)).toEqual([true, false]);
  expect(['expect score 0', 'expect scor 3', '1 1 1', 'oops # expect'].map((text) => isTest(documentOf(text)))).toEqual(
    [true, true, false, false],
  );
  expect(await testFile('1 1 1 expect score 1', 'source', DEFAULT_RULES)).toMatchObject([
    { comparison: { expected: { measures: { score: 1 } }, actual: { measures: { score: 0 } } } },
  ]);
});

test('a test’s output has its verdict, and why', async () => {
  const output = async (text: string) => testOutput('a.mino', await testFile(text, 'source', DEFAULT_RULES), inEnglish);
  expect(await output('1 1 1 expect tiles 2')).toEqual(['a.mino: passed']);
  expect(await output('1 1 1 expect tiles 3')).toEqual([
    'a.mino: failed',
    '  Line 1: The file expects tiles 3, but the rules give 2.',
    expect.stringContaining('after step 1'),
  ]);
});

test('a log fails its test once its source plays another game', async () => {
  const log = writeLog(played('1 1 1\n2 3 0'));
  const against = (text: string) => testFile(log, 'log', DEFAULT_RULES, { name: 'a.mino', text });
  expect(await against('# note\n1 1 1, 2 3 0')).toEqual([]);
  expect(await against('1 1 1\n2 2 0')).toMatchObject([{ code: 'log-stale', span: { line: 2 } }]);
});
