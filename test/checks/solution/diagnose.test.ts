import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../engine/checks/shared/random';
import { diagnose } from '../../../engine/checks/solution/diagnose';
import { MAX_ASKS } from '../../../engine/checks/solution/evidence';
import { PROBLEMS, rightAnswer } from '../../../engine/checks/solution/judge';
import { randomDrops } from '../../../engine/checks/solution/random-drops';
import { tagsFor } from '../../../engine/checks/solution/situations/tags';
import { playsOf } from '../../../engine/checks/solution/space/program';
import { boardsFor, mistakesFor, nameOf, suspectOf } from '../../../engine/checks/solution/space/space';
import { stylesFor } from '../../../engine/checks/solution/space/styles';
import { inEnglish, sayIn } from '../../../engine/core/messages/say';
import { examine } from './mutants/examine';
import { javascript } from './mutants/runner';

const [SHIFTS, FALLS] = PROBLEMS;

const sourceFor = (problem) =>
  readFileSync(`test/fixtures/solutions/mutated/${problem === FALLS ? 'ids-19235' : 'shared-20061'}.js`, 'utf8');

function edited(problem, edits: string[][]) {
  return edits.reduce((source, [from, to]) => {
    expect(source).toContain(from);
    return source.replace(from, to);
  }, sourceFor(problem));
}

/** `located` and `named` are marked against the boards that the edited solution really has. */
async function examined(problem, edits: string[][], seed = 1) {
  const marks = await examine(problem, javascript(edited(problem, edits)), javascript(sourceFor(problem)), seed);
  const { where, when, mistake } = marks.diagnosis;
  return {
    ...marks,
    where,
    when: when && inEnglish(when),
    id: mistake?.id,
    says: mistake && inEnglish(mistake.message),
  };
}

describe.each([SHIFTS, FALLS])('in $rules.name', (problem) => {
  test('every style, with no mistake, has the boards of a solution on plain arrays', async () => {
    const drops = randomDrops(seededRandom(1), 1500);
    const { boards } = await javascript(sourceFor(problem))(drops, true);
    for (const style of stylesFor(problem)) {
      const program = { ...style, gravity: style.gravityOf?.(style) ?? style.gravity };
      const plays = playsOf({ green: program, blue: program }, drops);
      expect(
        plays.map(({ green, blue }) => [green.board.tiles, blue.board.tiles, green.score + blue.score]).join(),
      ).toBe(boards.join());
    }
  });

  test('a mistake that would loop for ever gives no score, in place of hanging the search', () => {
    const random = seededRandom(1);
    const styles = stylesFor(problem);
    const endless = mistakesFor(problem).filter((mistake) => {
      const { programs } = suspectOf(styles[random(styles.length)], [{ mistake, on: 'both' }]);
      const plays = playsOf(programs, randomDrops(random, 40));
      return plays.some(({ green }) => Number.isNaN(green.score));
    });
    expect(endless.map(({ id }) => id)).toContain('shift-ends-early');
  });

  test('every mistake and every situation can be told in both languages', () => {
    const [style] = stylesFor(problem);
    const names = mistakesFor(problem).flatMap((mistake) =>
      boardsFor(mistake).map((on) => nameOf(suspectOf(style, [{ mistake, on }])).message),
    );
    const situations = tagsFor(problem).flatMap(({ says }) => (['green', 'blue', 'both'] as const).map(says));
    expect(
      names.map(inEnglish).filter((words) => !/^[A-Z].*[^.]\.$/.test(words) || /undefined|NaN/.test(words)),
    ).toEqual([]);
    expect(
      [...names, ...situations].map(sayIn('ko')).filter((words) => !/[가-힣]/.test(words) || /[a-z]{2}/.test(words)),
    ).toEqual([]);
  });
});

const ON_BLUE = 'b === blue';

test.each([
  ['half-unchecked', /^Nothing stops the second tile/, SHIFTS, [[' && b[r + 1][c + 1] === 0', '']]],
  [
    'shift-skips-lane',
    /^Every shift leaves out row 3 \(on blue only\)/,
    SHIFTS,
    [['c < 4; c++) b[r][c] =', `c < (${ON_BLUE} ? 3 : 4); c++) b[r][c] =`]],
  ],
  [
    'line-unchecked',
    /leaves out row 2 \(on blue, column 2\)\.$/,
    SHIFTS,
    [['let r = 2; r < 6; r++) {\n      if', 'let r = 3; r < 6; r++) {\n      if']],
  ],
  [
    'falls-short',
    /^A block falls only 1 line/,
    FALLS,
    [['rest(b, r, c, wide);', 'Math.min(r + 1, rest(b, r, c, wide));']],
  ],
  [
    'one-line-dropped+wrong-points',
    /^Two at once.*\(on blue only\)/,
    SHIFTS,
    [
      ['i < used;', 'i < Math.min(1, used);'],
      ['score += 1', `score += ${ON_BLUE} ? 2 : 1`],
    ],
  ],
])('%s is named and located', async (id, says, problem, edits) => {
  expect(await examined(problem, edits)).toMatchObject({
    id,
    says: expect.stringMatching(says),
    named: 'truly',
    located: 'rightly',
  });
});

test('the drop that is shown is the one that goes wrong, though the answers part later', async () => {
  const { where, drops, located } = await examined(SHIFTS, [['r + 1 < 6', 'r + 1 < 5']]);
  expect([located, where.drop < drops.length]).toEqual(['rightly', true]);
});

test('a wrong count is named, and no board is blamed', async () => {
  expect(await examined(SHIFTS, [['c < 4; c++) tiles', 'c < 3; c++) tiles']])).toMatchObject({
    id: 'miscount',
    where: undefined,
  });
});

test('a mistake outside the space is neither named nor placed, but its situation is told', async () => {
  const edit = ['let used = 0;', `if (${ON_BLUE} && score === before + 2) score++;\nlet used = 0;`];
  const edits = [
    ['function settle(b) {', 'function settle(b) { const before = score;'],
    edit,
    ['score += 1', 'score += score === 40 ? 2 : 1'],
  ];
  expect(await examined(SHIFTS, edits)).toMatchObject({
    named: 'not',
    where: undefined,
    when: expect.stringMatching(/^It fails when, on blue, two lines clear at once\. That happened in all \d+ inputs/),
  });
});

test('a name that fits every short input is withheld if a long game belies it', async () => {
  const edits = [
    ['i < used;', 'i < Math.min(1, used);'],
    ['score += 1', 'score += score === 40 ? 2 : 1'],
  ];
  expect(await examined(SHIFTS, edits)).toMatchObject({ named: 'not', located: 'not' });
});

test('one wave of the other problem’s gravity is not called a solution of it', async () => {
  const run = javascript(edited(FALLS, [['fall(b);', 'fall(b); break;']]));
  const { diagnosis } = await examine(SHIFTS, run, javascript(sourceFor(SHIFTS)));
  expect(['blocks-fall', 'one-wave+other-problem']).toContain(diagnosis.mistake?.id);
});

test('answers that follow no rule get no name, place or situation, in a bounded number of runs', async () => {
  let asks = 0;
  const ask = async (drops) => {
    asks++;
    const { score, tiles } = rightAnswer(SHIFTS, drops);
    const hash = drops.reduce((sum, { t, x, y }) => (sum * 31 + t * 16 + x * 4 + y) % 1009, 7);
    return drops.length > 2 && hash % 3 === 0 ? { score: score + 1, tiles: tiles + 1 } : { score, tiles };
  };
  const random = seededRandom(1);
  let failing = randomDrops(random, 8);
  while ((await ask(failing)).score === rightAnswer(SHIFTS, failing).score) failing = randomDrops(random, 8);
  const { where, when, mistake } = await diagnose(SHIFTS, failing, { seed: 1, ask });
  expect([where, when, mistake]).toEqual([undefined, undefined, undefined]);
  expect(asks).toBeLessThan(MAX_ASKS);
});

test('a program that answers only once has nothing claimed of it', async () => {
  const failing = randomDrops(seededRandom(1), 5);
  const ask = async (drops) => (drops === failing ? { score: 9, tiles: 9 } : undefined);
  expect(await diagnose(SHIFTS, failing, { seed: 1, ask })).toEqual({});
});
