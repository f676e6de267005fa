import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { folderWith } from '../../support/cli';

/** A test game's text. Each change plants a bug, and must find its place. */
export function fixture(name: string, ...changes: [string, string][]) {
  const text = readFileSync(name.startsWith('examples/') ? name : `test/fixtures/drivers/${name}`, 'utf8');
  for (const [before] of changes) expect(text).toContain(before);
  return changes.reduce((changed, [before, after]) => changed.replace(before, () => after), text);
}

/** The line of a text that has these words, from 1. */
export const lineOf = (text: string, words: string) => text.split('\n').findIndex((line) => line.includes(words)) + 1;

/** Limits that give the same probe on a fast machine and on a busy one. */
export const limits = (commands = 3000) => `--commands ${commands} --timeout 60`;

/** Probes a game in a new folder. */
export function probed(files: Record<string, string | Buffer>, args: string, commands?: number) {
  const folder = folderWith(files);
  const { stdout, stderr, status } = folder.mino(`probe --json ${limits(commands)} ${args}`);
  expect(stdout, stderr).not.toBe('');
  const json = JSON.parse(stdout);
  const failing: { grade: string; id: string; message: string }[] = (json.findings ?? []).filter(
    ({ grade }: { grade: string }) => grade !== 'note',
  );
  const keys = Object.fromEntries(
    (json.screen?.keys ?? []).map(({ meaning, key }: Record<string, string>) => [meaning, key]),
  );
  return { ...folder, json, keys, failing, ids: failing.map(({ id }) => id), stderr, status };
}

export const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', down: 'ArrowDown', cw: 'ArrowUp' };
