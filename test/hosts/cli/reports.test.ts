import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { CLI, folderWith, SAMPLE } from '../../support/cli';
import { played } from '../../support/games';
import { needs } from '../../support/needs';

const LOG = writeLog(played(SAMPLE));

test.each([
  LOG.replace('"x":1', '"x":"\\nok   forged.mino"'),
  LOG.replace('"x":1', '"x":1,"\\nok   forged.mino":1'),
  LOG.replace('boj-20061', '\\nok   forged.mino'),
])('a newline in a log’s value forges no line (%#)', (log) => {
  const { stdout, stderr } = folderWith({ 'a.mino.jsonl': log }).mino('replay .');
  expect(stderr).toContain('\ufffdok   forged');
  expect(stdout + stderr).not.toMatch(/^\s*ok/m);
});

test.each(['human', 'json', 'junit', 'github'])('no direction mark reaches the %s report', (reporter) => {
  const { stdout, stderr } = folderWith({ 'a\u202eb.mino': 'x\u202e' }).mino(`replay . --reporter ${reporter}`);
  expect(stdout).toMatch(/a(\ufffd|\\u202e)b\.mino/);
  expect(stdout + stderr).not.toContain('\u202e');
});

test.each([
  [150_000, 2, /the length of events is 150000, but must be <=1000/],
  [1000, 1, /and 980 more/],
])('a step of %d events gets a short report', (count, status, message) => {
  const [header, first] = LOG.split('\n');
  const step = JSON.parse(first);
  const { mino } = folderWith({
    'a.mino.jsonl': `${header}\n${JSON.stringify({ ...step, events: Array(count).fill(step.events[0]) })}\n`,
  });
  for (const command of ['replay', 'show']) {
    const result = mino(`${command} a.mino.jsonl`);
    expect(result).toMatchObject({ status, stderr: expect.stringMatching(message) });
    expect(result.stderr.split('\n').length).toBeLessThan(60);
  }
});

test.each([
  [{ CI: 'true' }, false],
  [{ FORCE_COLOR: '1' }, true],
  [{ FORCE_COLOR: '0' }, false],
])('with %j, colour in a pipe is %s', (env, hasColour) => {
  const { stdout } = spawnSync(process.execPath, [CLI, 'show'], { env, input: SAMPLE, encoding: 'utf8' });
  expect([stdout.includes('Tiles 15'), stdout.includes('\u001b')]).toEqual([true, hasColour]);
});

test('U+FFFD is a character like any other', () => {
  const { mino, read } = folderWith({ 'a.mino': 'RULES pivot # \ufffd' });
  expect([mino('fmt a.mino').status, read('a.mino')]).toEqual([0, 'rules pivot  # \ufffd\n']);
  expect(mino('export a.mino').stderr).toBe('');
});

test('export warns of a comment that is not UTF-8', () => {
  expect(folderWith().mino('export', Buffer.from('rules pivot # \xc7\xd1', 'latin1')).stderr).toMatch(/not UTF-8/);
});

test.each(['\u001b[33m1\u001b[39m 1 1', '1 1 \u001b[33m1', `\u001b[1m${LOG}`, LOG.replace('"x"', '\u001b[1m"x"')])(
  'colour codes in an input are named (%#)',
  (text) => {
    expect(folderWith().mino('run', text)).toMatchObject({ status: 2, stderr: expect.stringMatching(/colour codes/) });
  },
);

test.each([255, 256, 257, 5000])('a failed expect is explained after %d steps without one', (steps) => {
  const text = `rules guideline queue I cw left max\n${'left\n'.repeat(steps - 4)}cw, expect x 9`;
  expect(folderWith().mino('run', text).stderr).toMatch(/turned to face south, kicked by \(2, 0\)/);
});

test.for(['my game.mino', "it's $HOME.mino", '-x.mino'])(
  'the advice for a stale log of %s can be pasted',
  (name, context) => {
    needs(context, 'a POSIX shell');
    const { mino, sh } = folderWith({ [name]: '1 1 1', [`${name}.jsonl`]: LOG });
    const [, advice] = /run: (.*)/.exec(mino('replay .').stderr)!;
    expect([sh(advice).status, mino('replay .').status]).toEqual([0, 0]);
  },
);

test.each([
  ['예제 입력', '^^^^'],
  ['\u1112\u1161\u11ab 1', '^^'],
  ['1\u30001\u30001 oops', '        ^^^^'],
])('carets are as wide as %s', (line, carets) => {
  expect(folderWith().mino('run', line).stderr.split('\n')[2]).toBe(`   | ${carets}`);
});

test.each([
  ['little-endian', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('%s UTF-16 gives the clean file’s result in every command', (_, encode) => {
  const files = {
    'a.mino': SAMPLE,
    'a.mino.jsonl': LOG,
    't.mino': 'RULES pivot # 한글\r\nplace T north 4 0\r\n',
    'f.txt': 'v115@vhAVQJ\r\n',
  };
  const clean = folderWith(files);
  const saved = folderWith(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, encode(text)])));
  const stress = ['stress', '--input', 'a.mino', '--', process.execPath, CLI, 'run'];
  const uses = ['run a.mino', 'show a.mino.jsonl:3', 'record t.mino', 'replay .', 'export t.mino', 'import f.txt'];
  for (const args of [...uses, 'fmt .', stress]) {
    const { stdout, stderr } = clean.mino(args);
    expect(saved.mino(args)).toMatchObject({ status: 0, stdout, stderr });
  }
  expect(saved.read('t.mino')).toBe(clean.read('t.mino'));
  expect(saved.mino('run', encode(SAMPLE)).stdout).toBe('2\n15\n');
});
