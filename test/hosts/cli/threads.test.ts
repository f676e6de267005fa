import { expect, test } from 'vitest';
import { threadsFor } from '../../../engine/hosts/cli/replay/threads';
import { folderWith } from '../../support/cli';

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
  return { ...folder, paths: files.map(([name]) => ({ path: `${folder.cwd}/${name}` })) };
}

test('only a large corpus is given threads', () => {
  const { paths } = corpus();
  expect([threadsFor(paths, 8), threadsFor(paths, 2), threadsFor(paths.slice(0, 3), 8)]).toEqual([3, 2, 1]);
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
