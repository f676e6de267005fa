import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, folderWith, SAMPLE, SAMPLE_ANSWER } from '../../support/cli';

const HANGUL = /[가-힣]/;

test.each([
  [[], {}, false],
  [[], { LANG: 'ko_KR.UTF-8' }, true],
  [[], { LANG: 'ko_KR.UTF-8', LC_ALL: 'C' }, false],
  [[], { LANG: 'ko_KR.UTF-8', MINO_LANG: 'en' }, false],
  [[], { LANG: 'fr_FR.UTF-8', MINO_LANG: 'ko' }, true],
  [['--lang', 'en'], { MINO_LANG: 'ko' }, false],
  [['--lang=ko'], { MINO_LANG: 'en' }, true],
])('with %j and %j, Korean is %s', (flags, variables, isKorean) => {
  const env = { ...process.env, MINO_LANG: '', LC_ALL: '', LC_MESSAGES: '', LANG: 'C', ...variables };
  const { stderr } = spawnSync(process.execPath, [CLI, 'run', ...flags], { input: '4 0 0', env, encoding: 'utf8' });
  expect(stderr).toMatch(/^<stdin>:1:1: error: /);
  expect(HANGUL.test(stderr)).toBe(isKorean);
});

test('the help of every command is Korean throughout', () => {
  const { mino } = folderWith();
  const top = mino('--lang ko --help').stdout;
  const commands = [...top.slice(top.indexOf('명령:')).matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  expect(commands).toContain('replay');
  for (const help of [
    top,
    ...commands.filter((name) => name !== 'help').map((name) => mino([name, '--lang', 'ko', '-h']).stdout),
  ]) {
    expect(help).toMatch(/^사용법: mino/);
    expect(help).not.toMatch(/\b(the|default|choices|display|Options|Arguments)\b/);
  }
});

test.each([
  'rnu',
  'run --jsno',
  'run a b',
  'run --rules',
  'run --rules x',
  'show --json --svg',
  'stress',
  'probe',
  'run no.mino',
  'import v115@!',
])('mino %s complains in Korean', (line) => {
  const { status, stderr } = folderWith().mino(`--lang ko ${line}`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^\S+: error: .*[가-힣].*\n$/)]);
});

test('what programs read is the same in Korean', () => {
  const { mino } = folderWith({ 'a.mino': SAMPLE });
  expect(mino('run --lang ko a.mino').stdout).toBe(SAMPLE_ANSWER);
  for (const line of ['record a.mino', 'show --json a.mino', 'replay --json a.mino'])
    expect(mino(`${line} --lang ko`).stdout).toBe(mino(line).stdout);
});

test('columns line up under wide characters', () => {
  const { stderr } = folderWith().mino('run --lang ko', '1 1 1\nexpect green |X...|');
  expect(stderr).toContain('초록색 보드가 기대한 것과 2칸 다릅니다. 처음 다른 곳은 5행 0열입니다.');
  // The left title is 11 columns wide, and the gap is 4.
  expect(stderr).toContain('   기대 (파일)    실제 (규칙)\n   |....|         |....|\n');
});
