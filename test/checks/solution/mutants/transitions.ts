// npm run mutants:transitions -- [BUGS OF EACH KIND]
// Plants bugs that go wrong on one transition of one board only, and counts those that a hunt finds.
import { seededRandom } from '../../../../engine/checks/shared/random';
import { hunt } from '../../../../engine/checks/solution/hunt';
import { PROBLEMS } from '../../../../engine/checks/solution/judge';
import { HuntPlan } from '../../../../engine/checks/solution/plan';
import { planted } from './plant';
import { withSource } from './with-source';

const BUGS_EACH = Number(process.argv[2] ?? 20);
const DARK_CELLS = Array.from({ length: 16 }, (_, index) => 8 + index);
const random = seededRandom(1);
const pick = <Item>(items: Item[]) => items[random(items.length)];

/** Each gives a statement that spoils a board with these tiles. */
const KINDS: Record<string, (tiles: number) => string> = {
  'A point too many': () => 'score++',
  'A tile lost or added': () => `TOGGLE(${pick(DARK_CELLS)})`,
  'A tile in the wrong cell': (tiles) =>
    [1, 0].map((bit) => `TOGGLE(${pick(DARK_CELLS.filter((cell) => ((tiles >> cell) & 1) === bit))})`).join(', '),
};

/** Every transition that leaves a tile on green. */
function transitionsOf(problem) {
  const { rules, cascades } = problem;
  const all = new Map();
  for (const drops of new HuntPlan(problem, 1).inputs()) {
    const state = rules.copy(rules.initial);
    for (const drop of drops) {
      const transition = {
        tiles: state.green.tiles,
        joined: cascades ? state.green.sideways : 0,
        t: drop.t,
        y: drop.y,
      };
      for (const event of rules.decide(state, drop)) rules.evolve(state, event);
      if (state.green.tiles) all.set(Object.values(transition).join(), { transition, after: state.green.tiles });
    }
  }
  return [...all.values()];
}

/** The hunt is stopped as soon as it has confirmed a failure. */
async function isFound(problem, { run, source }) {
  const found = new Error();
  const onSmaller = () => {
    throw found;
  };
  const options = { seed: 1, timeoutSeconds: 5, jobs: 2, onProgress() {}, onSmaller };
  return hunt(problem, { run, source }, options).then(
    () => false,
    (error) => error === found || Promise.reject(error),
  );
}

async function main() {
  console.log(`| Rules | ${Object.keys(KINDS).join(' | ')} |`);
  for (const problem of PROBLEMS.slice(0, 2)) {
    const [transitions, shares] = [transitionsOf(problem), []];
    for (const spoil of Object.values(KINDS)) {
      let count = 0;
      for (let bug = 0; bug < BUGS_EACH; bug++) {
        const { transition, after } = pick(transitions);
        const text = planted(problem.cascades, transition, spoil(after));
        if (await withSource('c', text, (program) => isFound(problem, program))) count++;
        else console.error('Missed:', text.split('\n', 6).join(' '));
      }
      shares.push(`${count} of ${BUGS_EACH}`);
    }
    console.log(`| ${problem.rules.name} | ${shares.join(' | ')} |`);
  }
}

void main();
