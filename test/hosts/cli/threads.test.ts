import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, folderWith } from '../../support/cli';

const PADDING = `// ${'.'.repeat(100)}\n`.repeat(4000);

/** Enough for three threads, with every kind of verdict in it. */
function corpus() {
  const games = [
    'queue T\ndrop\nexpect tiles 4',
    'queue T\ndrop\nexpect board\n|XXXX........|',
    'rules "wide.rules.json"\nqueue I\nright 9\ndrop\nexpect tiles 5',
    'queue T\ndorp',
    'rules "missing.rules.json"',
    '',
  ];
  const files = [...games, ...games].map((game, index) => [`${index + 10}.mino`, PADDING + game]);
  const folder = folderWith({
    ...Object.fromEntries(files),
    'wide.rules.json': '{ "extends": "guideline", "field": { "width": 12 } }',
  });
  folder.mino('record --rules wide.rules.json 10.mino -o 10.mino.jsonl');
  folder.write('10.mino', `${PADDING}queue T\nleft\ndrop`);
  return folder;
}

/** Runs `script` in each worker thread, before Mino's own code. */
function replayWith(script: string, paths: string[]) {
  const folder = corpus();
  folder.write('hook.cjs', `if (!require('worker_threads').isMainThread) { ${script} }`);
  const args = ['--require', './hook.cjs', CLI, 'replay', ...paths, '--jobs', '2'];
  return { ...spawnSync(process.execPath, args, { cwd: folder.cwd, encoding: 'utf8' }), files: folder.list() };
}

test('a large corpus is given a second thread, and two of its files are not', () => {
  const mark = "require('fs').writeFileSync('started', '')";
  expect(replayWith(mark, ['.']).files).toContain('started');
  expect(replayWith(mark, ['11.mino', '12.mino']).files).not.toContain('started');
});

test('a thread that dies is an error with a cause, and no failed check', () => {
  const { status, stderr } = replayWith("throw new Error('out of memory')", ['.']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('out of memory')]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each(['--reporter human', '--json', '--bail'])('threads change nothing in the report (%s)', (flags) => {
  const { mino } = corpus();
  const [alone, together] = [1, 3].map((jobs) => {
    const { status, stdout, stderr } = mino(`replay . --rules wide.rules.json ${flags} --jobs ${jobs}`);
    return { status, stdout, stderr };
  });
  expect(alone.stdout + alone.stderr).toContain('no longer matches');
  expect(together).toEqual(alone);
});
