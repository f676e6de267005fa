// Finds the first drop after which a recorded board is wrong.
//
// A board that differs from the rules' is not always wrong: a program may keep its rows in a ring, or never wipe the
// light lines. So a difference is believed only once it has been seen to lead to a wrong answer.
import { LANES, LIGHT_LINES, LINES, type MonominoState, type Side } from '../../../game';
import { cropped, seededRandom } from '../../shared';
import type { Ask, Where } from '../diagnosis';
import { isSameAnswer, rightAnswer, stateAfterDrops, stepsOf, type Input, type JudgeProblem } from '../judge';
import { randomDrops } from '../random-drops';
import { boardOfPicture, pictureOfSide } from './find-boards';
import type { RecordedDrop, Recording } from './recording';

const CONTINUATIONS = { asked: 4, tried: 300, mostDrops: 6 };
const DARK_CELLS = (LINES - LIGHT_LINES) * LANES;

type Seen = Pick<Recording, 'problem' | 'input' | 'boards' | 'drops'>;

/** A few short ways to go on, after each of which these two states give different answers. */
export function tellingDrops(problem: JudgeProblem, right: MonominoState, other: MonominoState): Input[] {
  const random = seededRandom(1);
  return Array.from({ length: CONTINUATIONS.tried }, () => randomDrops(random, 1 + random(CONTINUATIONS.mostDrops)))
    .filter((more) => !isSameAnswer(rightAnswer(problem, more, other), rightAnswer(problem, more, right)))
    .sort((a, b) => a.length - b.length)
    .slice(0, CONTINUATIONS.asked);
}

/** Whether the program answers wrongly at this drop, or after more drops that its boards, as read, would get wrong. */
async function leadsToWrongAnswer(
  { problem, input, drops }: Seen,
  drop: RecordedDrop,
  sides: readonly Side[],
  ask: Ask,
): Promise<boolean> {
  const prefix = input.slice(0, drop.number);
  const right = stateAfterDrops(problem, prefix);
  if (!isSameAnswer(drop.answer, rightAnswer(problem, [], right))) return true;
  // Until a line has left a board, no way of keeping rows explains a difference in a program that is wrong.
  const hasOnlyLanded = stepsOf(problem, prefix).every(({ events }) => events.every(({ type }) => type === 'landed'));
  if (hasOnlyLanded && !isSameAnswer(drops.at(-1)?.answer, rightAnswer(problem, input))) return true;
  const asRead = { ...right, ...Object.fromEntries(sides.map((side) => [side, boardOfPicture(drop.pictures[side])])) };
  for (const more of tellingDrops(problem, right, asRead))
    if (isSameAnswer(await ask([...prefix, ...more]), rightAnswer(problem, more, asRead))) return true;
  return false;
}

/** Undefined if every board is right. `unclear` if the boards differ, but that may be only how the program keeps them. */
export async function firstWrongBoard(seen: Seen, ask: Ask): Promise<Where | 'unclear' | undefined> {
  const { problem, input, boards, drops } = seen;
  let mostCells = LANES * LINES;
  for (const drop of drops.filter(({ answer }) => answer)) {
    const right = stateAfterDrops(problem, input.slice(0, drop.number));
    const differingIn = (cells: number): Side[] =>
      boards
        .map(({ side }) => side)
        .filter((side) => cropped(drop.pictures[side], cells) !== pictureOfSide(right, side));
    const sides = differingIn(mostCells);
    const [first, second] = sides;
    if (!first) continue;
    // The first drop of a window may not be the first that is wrong.
    if (drop === drops[0] && drop.number > 1) return 'unclear';
    if (await leadsToWrongAnswer(seen, drop, sides, ask)) return { drop: drop.number, board: second ? 'both' : first };
    if (differingIn(DARK_CELLS).length > 0) return 'unclear';
    mostCells = DARK_CELLS;
  }
  return undefined;
}
