// Diagnoses one wrong solution, and marks the diagnosis against the boards that the solution really has.
import { seededRandom } from '../../../../engine/checks/shared/random';
import { shrink } from '../../../../engine/checks/shared/shrink';
import { diagnose } from '../../../../engine/checks/solution/diagnose';
import type { Diagnosis } from '../../../../engine/checks/solution/diagnosis';
import { isSameAnswer, rightAnswer, type Input, type JudgeProblem } from '../../../../engine/checks/solution/judge';
import { randomDrops } from '../../../../engine/checks/solution/random-drops';
import { randomGame } from '../../../../engine/checks/solution/space/games';
import { answerOf, type Programs } from '../../../../engine/checks/solution/space/program';
import { suspectOf, type Suspect } from '../../../../engine/checks/solution/space/space';
import { stylesFor } from '../../../../engine/checks/solution/space/styles';
import { inEnglish } from '../../../../engine/core/messages/say';
import type { Boards, Run } from './runner';

export interface Marks {
  diagnosis: Diagnosis;
  /** `none` if the boards and the score stay right, and only the final count is wrong. */
  truth: string;
  located: 'rightly' | 'wrongly' | 'not';
  named: 'truly' | 'falsely' | 'not';
  asks: number;
  drops: Input;
}

const LENGTHS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, ...Array(20).fill(40), ...Array(100).fill(12), 200, 1000, 3000];
const MAX_HANGS = 3;

/** Where the boards first part. If only the score does, either board whose right score rose may be at fault. */
function truthOf(wrong: Boards[], right: Boards[], problem: JudgeProblem, drops: Input) {
  const at = right.findIndex((boards, index) => boards.join() !== wrong[index].join());
  if (at === -1) return ['none'];
  const sides = ['green', 'blue'].filter((_, side) => wrong[at][side] !== right[at][side]);
  if (sides.length > 0) return [`${at + 1} ${sides.length > 1 ? 'both' : sides[0]}`];
  const { rules } = problem;
  const state = rules.copy(rules.initial);
  const events = drops.slice(0, at + 1).map((drop) => {
    const made = rules.decide(state, drop);
    for (const event of made) rules.evolve(state, event);
    return made;
  });
  const scoring = [...new Set(events[at].filter(({ type }) => type === 'cleared').map(({ board }) => board))];
  return (scoring.length === 1 ? scoring : ['green', 'blue', 'both']).map((board) => `${at + 1} ${board}`);
}

/**
 * A name is true if a right program with just that mistake has the solution's very boards and answers, on inputs that
 * the diagnosis never saw. The name does not say how the rest of the program is written, so any style will do.
 */
async function isTrueOf(problem: JudgeProblem, run: Run, { style: own, faults }: Suspect) {
  for (const style of [own, ...stylesFor(problem).filter(({ start }) => start !== 'unknown')]) {
    if (await behavesAs(run, suspectOf(style, faults).programs)) return true;
  }
  return false;
}

async function behavesAs(run: Run, programs: Programs) {
  const random = seededRandom(987);
  for (let count = 0; count < 60; count++) {
    const { drops, plays } = randomGame(programs, 5 + count * 2, random);
    const { answer, boards } = await run(drops, true);
    if (!answer || drops.length === 0) continue;
    const { score, tiles } = answerOf(programs, plays.at(-1));
    const named = plays.map(({ green, blue }) => [green.board.tiles, blue.board.tiles, green.score + blue.score]);
    if (`${answer} ${boards}` !== `${score},${tiles} ${named}`) return false;
  }
  return true;
}

/** Undefined unless the first failure is a wrong answer: the mutant may be right, crash or hang. */
export async function examine(problem: JudgeProblem, run: Run, original: Run, seed = 1): Promise<Marks | undefined> {
  let [asks, hangs] = [0, 0];
  const ask = async (drops: Input) => {
    asks++;
    const { answer, hangs: hasHung } = hangs < MAX_HANGS ? await run(drops) : { answer: undefined, hangs: false };
    if (hasHung) hangs++;
    return answer?.every(Number.isInteger) ? { score: answer[0], tiles: answer[1] } : undefined;
  };
  const fails = async (drops: Input) => {
    const answer = await ask(drops);
    return answer && !isSameAnswer(answer, rightAnswer(problem, drops));
  };

  const random = seededRandom(seed);
  for (const length of LENGTHS) {
    const drops = randomDrops(random, length);
    const verdict = await fails(drops);
    if (verdict === undefined) return undefined;
    if (!verdict) continue;
    const failing = await shrink(drops, async (kept) => (await fails(kept)) === true);
    asks = 0;
    return {
      ...(await mark(problem, failing, await diagnose(problem, failing, { seed, ask }), run, original)),
      asks,
      drops: failing,
    };
  }
  return undefined;
}

async function mark(problem: JudgeProblem, drops: Input, diagnosis: Diagnosis, run: Run, original: Run) {
  const { where, mistake } = diagnosis;
  const { boards } = await run(drops, true);
  const truths = truthOf(boards, (await original(drops, true)).boards, problem, drops);
  const said = where ? `${where.drop} ${where.board}` : 'none';
  const { state } = mistake ?? {};
  const isDrawnTruly =
    !state || `${[state.green.tiles, state.blue.tiles, state.score]}` === `${boards[where.drop - 1]}`;
  return {
    diagnosis,
    truth: truths[0],
    located: truths.includes(said) ? 'rightly' : where ? 'wrongly' : 'not',
    named: !mistake ? 'not' : isDrawnTruly && (await isTrueOf(problem, run, mistake.suspect)) ? 'truly' : 'falsely',
  } as const;
}

export function describe({ diagnosis: { where, when, mistake }, drops, truth, located, named, asks }: Marks) {
  return [
    `located ${located} (${where ? `${where.drop} ${where.board}` : 'null'}; truth ${truth}; ${drops.length} drops), named ${named}, ${asks} asks`,
    drops.map(({ t, x, y }) => `${t} ${x} ${y}`).join(', '),
    ...[mistake?.message, when].filter(Boolean).map(inEnglish),
  ].join('\n    ');
}
