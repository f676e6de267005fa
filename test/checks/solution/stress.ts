import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { CLI, folderWith, SAMPLE } from '../../support/cli';

export const fixture = (extension: string) => readFileSync(`test/fixtures/solutions/boj20061.${extension}`, 'utf8');
export const [C, CPP, JAVA, JS] = ['c', 'cpp', 'java', 'js'].map(fixture);
export const WRONG = readFileSync('examples/wrong-solution.py', 'utf8');
export const PY = WRONG.replace('range(5, 1, -1)', 'range(2, 6)');
export const lineOf = (text: string, part: string) => text.slice(0, text.indexOf(part)).split('\n').length;

/** Runs `mino stress` on the sample, or with `input` null, on a whole hunt. The search for a fix is slow, and off unless asked for. */
export function stress(
  files: Record<string, string | Buffer>,
  words: string,
  { input = SAMPLE as string | null, env = {}, fix = false } = {},
) {
  const [folder, temporary] = [folderWith({ ...files, 'given.txt': input ?? '' }), folderWith().cwd];
  const before = folder.list();
  const args = [
    CLI,
    'stress',
    '--json',
    ...(fix ? [] : ['--no-fix']),
    ...(input === null ? [] : ['--input', 'given.txt']),
    ...words.split(' '),
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: folder.cwd,
    encoding: 'utf8',
    env: { ...process.env, TMPDIR: temporary, TEMP: temporary, ...env },
  });
  expect(readdirSync(temporary).filter((name) => name.startsWith('mino'))).toEqual([]);
  const made = folder.list().filter((name) => !before.includes(name));
  return { status, stderr, made, folder, ...(stdout && JSON.parse(stdout)) };
}

export const PASSED = { status: 0, verdict: 'ok', stderr: '', made: [] };
