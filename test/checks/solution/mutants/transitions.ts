// npm run mutants:transitions
// Plants bugs that go wrong on one transition of one board only, and counts those that change an answer of a hunt.
import { seededRandom } from '../../../../engine/checks/shared/random';
import { graphOf } from '../../../../engine/checks/solution/graph';
import { PROBLEMS, rightAnswer } from '../../../../engine/checks/solution/judge';
import { HuntPlan } from '../../../../engine/checks/solution/plan';

const BUGS_EACH = 200;
const DARK_CELLS = Array.from({ length: 16 }, (_, index) => 1 << (8 + index));
const random = seededRandom(1);

/** Each changes the state just after its transition. */
const KINDS = {
  'A point too many': (state) => state.score++,
  'A tile lost or added': (state, pick) => toggle(state, pick(DARK_CELLS)),
  'A tile in the wrong cell': (state, pick) => {
    const [filled, empty] = [true, false].map((wanted) =>
      DARK_CELLS.filter((cell) => !!(state.green.tiles & cell) === wanted),
    );
    toggle(state, pick(filled) | pick(empty));
  },
};

function toggle(state, cells: number) {
  const { tiles, sideways, lengthways } = state.green;
  state.green = {
    tiles: tiles ^ cells,
    sideways: sideways & ~(cells | (cells >> 1)),
    lengthways: lengthways & ~(cells | (cells >> 4)),
  };
}

console.log(`| Rules | ${Object.keys(KINDS).join(' | ')} |`);
for (const problem of PROBLEMS.slice(0, 2)) {
  const { rules, cascades } = problem;
  const keyOf = ({ green }, { t, y }) => (green.tiles + (cascades ? green.sideways * 2 ** 24 : 0)) * 16 + t * 4 + y;
  const play = (drops, onDrop) => {
    const state = rules.copy(rules.initial);
    for (const drop of drops) {
      const key = keyOf(state, drop);
      for (const event of rules.decide(state, drop)) rules.evolve(state, event);
      onDrop(key, state);
    }
    const { score, tiles } = rules.summarize(state);
    return `${score} ${tiles}`;
  };
  const inputsByKey = new Map<number, Set<object>>();
  for (const drops of new HuntPlan(problem, 1).inputs())
    play(drops, (key) => inputsByKey.set(key, (inputsByKey.get(key) ?? new Set()).add(drops)));
  if (inputsByKey.size !== graphOf(problem).next.length) throw new Error('The hunt is not complete.');
  const keys = [...inputsByKey.keys()];
  const shares = Object.values(KINDS).map((spoil) => {
    const caught = Array.from({ length: BUGS_EACH }).filter(() => {
      const [planted, choice] = [keys[random(keys.length)], random(720_720)];
      const isWrong = (drops) => {
        const { score, tiles } = rightAnswer(problem, drops);
        return (
          `${score} ${tiles}` !==
          play(drops, (key, state) => key === planted && spoil(state, (cells) => cells[choice % cells.length] ?? 0))
        );
      };
      return [...inputsByKey.get(planted)].some(isWrong);
    });
    return `${(100 * caught.length) / BUGS_EACH}%`;
  });
  console.log(`| ${rules.name} | ${shares.join(' | ')} |`);
}
