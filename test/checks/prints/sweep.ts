// Measures the prints check for docs/quality.md, on seeds that no test uses: npx tsx test/checks/prints/sweep.ts
import { resultOf, trial } from './trial';

const FIRST_SEED = 3000;
const GAMES = { wrong: 300, right: 300, 'right ring': 100 };
const counts: Record<string, number> = {};

for (const [program, games] of Object.entries(GAMES)) {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    const result = resultOf(trial(seed, program === 'wrong', program === 'right ring'));
    const key = `${program}: ${result}`;
    counts[key] = (counts[key] ?? 0) + 1;
    if (/^(false|same)/.test(result)) console.log(`Seed ${seed}, ${key}`);
  }
}
console.table(Object.fromEntries(Object.entries(counts).sort()));
