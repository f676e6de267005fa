import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../engine/checks/shared/random';
import { PROBLEMS } from '../../../engine/checks/solution/judge';
import { randomDrops } from '../../../engine/checks/solution/random-drops';
import { compareBoards } from '../../../engine/checks/solution/recording/compare-boards';
import { needs, type Facility } from '../../support/needs';
import { planted } from './mutants/plant';
import { withSource } from './mutants/with-source';
import { stress } from './stress';

const plain = (extension: string) => readFileSync(`test/fixtures/solutions/mutated/plain.${extension}`, 'utf8');
const dropsOf = (text: string) => text.split(' ').map(([t, x, y]) => ({ type: 'block' as const, t: +t, x: +x, y: +y }));
const compare = (source, drops) => compareBoards(PROBLEMS[0], source, [drops], { timeoutMs: 20_000, jobs: 2 });

test.for<[string, Facility[]]>([
  ['c', ['gcc and g++']],
  ['cpp', ['gcc and g++']],
  ['java', ['a JDK']],
  ['py', []],
  ['js', []],
])('in %s, boards are read in a long run, up to the first that is wrong', async ([extension, tools], context) => {
  needs(context, ...tools);
  // The top dark line is never cleared. It cannot fill while the last lane is left empty.
  const text = plain(extension).replace(/r = 2;|range\(2, /, (start) => start.replace('2', '3'));
  const singles = randomDrops(seededRandom(1), 2000).map(({ x, y }) => ({ type: 'block', t: 1, x: x % 3, y: y % 3 }));
  const filling = '300 320 301 321 302 112 202';
  await withSource(extension, text, async ({ source }) => {
    expect(await compare(source, singles)).toBe('same');
    const { suspects } = await compare(source, dropsOf(`${filling} 133 133`));
    expect(suspects[0]).toEqual(dropsOf(filling));
  });
  expect.assertions(2);
});

test('a program that plays all of green before blue is not called compared', async () => {
  const text = plain('py').replace(
    /for _ in range\(n\):[^]*?(?=print\(score)/,
    `drops = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
for t, x, y in drops: put(green, t, y)
for t, x, y in drops: put(blue, 1 if t == 1 else 5 - t, x)
`,
  );
  expect(await withSource('py', text, ({ source }) => compare(source, dropsOf('100 111')))).toBe('unseen');
});

test('a hunt finds a board that is wrong after one transition, and heals before the next drop', (context) => {
  needs(context, 'gcc and g++');
  // Three full lanes, and a single tile into the fourth. The bug loses the corner tile, and the next drop restores it.
  const text = planted(false, { tiles: 0x777700, joined: 0, t: 1, y: 3 }, 'TOGGLE(20), is_lost = 1')
    .replace('score, id;', 'score, id, is_lost;')
    .replace('        int is_planted =', '        if (is_lost) TOGGLE(20), is_lost = 0;\n$&');
  expect(stress({ 'a.c': text }, 'a.c', { input: null })).toMatchObject({
    verdict: 'wrong-answer',
    where: { board: 'green' },
  });
});
