import { seededRandom } from '../../../engine/checks/shared/random';
import { printed, randomLayout } from './layouts';
import { BUGS, firstDifference, inputOf, randomBlocks, solve } from './student';
import { compare, outcomeOf } from './support';

/** A random game, printed in a random layout by a right program, or by one with a bug that the game sets off. */
export function trial(seed: number, hasBug: boolean) {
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
    const prints = printed(snapshots, layout) + (hasAnswer ? answer : '');
    const comparison = compare(game, prints);
    return { seed, layout, bugs, game, prints, hasAnswer, truth, comparison, outcome: outcomeOf(comparison) };
  }
}
