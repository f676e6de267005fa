// npm run mutants -- [--every N] [--seed N] [--only TEXT] [--verbose] [FILE…]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { PROBLEMS } from '../../../../engine/checks/solution/judge';
import { describe, examine, type Marks } from './examine';
import { mutantsOf } from './mutate';
import { javascript, Python } from './runner';

const TUNED_ON = ['shared-20061.js', 'apart-20061.py', 'ids-19235.js'];
const HELD_OUT = ['grid-20061.js', 'kinds-19235.py'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    every: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    verbose: { type: 'boolean' },
    only: { type: 'string', default: '' },
  },
});

function row(name: string, all: Marks[]) {
  const share = (test: (marks: Marks) => unknown) => {
    const count = all.filter(test).length;
    return `${count} (${((100 * count) / all.length).toFixed(1)}%)`;
  };
  const mean = (value: (marks: Marks) => number) =>
    (all.reduce((total, marks) => total + value(marks), 0) / all.length).toFixed(1);
  const cells = [
    all.length,
    ...['rightly', 'wrongly'].map((how) => share(({ located }) => located === how)),
    ...['truly', 'falsely'].map((how) => share(({ named }) => named === how)),
    share(({ diagnosis }) => diagnosis.when),
    mean(({ drops }) => drops.length),
    `${mean(({ asks }) => asks)}, at most ${Math.max(...all.map(({ asks }) => asks))}`,
  ];
  return `| ${name} | ${cells.join(' | ')} |`;
}

async function main() {
  const python = new Python();
  const rows = ['| Solution | Mutants | Located rightly | Wrongly | Named truly | Falsely | `when` | Drops | Runs |'];
  const everything: Marks[] = [];
  for (const name of positionals.length > 0 ? positionals : [...TUNED_ON, ...HELD_OUT]) {
    const source = readFileSync(`test/fixtures/solutions/mutated/${name}`, 'utf8');
    const load = name.endsWith('.py') ? (text: string) => python.load(text) : javascript;
    const problem = PROBLEMS.find(({ rules }) => name.includes(rules.name.slice(-5)));
    if (await examine(problem, load(source), load(source))) throw new Error(`${name} is wrong as it stands.`);
    const all: Marks[] = [];
    for (const mutant of mutantsOf(source).filter((_, index) => index % Number(values.every) === 0)) {
      if (!mutant.change.includes(values.only)) continue;
      let run;
      try {
        run = load(mutant.source);
      } catch {
        continue; // It does not compile.
      }
      const marks = await examine(problem, run, load(source), Number(values.seed));
      if (!marks) continue;
      all.push(marks);
      if (values.verbose) console.log(`${name}:${mutant.change}\n    ${describe(marks)}`);
    }
    rows.push(row(name, all));
    everything.push(...all);
  }
  python.end();
  console.log([...rows, row('All', everything)].join('\n'));
}

void main();
