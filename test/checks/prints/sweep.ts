// Measures the prints check for docs/quality.md, on seeds that no test uses: npx tsx test/checks/prints/sweep.ts
import { trial } from './trial';

const [FIRST_SEED, GAMES] = [1000, 300];
const counts: Record<string, number> = {};

function resultOf({ truth, outcome, comparison }) {
  if (outcome === truth) return 'correct';
  if (comparison.verdict !== 'differs') return comparison.verdict;
  if (truth === 'same' || comparison.drop < parseInt(truth)) return 'blamed a right board';
  return comparison.drop > parseInt(truth) ? 'a later drop' : 'the right drop, but not the right boards';
}

for (const hasBug of [false, true]) {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
    const played = trial(seed, hasBug);
    const isComplete = played.hasAnswer && played.layout.timing.includes('end');
    const program = !hasBug ? 'right' : isComplete ? 'wrong, with final boards and answer' : 'wrong, with less';
    const key = `${program}: ${resultOf(played)}`;
    counts[key] = (counts[key] ?? 0) + 1;
    if (key.includes('blamed')) console.log(`Seed ${seed}, ${key}`);
  }
}
console.table(Object.fromEntries(Object.entries(counts).sort()));
