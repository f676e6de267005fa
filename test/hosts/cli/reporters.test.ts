import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, folderWith, PRINTED_INPUT, PRINTS } from '../../support/cli';
import { needs } from '../../support/needs';

const FILES = { 'in.txt': PRINTED_INPUT, 'prints.txt': PRINTS, 'a.js': 'throw new Error("100% <wrong>")' };

test.each([
  ['diff in.txt prints.txt', 'prints.txt', 'differs'],
  ['stress --input in.txt a.js', 'a.js', 'crash'],
])('%s has every reporter', (command, file, id) => {
  const { mino } = folderWith(FILES);
  const [human, json, junit, github, html] = ['human', 'json', 'junit', 'github', 'html'].map((name) => {
    const { status, stdout } = mino(`${command} --reporter ${name}`);
    expect(status).toBe(1);
    return stdout;
  });
  const [verdict] = human.split('\n');
  expect(JSON.parse(json).verdict).toBe(id);
  expect(junit).toMatch(new RegExp(`<testcase name="${file}".* time="\\d+\\.\\d+"><failure message=".+" type="${id}"`));
  expect(junit).not.toContain('<wrong>');
  expect(github).toContain(`::error file=${file},title=mino ${command.split(' ')[0]}::${verdict}%0A`);
  expect(html).toMatch(/^<!doctype html>/i);
  expect(html).toContain(verdict);
});

test('an annotation’s path starts at the repository’s root, and its text is escaped', () => {
  const { cwd } = folderWith({ 'sub/a.mino': '1 1 1\nexpect score 9', 'sub/100%.mino': '' });
  const { stdout } = spawnSync(process.execPath, [CLI, 'replay', '.', '--reporter', 'github'], {
    cwd: join(cwd, 'sub'),
    env: { ...process.env, GITHUB_WORKSPACE: cwd },
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/^::warning file=sub\/100%25.mino,.*\n::error file=sub\/a.mino,line=2,/);
});

test('a probe builds an adapter with its paths as they are', (context) => {
  needs(context, 'gcc and g++');
  const { mino, read } = folderWith({
    'notes.txt': 'mine',
    'logs/notes.txt': '',
    'adapter.c': '#include <stdio.h>\nint main(void) { fputs("started", fopen("logs/notes.txt", "w")); }',
  });
  mino('probe adapter.c');
  expect([read('notes.txt'), read('logs/notes.txt')]).toEqual(['mine', 'started']);
});
