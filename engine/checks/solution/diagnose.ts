import { SIDES, type MonominoState } from '../../game';
import { seededRandom } from '../shared';
import type { DiagnoseOptions, Diagnosis, Where } from './diagnosis';
import { Evidence } from './evidence';
import type { Input, JudgeProblem } from './judge';
import { randomDrops } from './random-drops';
import { situationOf } from './situations/when';
import { confirmMistake, rightPrograms, type ConfirmedMistake } from './space/confirm-mistake';
import { isSameBoard, playsOf, predict, type Programs } from './space/program';
import { nameOf, type Suspect } from './space/space';
import { variationOf } from './variations';

/** How many inputs are asked before any mistake is suspected. */
const ASKS = { variations: 60, random: 24 };

/** A failure that needs more drops than this comes from a size or a counter, and not from a mistake in the rules. */
const LONGEST_DIAGNOSED = 400;

interface Parting {
  readonly where: Where;
  readonly state: MonominoState;
}

/** The first drop after which a suspect's board or score is not the right one. */
function partingOf({ programs }: Suspect, right: Programs, drops: Input): Parting | undefined {
  const rightPlays = playsOf(right, drops);
  for (const [index, play] of playsOf(programs, drops).entries()) {
    const rightPlay = rightPlays[index];
    const [board, second] = SIDES.filter((side) => rightPlay && !isSameBoard(play[side], rightPlay[side]));
    const state = { score: play.green.score + play.blue.score, green: play.green.board, blue: play.blue.board };
    // A score that is wrong before the first drop is no one board's fault. Green's simulation holds that first score.
    const isShared = second !== undefined || programs.green.firstScore !== 0;
    if (board) return { where: { drop: index + 1, board: isShared ? 'both' : board }, state };
  }
  return undefined;
}

/** The value, if all give the same. */
function agreed<Value>(values: readonly Value[], key: (value: Value) => unknown = (value) => value): Value | undefined {
  return new Set(values.map((value) => JSON.stringify(key(value)))).size === 1 ? values[0] : undefined;
}

/** Several mistakes may predict the same answers. Nothing is said unless they have one name, and then only what they agree on. */
function explain(problem: JudgeProblem, { suspect, lookalikes }: ConfirmedMistake, drops: Input): Diagnosis {
  if (predict(suspect.programs, drops) === undefined) return {};
  const suspects = [suspect, ...lookalikes];
  const partings = suspects.map((each) => partingOf(each, rightPrograms(problem), drops));
  const where = agreed(partings.map((parting) => parting?.where));
  const name = agreed(suspects.map(nameOf));
  const states = partings.map((parting) => parting?.state);
  const state = where && agreed(states, (each) => [each?.score, each?.green.tiles, each?.blue.tiles]);
  return name ? { where, mistake: { ...name, state, suspect } } : {};
}

/** Looks for a known mistake that predicts every answer of a program, which answers wrongly on `failing`. */
export async function diagnose(
  problem: JudgeProblem,
  failing: Input,
  { seed, ask }: DiagnoseOptions,
): Promise<Diagnosis> {
  const [evidence, random] = [new Evidence(problem, ask), seededRandom(seed)];
  if (failing.length > LONGEST_DIAGNOSED || !(await evidence.fails(failing))) return {};
  for (let count = 0; count < ASKS.variations; count++) await evidence.observe(variationOf(failing, random));
  for (let count = 0; count < ASKS.random; count++) await evidence.observe(randomDrops(random, 1 + count));
  const confirmed = await confirmMistake(problem, evidence, random);
  return {
    ...(confirmed && explain(problem, confirmed, failing)),
    when: situationOf(problem, evidence.observations),
  };
}
