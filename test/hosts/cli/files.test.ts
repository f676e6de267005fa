import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { folderWith, SAMPLE, SAMPLE_ANSWER } from '../../support/cli';
import { played } from '../../support/games';
import { needs } from '../../support/needs';

const LOG = writeLog(played(SAMPLE));
const run = (content: string | Buffer) => folderWith({ '입력 1.mino': content }).mino(['run', '입력 1.mino']);

const EITHER_KIND = {
  'a BOM': (text: string) => `\ufeff${text}`,
  CRLF: (text: string) => text.replaceAll('\n', '\r\n'),
  CR: (text: string) => text.replaceAll('\n', '\r'),
  'blank lines': (text: string) => `\n \n${text.replaceAll('\n', '\n\n')}`,
  'padded lines': (text: string) => text.replaceAll('\n', ' \u00a0\n\t'),
  'no last newline': (text: string) => text.trimEnd(),
  'UTF-16 LE': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

test.each([
  ...Object.entries(EITHER_KIND).flatMap(([name, change]) => [
    [name, change(SAMPLE)],
    [`${name}, in a log,`, change(LOG)],
  ]),
  ['tabs', SAMPLE.replaceAll(' ', '\t')],
  ['commas', SAMPLE.replaceAll(' ', ',')],
  ['spaces from a web page', SAMPLE.replaceAll(' ', '\u00a0\u200b')],
  ['one line', SAMPLE.replaceAll('\n', ' ')],
  ['capitals', `RULES BOJ-20061\n${SAMPLE}EXPECT SCORE 2`],
  ['Korean comments', SAMPLE.replaceAll('\n', ' // 블록\n')],
  ['a comment in EUC-KR', Buffer.from(SAMPLE.replaceAll('\n', ' # \xba\xed\xb7\xcf\n'), 'latin1')],
])('a file with %s gives the clean result', (_, content) => {
  expect(run(content)).toMatchObject({ status: 0, stdout: SAMPLE_ANSWER, stderr: '' });
});

test.each([
  ['UTF-16 with no BOM', Buffer.from(SAMPLE, 'utf16le'), /control character.*UTF-8/],
  ['a binary file', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /control character/],
  ['a title line', `Sample Input 1\n${SAMPLE}`, /:1:1: error: .*title/],
  ['a title line in a log', `My game\n${LOG}`, /:1:1: error: .*title/],
  ['the answer under the input', SAMPLE + SAMPLE_ANSWER, /:10:1: error: .*If this is the answer/],
  ['the answer under a log', LOG + SAMPLE_ANSWER, /:11:1: error: .*after the seal/],
  ['a log on one line', LOG.replaceAll('\n', ' '), /:1:1: error: .*one JSON value/],
  ['a pretty-printed log', JSON.stringify(JSON.parse(LOG.split('\n')[0]), null, 2), /:1:1: error: .*one JSON value/],
])('%s gets a message that names the cause', (_, content, message) => {
  expect(run(content)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

function expectRefusal({ status, stderr }: { status: number | null; stderr: string }, message: RegExp) {
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
}

test.each([
  ['run missing.mino', /^missing\.mino: error: Cannot read it: no such file or directory\.\n$/],
  ['show .', /^\.: error: This is a folder/],
  ['record a.mino -o no/such.jsonl', /Cannot write it: no such file/],
  ['record a.mino -o .', /Cannot write it: it is a folder/],
  ['record a.mino.jsonl', /log already/],
  ['record', /log already/],
])('mino %s is refused, with no stack trace', (args, message) => {
  expectRefusal(folderWith({ 'a.mino': SAMPLE, 'a.mino.jsonl': LOG }).mino(args, LOG), message);
});

test.for([
  ['mino run a.mino > /dev/full', '/dev/full', /Cannot write it: no space left/],
  ["yes | tr -d '\\n' | mino run", 'a POSIX shell', /:1:1: error: This line is longer than the limit/],
  ['yes | mino run', 'a POSIX shell', /:101:1: error: There are more than 100 errors/],
] as const)('%s is refused, with no stack trace', ([script, facility, message], context) => {
  needs(context, facility);
  expectRefusal(folderWith({ 'a.mino': SAMPLE }).sh(script), message);
});

test.for([
  ['run', 'big.mino', 256],
  ['replay', 'big.mino.jsonl', 8192],
] as const)('%s refuses a %s of more than %i MiB', ([command, name, limit], context) => {
  if (limit > 256) needs(context, 'sparse files');
  const { cwd, mino } = folderWith({ [name]: '' });
  truncateSync(join(cwd, name), (limit + 1) * 2 ** 20);
  expectRefusal(mino([command, name]), new RegExp(`larger than the limit of ${limit} MiB`));
});

test('past a hundred failed checks the answer still comes', () => {
  const { status, stdout, stderr } = run(`${'expect score 9\n'.repeat(500)}${SAMPLE}`);
  expect([status, stdout, stderr.match(/error:/g)!.length]).toEqual([1, SAMPLE_ANSWER, 101]);
});

test.for(['record', 'show'])('a closed pipe ends %s quietly', (command, context) => {
  needs(context, 'a POSIX shell');
  expect(
    folderWith({ 'a.mino': '1 1 1\n'.repeat(5000) }).sh(`set -o pipefail; mino ${command} a.mino | true`),
  ).toMatchObject({ status: 0, stderr: '' });
});
