import { seededRandom } from '../../../engine/checks/shared/random';
import { printed, randomLayout } from './layouts';
import { asRing, BUGS, firstDifference, inputOf, randomBlocks, solve } from './student';
import { compare, outcomeOf, wordsOf } from './support';

/** A random game, printed in a random layout by a right program, or by one with a bug that the game sets off. */
export function trial(seed: number, hasBug: boolean, isRing = false) {
  const random = seededRandom(seed);
  const layout = randomLayout(random);
  const hasGravity = random(2) === 0;
  const hasAnswer = random(4) > 0;
  for (;;) {
    let drops = randomBlocks(random, hasBug ? 40 : [2, 4, 8, 16, 40][random(5)] + random(3));
    const bug = BUGS[random(BUGS.length)];
    const bugs = hasBug ? [{ green: bug }, { blue: bug }, { green: bug, blue: bug }][random(3)] : {};
    const truthOf = (firstLine = 0) =>
      firstDifference(
        solve(drops, hasGravity, bugs).snapshots,
        solve(drops, hasGravity).snapshots,
        layout.sides,
        firstLine,
      );
    // A bug in a line that is not printed shows only later.
    const truth = truthOf();
    if (hasBug && (truth === 'same' || truth !== truthOf(layout.firstLine))) continue;
    // A hunt's input ends soon after the first wrong board.
    if (hasBug)
      drops = drops.slice(0, parseInt(truth) + [0, 1, 2, 5, 40][random(5)] + Number(!layout.timing.includes('end')));
    const { snapshots, answer } = solve(drops, hasGravity, bugs);
    const game = `rules boj-${hasGravity ? 19235 : 20061}\n${inputOf(drops)}`;
    const prints =
      printed(isRing ? asRing(snapshots) : snapshots, isRing ? { ...layout, firstLine: 0 } : layout) +
      (hasAnswer ? answer : '');
    const comparison = compare(game, prints);
    return { seed, layout, bugs, game, prints, hasAnswer, truth, comparison, outcome: outcomeOf(comparison) };
  }
}

/** How a verdict compares with the truth. One that starts with "false" claims something that is not so. */
export function resultOf({ truth, outcome, comparison }) {
  if (comparison.verdict === 'unreadable') return 'no verdict';
  if (comparison.wrongAnswer) return truth === 'same' ? 'false: blamed a right answer' : 'only the wrong answer';
  if (outcome === truth) return 'correct';
  const words = wordsOf(comparison);
  if (comparison.verdict === 'same')
    return /not checked|skipped/.test(words) ? 'same, naming what it did not check' : 'false pass';
  if (truth === 'same' || comparison.drop < parseInt(truth)) return 'false: blamed a right board';
  if (comparison.drop === parseInt(truth)) return truth.endsWith('both') ? 'one of two wrong boards' : 'false board';
  return /may have gone wrong earlier|as printed|printed boards first differ/.test(words)
    ? 'a later drop, saying so'
    : 'false first drop';
}
