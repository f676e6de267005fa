import { chmodSync, chownSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeLog } from '../../../engine/index';
import { folderWith, SAMPLE } from '../../support/cli';
import { played } from '../../support/games';
import { needs } from '../../support/needs';

const LOG = writeLog(played(SAMPLE));
const FILES = { 'a.mino': SAMPLE, 't.mino': 'rules pivot place T north 4 0', 'out.txt': '1  1 1' };
const WRITERS = [
  'fmt out.txt',
  'record a.mino -o out.txt',
  'import v115@vhAVQJ -o out.txt',
  'export t.mino -o out.txt',
];

test.for(WRITERS)('"%s" keeps the mode', (args, context) => {
  needs(context, 'POSIX permissions', 'a POSIX shell');
  const { cwd, sh, read } = folderWith(FILES);
  chmodSync(join(cwd, 'out.txt'), 0o664);
  expect(sh(`umask 077; mino ${args}`).status).toBe(0);
  expect([statSync(join(cwd, 'out.txt')).mode & 0o777, read('out.txt') === FILES['out.txt']]).toEqual([0o664, false]);
});

test.for(WRITERS)('"%s" as root keeps the owner', (args, context) => {
  needs(context, 'root');
  const { cwd, mino } = folderWith(FILES);
  chownSync(join(cwd, 'out.txt'), 1234, 5678);
  expect(mino(args).status).toBe(0);
  expect(statSync(join(cwd, 'out.txt'))).toMatchObject({ uid: 1234, gid: 5678 });
});

test.each(WRITERS)('"%s" leaves a read-only file alone', (args) => {
  const { cwd, mino, read, list } = folderWith(FILES);
  chmodSync(join(cwd, 'out.txt'), 0o444);
  expect(mino(args)).toMatchObject({ status: 2, stderr: 'out.txt: error: Cannot write it: it is read-only.\n' });
  expect([read('out.txt'), list()]).toEqual([FILES['out.txt'], Object.keys(FILES).sort()]);
});

test.for(['-o /dev/stdout >> all.txt', '-o /dev/stderr 2>> all.txt', '-o /dev/fd/3 3>> all.txt'])(
  'record %s appends',
  (redirection, context) => {
    needs(context, 'a POSIX shell');
    const { sh, read } = folderWith({ 'a.mino': SAMPLE, 'all.txt': 'kept\n' });
    expect([sh(`mino record a.mino ${redirection}`).status, read('all.txt')]).toEqual([0, `kept\n${LOG}`]);
  },
);

test.for(['record a.mino -o a.mino.jsonl', 'record --update a.mino', 'export t.mino -o a.mino.jsonl'])(
  '"%s" does not write through a link into a source',
  (args, context) => {
    needs(context, 'symbolic links');
    const { cwd, mino, read } = folderWith({ ...FILES, 'b.mino': '1 1 1' });
    symlinkSync('b.mino', join(cwd, 'a.mino.jsonl'));
    expect([mino(args).status, read('b.mino')]).toEqual([2, '1 1 1']);
  },
);

test.each(['record x.mino', 'export x.mino', 'import v115@vhAVQJ'])('"%s" does not replace a rules file', (args) => {
  const rules = '{ "extends": "guideline" }';
  const { mino, read } = folderWith({ 'x.mino': 'rules "x.rules.json"\nqueue T', 'x.rules.json': rules });
  expect([mino(`${args} -o x.rules.json`).status, read('x.rules.json')]).toEqual([2, rules]);
});

test('a link to a log that is not yet written stays a link', (context) => {
  needs(context, 'symbolic links');
  const { cwd, mino, read } = folderWith({ 'g/a.mino': SAMPLE, 'logs/.keep': '' });
  symlinkSync('../logs/a.jsonl', join(cwd, 'g/a.mino.jsonl'));
  mino('record g');
  expect([lstatSync(join(cwd, 'g/a.mino.jsonl')).isSymbolicLink(), read('logs/a.jsonl')]).toEqual([true, LOG]);
});

test('import and export write where -o says, but never over their input or after an error', () => {
  const { mino, read } = folderWith({ 'in.txt': 'v115@vhAVQJ' });
  expect(mino('import in.txt -o s.mino')).toMatchObject({ status: 0, stdout: '' });
  expect(mino('export s.mino -o back.txt')).toMatchObject({ status: 0, stdout: '' });
  for (const args of ['import in.txt -o in.txt', 'export s.mino -o s.mino', 'import v115@vhAVQ -o s.mino'])
    expect(mino(args).status).toBe(2);
  expect(['in.txt', 's.mino', 'back.txt'].map(read)).toEqual([
    'v115@vhAVQJ',
    'rules guideline\n\n// page 1\nplace T north 4 0\n',
    'v115@vhAVQJ\n',
  ]);
});

test('a full disk leaves no part of a counterexample, and the result is still printed', (context) => {
  needs(context, 'ulimit');
  const { sh, list } = folderWith();
  expect(sh('ulimit -f 0; mino stress -- echo 9 9')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('wrong-answer on 1 drop'),
    stderr: expect.stringContaining('Cannot save it'),
  });
  expect(list()).toEqual([]);
});
