import { execSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { VSIX } from '../support/driver';

test('the .vsix holds only what it needs, and is under 2 MB', async () => {
  const files = await listFiles({ packageManager: PackageManager.None, readmePath: 'extension/README.md' });
  const isNeeded =
    /^(dist\/(extension|webview|drivers|THIRD)|extension\/(icon|walkthrough)|syntaxes\/|docs\/rules\.schema)/;
  expect(files.filter((file) => !isNeeded.test(file)).sort()).toEqual([
    'LICENSE',
    'extension/README.md',
    'package.json',
    'package.nls.json',
    'package.nls.ko.json',
  ]);
  expect(statSync(VSIX).size).toBeLessThan(2_000_000);
});

test('the README in the .vsix links to nothing, since it travels alone, and names commands by their titles', () => {
  const readme = readFileSync('extension/README.md', 'utf8');
  const titles = ['package.nls.json', 'package.nls.ko.json'].flatMap((file) =>
    Object.values(JSON.parse(readFileSync(file, 'utf8'))),
  );
  expect(readme).not.toContain('](');
  expect(titles).toEqual(
    expect.arrayContaining([...readme.matchAll(/\*\*Mino: (.*?)\*\*/g)].map(([, title]) => title)),
  );
});

/** What `tsc --strict` says of these files, beside the package as it is packed. */
function compiled(files: Record<string, string>) {
  const { cwd } = folderWith(files);
  const [{ files: packed }] = JSON.parse(
    execSync('npm pack --dry-run --json --ignore-scripts', { encoding: 'utf8' }).replace(/^[^[]*/, ''),
  );
  for (const { path } of packed) cpSync(path, join(cwd, 'node_modules/mino', path));
  const flags = [
    '--strict',
    '--noEmit',
    '--module',
    'node16',
    '--types',
    'node',
    '--typeRoots',
    resolve('node_modules/@types'),
  ];
  const tsc = resolve('node_modules/typescript/bin/tsc');
  return spawnSync(process.execPath, [tsc, ...flags, ...Object.keys(files)], { cwd, encoding: 'utf8' }).stdout;
}

test('the packed types stand alone, and the documented examples compile under strict TypeScript', () => {
  const use = `import { play, readLog, writeLog, type Command, type Game } from 'mino';
    const command: Command = { type: 'left', cells: 'max' };
    const score: number = play('').game.stateAt().score;
    // @ts-expect-error There is no such command.
    play('').game.append({ type: 'jump' });
    const green: readonly string[] = play('1 1 1', { rules: 'boj-19235' }).game.stateAt().green;
    // @ts-expect-error A tetromino game has no green board.
    play('rules pivot').game.stateAt().green;
    // @ts-expect-error A log can be of any rules.
    readLog('').game.stateAt().board;
    const games: Game[] = [play('rules pivot').game, play('rules boj-20061').game, ...[''].map((text) => play(text).game)];
    const state = games[0].stateAt();
    const rows: readonly string[] = 'board' in state ? state.board : state.green;
    const held: 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z' | null = play('rules guideline').game.stateAt().hold;
    // @ts-expect-error The built-in rules have no such piece.
    play('rules nes').game.append({ type: 'place', piece: 'P', facing: 'north', x: 0, y: 0 });
    const own = play('rules "a.rules.json"', { readFile: (path) => path }).game;
    own.append({ type: 'place', piece: 'P', facing: 'north', x: 0, y: 0 });
    const wide: readonly string[] = play('seed 1', { rules: { field: { width: 12 } } }).game.stateAt().board;
    const logs: string[] = [writeLog(own), ...games.map(writeLog)];
    export { held, wide, logs, command, score, green, rows };`;
  const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n(.*?)```/gs)];
  expect(examples.length).toBeGreaterThan(0);
  const documented = Object.fromEntries(examples.map(([, code], index) => [`example-${index}.mts`, code]));
  expect(compiled({ 'a.mts': use, 'b.cts': use, ...documented })).toBe('');
});

test('what the bundles contain is declared as a dependency', () => {
  const notices = readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8');
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.keys(dependencies).filter((name) => !new RegExp(`^${name} \\d`, 'm').test(notices))).toEqual([]);
  expect(dependencies).toHaveProperty('immer');
});
